// A marker in every unused place of an input must be in nothing that Share writes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { useSite } from "../support/browser.mjs";
import { fitted } from "../support/host.mjs";
import { boxText, downloaded, openDialog, paste, pickFiles, update } from "../support/sharing.mjs";
import { button } from "../support/text.mjs";

const site = useSite();
const file = (name, text) => ({ name, buffer: Buffer.from(text) });
const unpacked = (code) =>
  code +
  Array.from(code.matchAll(/data=([\w-]+)/g), ([, data]) =>
    gunzipSync(Buffer.from(data, "base64url")),
  ).join();

async function project(dialog) {
  const { buffer } = await downloaded(dialog, "Save project");
  return gunzipSync(buffer.subarray(buffer.indexOf("\n") + 1)).toString("latin1");
}

/** All that the dialog writes, with whatever is packed in it spelled out. */
async function written(page) {
  const dialog = await openDialog(page, "Share");
  const all = { project: await project(dialog) };
  for (const name of ["Link", "Embed code", "Iframe code", "Image code"]) {
    all[name] = unpacked(await boxText(dialog, name));
  }
  all.picture = decodeURIComponent(await dialog.locator("img").getAttribute("src"));
  return { dialog, all };
}

function assertAbsent(texts, marker) {
  for (const [name, text] of Object.entries(texts)) assert.doesNotMatch(text, marker, name);
}

async function assertSameFit(t, link, model) {
  const [address] = /#\S*?end=\w{4}/.exec(link);
  assert.deepEqual((await fitted(await site.open(t, address))).pzGivenX, model.pzGivenX);
}

const LOG = `MARK title
# MARK comment
customer,item,qty,email,phone
ann,tea,6,MARK@example.org,5550001111
ann,cake,2,MARK@example.org,5550001111
bob,bolt,4,MARK2@example.org,5550002222
bob,nut,4,MARK2@example.org,5550002222
cy,tea,3,MARK3@example.org,5550003333
cy,nut,1,MARK3@example.org,5550003333`;
const WIDE =
  "MARK title\nshop,tea,bolt,remark\ncafe,9,1,MARK one\ngarage,1,8,MARK two\nmarket,4,4,MARK three\nSource: MARK";

for (const [name, give] of Object.entries({
  "a pasted log": (page) => paste(page, LOG),
  "a log in a file": (page) => pickFiles(page, "Open a file…", [file("MARK.csv", LOG)]),
  "a wide table": (page) => paste(page, WIDE),
})) {
  test(`of ${name}, only the counts and their labels are shared`, async (t) => {
    const page = await site.open(t);
    await paste(page, "id,MARK,earlier\np,1,2\nq,3,1");
    await give(page);
    await update(page, {
      topicNames: [{ name: "MARK", topic: 0, columns: ["MARK"] }],
      wordOptions: { phrases: ["MARK"] },
    });
    const model = await fitted(page);
    const { all } = await written(page);
    assertAbsent(all, /MARK|555000/);
    for (const text of Object.values(all)) assert.match(text, /bob|garage/);
    await assertSameFit(t, all.Link, model);
  });
}

test("a workbook's other sheets are never shared, even with the unused columns", async (t) => {
  const page = await site.open(t);
  const buffer = readFileSync("tests/fixtures/workbooks/hidden-sheet.xlsx");
  await pickFiles(page, "Open a file…", [{ name: "sales.xlsx", buffer }]);
  const model = await fitted(page);
  const { dialog, all } = await written(page);
  await dialog.getByRole("checkbox", { name: "Include the unused columns" }).check();
  // A workbook is a zip archive, in which the hidden sheet could not be searched for.
  assertAbsent({ ...all, whole: await project(dialog) }, /xl\/worksheets|PRIVATE-MARKER/i);
  await assertSameFit(t, all.Link, model);
  const other = await site.open(t);
  await pickFiles(other, "Open a file…", [await downloaded(dialog, "Save project")]);
  assert.deepEqual(await fitted(other), model);
});

test("an embed or an image holds no document text until it is asked for", async (t) => {
  const page = await site.open(t);
  await button(page, "Text").click();
  const lines = [
    "river boat and the water",
    "money loan and the bank",
    "boat river and the fish",
    "loan money and the rate",
  ];
  const csv = ["text,email", ...lines.map((line, row) => `${line},MARK${row}@example.org`)].join(
    "\n",
  );
  await pickFiles(page, "Open files…", [file("MARK.csv", csv)]);
  await update(page, {
    documentOptions: { format: "table", textColumn: "text", titleColumn: "", groupColumn: "" },
  });
  const model = await fitted(page);
  const { dialog, all } = await written(page);
  assertAbsent(all, /MARK/);
  const { Link, project: saved, ...published } = all;
  assertAbsent(published, /and the/);
  for (const text of [Link, saved]) assert.match(text, /boat and the water/);
  await assertSameFit(t, Link, model);
  await assertSameFit(t, all["Image code"], model);

  await dialog.getByRole("checkbox", { name: "Include the documents’ text" }).check();
  await dialog.locator('plsa-lab[input="text"]').waitFor();
  const withText = await boxText(dialog, "Embed code");
  assert.match(withText, /boat and the water/);
  assert.doesNotMatch(withText, /MARK/);
});

test("an embed that names no row holds no row's label", async (t) => {
  const page = await site.open(t);
  await paste(page, "id,tea,bolt\nMARK1,9,1\nMARK2,1,8");
  await page.locator("plsa-words + button").click();
  const code = await boxText(page.getByRole("dialog"), "Embed code");
  assert.match(code, /show="words"/);
  assert.doesNotMatch(code, /MARK/);
});
