import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { openHost } from "../support/host.mjs";
import {
  bandedTable,
  countsBox,
  eventually,
  fitted,
  openFiles,
  topicsField,
} from "../support/page.mjs";

const site = useSite();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const sweptKs = (page) => page.locator("plsa-sweep tbody th").allTextContents();
const BLOCKS = "id,tea,cake,bolt,New York\na,6,2,0,0\nb,3,1,0,0\nc,0,0,2,2\nd,0,0,5,5";

const unfold = (page) => page.getByText("Held-out curves, AIC, BIC and tempering").click();

async function openTab(t, counts) {
  const page = await site.open(t);
  if (counts) await countsBox(page).fill(counts);
  await button(page, "Choose K").click();
  await unfold(page);
  return page;
}

test("the tab answers without a click, and a K opens as a converged fit", async (t) => {
  const page = await openTab(t);
  await page
    .locator("plsa-sweep")
    .getByText(/^Use K = 2:/)
    .waitFor();
  await page.getByText(/^Held-out perplexity ends at/).waitFor();
  await page.getByText("Every topic came back in all 8 runs.").waitFor();
  await page.locator("plsa-sweep .target").nth(2).click();
  await page.locator("plsa-sweep").getByText("K = 3 is open.").waitFor();
  const { k, stop } = await fitted(page);
  assert.deepEqual([k, stop], [3, "relative"]);
});

test("the tab leads with candidates, each of which opens with the words that it shows", async (t) => {
  const page = await site.open(t);
  await openFiles(page, bandedTable(400, 300, 6, 20));
  await button(page, "Choose K").click();
  await page.getByText(/^Use K = 6: fewer topics/).waitFor();
  await page.getByRole("img", { name: "How topics split as K grows" }).waitFor();
  assert.equal(await page.locator("plsa-sweep").count(), 0);
  const finest = page.locator("plsa-candidates section").nth(2);
  const lines = await finest.locator("li").allInnerTexts();
  await finest.getByRole("button").click();
  assert.equal((await fitted(page)).k, lines.length);
  await button(page, "Explore").click();
  const words = page.locator("plsa-words .card").first().locator(".bar .clip");
  await eventually(
    async () => (await words.allTextContents()).slice(0, 6).join(", "),
    lines[0].trim(),
  );
});

test("the page says what the fit chose, how often topics came back, and when fits tie", async (t) => {
  const page = await site.open(t);
  await page.getByText("The table is small, so this is the plain").waitFor();
  await countsBox(page).fill("300 200 100\n100 200 300\n200 200 200\n250 200 150");
  await page.locator("plsa-remarks").getByText("more than one best fit").waitFor();
  await openFiles(page, bandedTable(400, 300, 2, 10));
  await page.getByText(/^Counts are scarce/).waitFor();
  assert.match(
    await page.locator("plsa-words .returns").first().innerText(),
    /^Found by (\d+) of \1 starts$/,
  );
  assert.equal(await button(page, "Continue").count(), 0);
});

test("a long fit shows a first answer, and says that it is being refined", async (t) => {
  const page = await site.open(t);
  await fitted(page);
  await openFiles(page, bandedTable(6000, 4000, 10, 70));
  await fitted(page);
  await topicsField(page).fill("60");
  await page.getByText("This is a first answer").waitFor();
  assert.equal(
    await page.evaluate(() => document.querySelector("plsa-lab").lab.result.model.k),
    60,
  );
  assert.equal((await fitted(page)).k, 60);
});

test("a range or a list sets the values of K, and the table downloads", async (t) => {
  const page = await openTab(t);
  await page
    .locator("plsa-sweep")
    .getByText(/^Use K/)
    .waitFor();
  await button(page, "Range").click();
  await page.getByRole("spinbutton", { name: "step" }).fill("2");
  await page.keyboard.press("Enter");
  await eventually(() => sweptKs(page), ["1", "3"]);
  await button(page, "List").click();
  await page.getByRole("textbox", { name: "Values of K" }).fill("4, 1 - 2");
  await page.keyboard.press("Enter");
  await button(page, "Classic").click();
  await page.getByText("BIC and AIC are both lowest at K = 2.").waitFor();
  await page.getByText("Scores and top words").click();
  const saved = page.waitForEvent("download");
  await button(page, "Download as CSV").click();
  const lines = readFileSync(await (await saved).path(), "utf8")
    .trim()
    .split("\r\n");
  assert.deepEqual(
    lines.map((line) => line.split(",")[0]),
    ["K", "1", "2", "4"],
  );
  assert.match(lines[2], /,-597\.578\d+,.*"(nut|bolt), /);
});

test("Cancel keeps what is done, and new data drops it", async (t) => {
  const page = await openTab(t);
  await openFiles(page, bandedTable(1500, 3000, 6, 80));
  const ks = [1, 2, 900, 950, 1000];
  await unfold(page);
  await page.evaluate((ks) => document.querySelector("plsa-lab").lab.set("sweep", { ks }), ks);
  await page.getByText("1,500 rows").waitFor();
  await button(page, "Run the sweep").click();
  await page.getByText(/2 of 5 done\. About/).waitFor();
  await page.locator("plsa-sweep").getByRole("button", { name: "Cancel" }).click();
  await page.getByText("The sweep was cancelled").waitFor();
  assert.deepEqual(await sweptKs(page), ["1", "2"]);
  await openFiles(page, bandedTable(1400, 3000, 6, 80));
  await unfold(page);
  await page.locator("plsa-sweep h2").waitFor();
  await eventually(() => sweptKs(page), []);
});

test("weights are refused with the reason, and a way on", async (t) => {
  const page = await openTab(t, "id,a,b\nx,1.5,2\ny,3,0.25");
  await page.locator("plsa-sweep").getByText("they need whole counts").waitFor();
  await button(page, "Run the classic sweep instead").click();
  await page.getByText("AIC and BIC change with their unit").waitFor();
  assert.equal(await page.locator("plsa-sweep .verdict button").count(), 0);
});

test("the slider redraws the curves, and its beta can be fitted", async (t) => {
  const page = await openTab(t);
  await page.locator("plsa-tempering").getByRole("slider").fill("0.9");
  await page.getByText(/ends at .* with β = 0\.9,/).waitFor();
  await button(page, "Fit with this β").click();
  await fitted(page);
  assert.equal(await page.evaluate(() => document.querySelector("plsa-lab").model.beta), 0.9);
});

test("a new row is placed however it is typed", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill(BLOCKS);
  await fitted(page);
  const box = page.getByRole("textbox", { name: "New row" });
  const shares = () => page.locator("plsa-fold-in .mixture b").allTextContents();
  const forms = [
    "tea tea bolt zebra",
    "Tea: 2, new york",
    "tea 2\nbolt 1",
    "2 0 1 0",
    "２　０　１　０",
    "new\t2\t\t1\t0",
    "[2, 0, 0, 1]",
    "2\n0\n1\n0",
  ];
  for (const text of forms) {
    await box.fill("");
    await eventually(shares, []);
    await box.fill(text);
    await eventually(shares, ["0.67", "0.33"]);
    const ignored = await page.locator("plsa-fold-in .unknown").allTextContents();
    assert.deepEqual(
      ignored,
      text.includes("zebra") ? ["Not in the model, and ignored: zebra"] : [],
    );
  }
  // Two thirds of the first topic, a quarter of which is cake.
  assert.match(await page.locator("plsa-fold-in .unseen li").first().innerText(), /^cake.*0\.17/s);
  for (const [text, message] of [
    ["zebra", /knows none/],
    ["2, 0,", /needs 4 numbers.* has 2/],
    ["0 0 0 0", /nothing here/],
    ["1 -2 0 0", /negative/],
  ]) {
    await box.fill(text);
    await page.locator("plsa-fold-in").getByText(message).waitFor();
  }
});

test("new text goes through the model's word settings", async (t) => {
  const page = await site.open(t);
  await button(page, "Examples").click();
  await page.getByRole("button", { name: /State of the Union/ }).click();
  await page
    .getByRole("textbox", { name: "New text" })
    .fill("The TEACHERS, and their schools: xylophone!");
  await page.getByText("Not in the model, and ignored: xylophone", { exact: true }).waitFor();
  assert.match(await page.locator("plsa-fold-in .mixture li").first().innerText(), /school/);
});

test("an embed chooses beta with a script from beside it, and names that script if it is missing", async (t) => {
  const post = (script) =>
    `<script src="${script}"></script><plsa-lab beta="auto"><pre>${BLOCKS}</pre></plsa-lab>`;
  const whole = await openHost(t, site, { "/": post(`${site.url}plsa-lab.js`) });
  await whole.getByRole("grid", { name: "P(z|x)" }).waitFor();
  const alone = await openHost(t, site, {
    "/": post("alone.js"),
    "/alone.js": readFileSync("dist/plsa-lab.js"),
  });
  await alone.getByText("needs plsa-lab.select-wasm.js beside").waitFor();
});

test("a log's lumpy quantities do not inflate K", async (t) => {
  let state = 7;
  const next = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const lines = Array.from({ length: 6000 }, () => {
    const customer = next(150);
    return `c${customer},p${(customer % 3) * 30 + next(30)},${1 + next(12)}`;
  });
  const page = await site.open(t);
  const buffer = Buffer.from(`customer,item,quantity\n${lines.join("\n")}`);
  await openFiles(page, { name: "log.csv", mimeType: "text/csv", buffer });
  await fitted(page);
  await button(page, "Choose K").click();
  assert.match(await page.locator("plsa-candidates .verdict").textContent(), /Use K = 3:.*lumps/s);
  await unfold(page);
  assert.match(await page.locator("plsa-sweep .verdict").textContent(), /Use K = 3\..*lumps/s);
});
