import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { useSite } from "../support/browser.mjs";
import { fitted, TABLE } from "../support/host.mjs";
import { countsBox, eventually } from "../support/page.mjs";
import {
  downloaded,
  openDialog,
  openEarlier,
  paste,
  pickFiles,
  shared,
  update,
  workOf,
} from "../support/sharing.mjs";

const site = useSite();
const OTHER = "id,red,blue\nsky,1,9\nrose,8,1\nplum,4,4";
const rows = async (page) => (await fitted(page)).rowLabels.join(" ");

async function newTab(page, url = site.url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

const earlier = async (page) => {
  const options = page
    .getByRole("combobox", { name: /Earlier work/ })
    .locator("option:not([hidden])");
  return (await options.allTextContents()).map((text) => text.split(" · ")[1].trim());
};
const file = (name, text) => ({ name, buffer: Buffer.from(text) });
const button = (page, name) => page.getByRole("button", { name, exact: true });

const storedSlices = (page) =>
  page.evaluate(async () => {
    if ((await indexedDB.databases()).length === 0) return 0;
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", resolve));
    const { result } = (await done(indexedDB.open("plsa-lab"))).target;
    return (await done(result.transaction("works").objectStore("works").count())).target.result;
  });

test("a reload straight after typing, and a closed tab, lose nothing", async (t) => {
  const page = await site.open(t);
  await page.getByLabel("Topics (K)").fill("3");
  await countsBox(page).fill(TABLE);
  await page.reload();
  assert.equal(await countsBox(page).inputValue(), TABLE);
  await pickFiles(page, "Open a file…", [{ name: "colours.csv", buffer: Buffer.from(OTHER) }]);
  await page.getByText("colours.csv").waitFor();
  const [before, state] = [await fitted(page), await workOf(page)];
  await page.goto("about:blank");
  const next = await newTab(page);
  await page.close();
  assert.deepEqual(await fitted(next), before);
  assert.deepEqual(await workOf(next), state);
  await update(next, { selection: { kind: "row", index: 0 } });
  assert.deepEqual(
    await earlier(next),
    ["id,tea,cake,bolt,nut a,6,2,0,0 b,3,1,0,0", "tea cake bolt nut cafe 20 23 1 4 bakery "].map(
      (title) => title.trim(),
    ),
    "the same work goes on",
  );
});

test("two tabs keep their own work, and each can reach the other's", async (t) => {
  const first = await site.open(t);
  await paste(first, TABLE);
  const second = await newTab(first);
  assert.equal(await rows(second), "a b c d");
  await paste(second, OTHER);
  await first.reload();
  await second.reload();
  assert.deepEqual([await rows(first), await rows(second)], ["a b c d", "sky rose plum"]);
  await first.close();
  await openEarlier(second, "id,tea");
  await second.getByRole("button", { name: "Undo" }).waitFor();
  assert.equal(await rows(second), "a b c d");
});

test("work that a link displaces comes back by Undo, or after a reload from the list", async (t) => {
  const sender = await site.open(t);
  await paste(sender, OTHER);
  const link = await shared(sender);
  const page = await site.open(t);
  await paste(page, TABLE);
  await page.goto(link);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await rows(page), "a b c d");
  assert.equal(page.url(), site.url);
  assert.equal(await page.evaluate(() => localStorage.length), 1);

  await page.goto("about:blank");
  await page.goto(link);
  await paste(page, `${OTHER}\nsea,0,7`);
  await page.reload();
  assert.equal(await rows(page), "sky rose plum sea");
  await openEarlier(page, "id,tea");
  await page.getByRole("button", { name: "Undo" }).waitFor();
  assert.equal(await rows(page), "a b c d");
});

test("clearing empties the device and the page, and a slip can be undone", async (t) => {
  const page = await site.open(t);
  const example = await rows(page);
  await paste(page, TABLE);
  const clear = async () => {
    await page.getByRole("button", { name: "Clear saved work" }).click();
    await page.getByText("Cleared from this device.").waitFor();
  };
  await clear();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("grid").getByText("d", { exact: true }).waitFor();
  await page.reload();
  assert.equal(await rows(page), "a b c d");
  await clear();
  assert.equal(await rows(page), example);
  await page.reload();
  assert.equal(await rows(page), example);
  assert.deepEqual(
    [await page.evaluate(() => localStorage.length), await storedSlices(page)],
    [0, 0],
  );
});

test("a misshapen kept slice costs only that slice", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await page.evaluate(async () => {
    const id = sessionStorage.getItem("plsa-lab-work");
    const opening = indexedDB.open("plsa-lab");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("works", "readwrite");
    transaction.objectStore("works").put(["display", { table: 7 }], [id, "display"]);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  });
  await page.reload();
  await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  assert.equal(await rows(page), "a b c d");
});

test("where storage is blocked the page works, and says that nothing is kept", async (t) => {
  const page = await site.open(t);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => {
        throw new DOMException("", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  });
  await page.reload();
  await paste(page, TABLE);
  await page.getByText("would not keep your work").waitFor();
});

test("a file that another displaces, or that is left for the box, comes back with its names", async (t) => {
  const page = await site.open(t);
  await pickFiles(page, "Open a file…", [file("jan.csv", TABLE)]);
  await update(page, { topicNames: [{ name: "Snacks", topic: 0 }] });
  const assertJanuary = async () => {
    assert.equal(await rows(page), "a b c d");
    await page.getByRole("heading", { name: /Snacks/ }).waitFor();
  };
  await assertJanuary();
  await pickFiles(page, "Open a file…", [file("feb.csv", OTHER)]);
  assert.equal(await rows(page), "sky rose plum");
  await button(page, "Undo").click();
  await assertJanuary();
  await button(page, "Back to the text box").click();
  assert.equal(await countsBox(page).inputValue(), "");
  await page.reload();
  await eventually(() => earlier(page), ["jan.csv", "feb.csv"]);
  await openEarlier(page, "jan.csv");
  await assertJanuary();
});

test("changes to a project outlive an example, and a second tab", async (t) => {
  const author = await site.open(t);
  await paste(author, TABLE);
  const project = await downloaded(await openDialog(author, "Share"), "Save project");
  const page = await site.open(t);
  await pickFiles(page, "Open a file…", [project]);
  await page.getByLabel("Topics (K)").fill("3");
  await fitted(page);
  await button(page, "Examples").click();
  await page.getByRole("button", { name: /bank/ }).click();
  await page.getByRole("textbox", { name: "Text", exact: true }).waitFor();
  const second = await newTab(page);
  await page.close();
  await openEarlier(second, "id,tea");
  const { k, rowLabels } = await fitted(second);
  assert.deepEqual([k, rowLabels.join(" ")], [3, "a b c d"]);
});

test("a file that changes on disk after it was opened is still saved as it was", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "plsa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "notes.csv");
  writeFileSync(path, "text\nriver boat water\nmoney loan bank\nboat river fish\nloan money rate");
  const page = await site.open(t);
  await button(page, "Text").click();
  await page.locator("plsa-text input[type=file]").first().setInputFiles(path);
  await page.getByText("notes.csv").first().waitFor();
  await fitted(page);
  writeFileSync(path, "text\nsomething else entirely, and longer than it was before".repeat(9));
  await update(page, { wordOptions: { minCount: 1, excludedWords: ["fish"] } });
  const model = await fitted(page);
  const { buffer } = await downloaded(await openDialog(page, "Share"), "Save project");
  assert.ok(buffer.length > 200);
  await page.reload();
  assert.deepEqual(await fitted(page), model);
  await page.getByText("kept on this device only").waitFor();
});

test("no work of the user's own is removed to make room", async (t) => {
  const page = await site.open(t);
  for (let number = 0; number < 33; number++)
    await countsBox(page).fill(`w${number},1,2\nx${number},3,1`);
  await eventually(async () => (await earlier(page)).length, 32);
});

test("a double click on Clear can be undone, and another tab does not save the data again", async (t) => {
  const page = await site.open(t);
  const example = await rows(page);
  await paste(page, TABLE);
  const other = await newTab(page);
  await paste(other, OTHER);
  await page.bringToFront();
  await button(page, "Clear saved work").dblclick();
  await eventually(() => rows(other), example);
  await update(other, { tab: "choose" });
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /id,/);
  await button(page, "Undo").click();
  assert.equal(await rows(page), "a b c d");
  await openEarlier(page, "id,red");
  assert.equal(await rows(page), "sky rose plum");
});

test("the work last picked is the one that opens, also under a stranger's fragment", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await paste(page, OTHER);
  await openEarlier(page, "id,tea");
  await fitted(page);
  await page.goto("about:blank");
  assert.equal(await rows(await newTab(page, `${site.url}#utm_source=x`)), "a b c d");
});

test("the offline file keeps work from other local pages, until its user agrees", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "plsa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "other.html"), "<p>Another local page");
  const lab = pathToFileURL("dist/plsa-lab.html").href;
  const page = await site.open(t);
  await page.goto(lab);
  await paste(page, TABLE);
  await page.reload();
  assert.equal(await rows(page), "a b c d");
  const other = await newTab(page, pathToFileURL(join(folder, "other.html")).href);
  const readable = () => other.evaluate(() => JSON.stringify(localStorage));
  assert.equal(await readable(), "{}");
  assert.equal(await storedSlices(other), 0);
  await button(page, "Keep it on this device").click();
  await page.getByText("kept on this device only").waitFor();
  assert.match(await readable(), /id,tea/);
  await page.goto("about:blank");
  assert.equal(await rows(await newTab(page, lab)), "a b c d");
});
