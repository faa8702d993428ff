// What comes in goes to Counts or Text by itself, and what is misread can be pointed at.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { countsBox, eventually, fitted, openFiles, showReading } from "../support/page.mjs";

const site = useSite();
const file = (name, text, encoding) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text, encoding),
});
const button = (page, name) => page.getByRole("button", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const SENTENCES = [
  "Urban gardens support many kinds of wild bees",
  "Irrigation raises the salinity of dry soils",
  "Wild bees nest in the dry soils of gardens",
];
const NEWS = `title,category,text\n${SENTENCES.map((text, at) => `Story ${at},news,${text}`).join("\n")}`;

/** The input in use, and one property of its counts. */
const seen = (page, property) =>
  page.evaluate((key) => {
    const { work, data } = document.querySelector("plsa-lab").lab;
    return [work.input, data?.counts[key]];
  }, property);

async function started(t, options) {
  const page = await site.open(t, "", options);
  await fitted(page);
  return page;
}

test("documents go to Text and counts to Counts, and one click takes them back", async (t) => {
  const page = await started(t);
  await openFiles(page, file("news.csv", NEWS));
  await eventually(() => seen(page, "rowLabels"), ["text", ["Story 0", "Story 1", "Story 2"]]);
  await button(page, "Read as counts").click();
  await page.getByText("found no counts").waitFor();
  await menu(page, "Layout").selectOption("long");
  await eventually(() => seen(page, "total"), ["counts", 3]);

  await button(page, "Back to the text box").click();
  await countsBox(page).fill(SENTENCES.join("\n"));
  await page.getByText("Taken as documents.").waitFor();
  await page.getByRole("textbox", { name: "Text", exact: true }).fill("id,tea,cake\na,6,2\nb,3,1");
  await eventually(() => seen(page, "total"), ["counts", 12]);
});

test("a folder that is dropped on the first screen becomes documents", async (t) => {
  const folder = join(mkdtempSync(join(tmpdir(), "plsa-")), "notes");
  mkdirSync(folder);
  for (const [at, text] of SENTENCES.entries()) writeFileSync(join(folder, `${at}.txt`), text);
  const page = await started(t);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
  await eventually(() => seen(page, "rowLabels"), ["text", ["0", "1", "2"]]);
});

test("names that come after a pasted log relabel it, and another table replaces it", async (t) => {
  const page = await started(t);
  await countsBox(page).fill("customer,item,qty\na,7,1\na,9,2\nb,7,3\nb,8,1");
  await eventually(() => seen(page, "total"), ["counts", 7]);
  await openFiles(page, file("stuff.csv", "id,name\n7,Tea\n8,Jam\n9,Nuts"));
  await eventually(() => seen(page, "columnLabels"), ["counts", ["Tea", "Nuts", "Jam"]]);
  await openFiles(page, file("labels.csv", "id,x,y\na,1,2\nb,3,4\nc,5,6"));
  await eventually(() => seen(page, "total"), ["counts", 21]);
});

test("rows and columns can be marked, and bad lines skipped", async (t) => {
  const page = await started(t, { viewport: { width: 360, height: 720 } });
  await countsBox(page).fill("shop,left,right,up\nsize,9,4,7\na,6,2,1\nb,3,x,1\nc,1,1,?\nd,2,5,0");
  await button(page, "Skip line 4").click();
  await page.getByText("“?” is not a number").waitFor();
  await button(page, "Skip all bad lines").click();
  await eventually(() => seen(page, "rowLabels"), ["counts", ["size", "a", "d"]]);
  await page.getByText("Mark rows and columns").click();
  await menu(page, "Use of line 2").selectOption("header");
  await eventually(() => seen(page, "columnLabels"), ["counts", ["9", "4", "7"]]);
  await menu(page, "Use of 4").selectOption("out");
  await menu(page, "Use of line 6").selectOption("out");
  await eventually(() => seen(page, "total"), ["counts", 7]);
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await page.locator("plsa-reading").evaluate((view) => axe.run(view));
  assert.deepEqual(violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a column of a log can be marked as the text, and Text has its own marks and encoding", async (t) => {
  const page = await started(t);
  await openFiles(
    page,
    file(
      "log.csv",
      "customer,item,note\na,tea,très bon thé\nb,jam,bon pot\na,jam,pot cassé",
      "latin1",
    ),
  );
  await page.getByText("The file was read as windows-125").waitFor();
  await page.getByText("Mark rows and columns").click();
  await menu(page, "Use of note").selectOption("text");
  const documents = () =>
    page.evaluate(() => document.querySelector("plsa-lab").lab.data?.documents);
  await eventually(documents, ["très bon thé", "bon pot", "pot cassé"]);
  await page.locator("plsa-document-layout summary").first().click();
  await menu(page, "Encoding").selectOption("windows-1251");
  await page.getByText("Mark rows and columns").click();
  await menu(page, "Use of line 3").selectOption("out");
  await eventually(documents, ["trиs bon thй", "pot cassй"]);
});

test("two close readings are both shown, with their reasons", async (t) => {
  const page = await started(t);
  await countsBox(page).fill("cafe,1,2,3\nbakery,4,0,2\ngarage,0,5,1");
  await page.getByText("Because the numbers rise; their steps are even").waitFor();
  await page.locator("plsa-rival").getByText("2 rows × 3 columns, total 12").waitFor();
  await button(page, "Use this reading").click();
  await eventually(() => seen(page, "columnLabels"), ["counts", ["1", "2", "3"]]);
});

test("absurd weights give way to counting lines, with a way back", async (t) => {
  const lines = [1, 2, 3, 4, 5, 6].map(
    (at) => `c${at},petrol,900${at}\nc${at},${at % 2 ? "tea" : "jam"},2`,
  );
  const page = await started(t);
  await countsBox(page).fill(`customer,item,quantity\n${lines.join("\n")}`);
  await eventually(() => seen(page, "total"), ["counts", 12]);
  await button(page, "Use the weights").click();
  await eventually(() => seen(page, "total"), ["counts", 54_033]);
  await page.getByText("The counts of “petrol” dwarf all others").waitFor();
  await showReading(page);
  assert.equal(await menu(page, "Weight").inputValue(), "3");
});
