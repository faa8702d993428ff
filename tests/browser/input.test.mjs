import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { countsBox, eventually, fitted, openFiles, showReading } from "../support/page.mjs";

const site = useSite();
const cases = JSON.parse(readFileSync("tests/fixtures/tables.json", "utf8"));
const preview = (page) => page.locator("plsa-reading");
const menu = (page, name) => preview(page).getByRole("combobox", { name, exact: true });
const box = (page, name) => preview(page).getByRole("checkbox", { name });

/** What the page holds once it has read its input. */
async function outcome(page) {
  await page.waitForFunction(() => !document.querySelector("plsa-lab").lab.activity);
  await showReading(page);
  return page.evaluate(() => {
    const { data, error } = document.querySelector("plsa-lab").lab;
    if (error) return { error: { line: error.line, column: error.column } };
    const { rowLabels: rows, columnLabels: columns } = data.counts;
    return { rows, columns, counts: data.counts.toArray() };
  });
}

const cells = async (page) => (await outcome(page)).counts?.flat();

async function check(page, name, expected) {
  const found = await outcome(page);
  if (expected.error) {
    assert.deepEqual({ ...found.error, ...expected.error }, found.error, name);
    return page.locator("plsa-counts .problem").waitFor();
  }
  assert.deepEqual(found.counts, expected.counts, name);
  assert.deepEqual(found.rows, expected.rows ?? found.rows, name);
  assert.deepEqual(found.columns, expected.columns ?? found.columns, name);
  const size = `${found.rows.length} rows × ${found.columns.length} columns`;
  await preview(page).getByRole("status").getByText(size).waitFor();
  if (expected.notice) await preview(page).locator(".notice").first().waitFor();
}

test("every fixture reads as described, pasted and opened", async (t) => {
  const page = await site.open(t);
  await fitted(page);
  const files = Object.keys(cases).map((name) => [name, `tests/fixtures/tables/${name}`]);
  for (const [name, path] of files) {
    const text = readFileSync(path, "utf8");
    if (text.includes("\ufffd")) continue;
    await countsBox(page).fill(text);
    await check(page, name, cases[name]);
  }
  for (const [name, path] of files) {
    const before = await page.evaluateHandle(() => document.querySelector("plsa-lab").lab.work);
    await openFiles(page, path);
    await page.waitForFunction(
      (old) => document.querySelector("plsa-lab").lab.work !== old,
      before,
    );
    await check(page, name, cases[name]);
  }
});

test("each guess can be overridden, also after it has led to an error", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill('year,tea,cake\n2023,"1,250",0\n2024,1,5');
  await eventually(() => cells(page), [1250, 0, 1, 5]);
  assert.deepEqual(
    await preview(page).getByRole("row").nth(1).getByRole("cell").allTextContents(),
    ["1,250", "0"],
  );
  await menu(page, "Decimal mark").selectOption("comma");
  await eventually(() => cells(page), [1.25, 0, 1, 5]);
  await menu(page, "Labels").selectOption({ label: "none" });
  await box(page, "Transpose").check();
  await eventually(() => cells(page), [2023, 2024, 1.25, 1, 0, 5]);
  await box(page, "Header").uncheck();
  await page.getByText("“year” is not a number").waitFor();
  await menu(page, "Separator").selectOption("semicolon");
  await preview(page).getByRole("button", { name: "Guess again" }).click();
  await eventually(() => cells(page), [1250, 0, 1, 5]);
  assert.equal(await menu(page, "Separator").inputValue(), "comma");
});

test("a log's returns are an error until they are subtracted", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill("customer,item,qty\na,tea,5\na,nut,3\nb,tea,4\na,tea,-1");
  assert.deepEqual(await outcome(page), { error: { line: 5, column: 3 } });
  await box(page, "Subtract negatives as returns").check();
  await eventually(async () => (await outcome(page)).counts?.flat(), [4, 3, 4, 0]);
  await box(page, "Leave out negatives").check();
  await eventually(async () => (await outcome(page)).counts?.flat(), [5, 3, 4, 0]);
});

test("the columns of a log can be picked, and its returns left out", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill("shop,customer,item,qty\nN,a,tea,2\nN,a,nut,3\nS,b,tea,4\nS,a,tea,-1");
  await box(page, "Leave out negatives").check();
  await menu(page, "Rows").selectOption({ label: "customer" });
  await eventually(() => outcome(page), {
    rows: ["a", "b"],
    columns: ["tea", "nut"],
    counts: [
      [2, 3],
      [4, 0],
    ],
  });
  await menu(page, "Weight").selectOption({ label: "none" });
  await menu(page, "Rows").selectOption({ label: "item" });
  await eventually(() => outcome(page), {
    rows: ["tea", "nut"],
    columns: ["a", "b"],
    counts: [
      [2, 1],
      [1, 0],
    ],
  });
});

test("a file's sheet and encoding can be chosen, and the preview is axe-clean", async (t) => {
  const page = await site.open(t, "", { viewport: { width: 360, height: 720 } });
  await openFiles(page, "tests/fixtures/workbooks/sheets.xlsx");
  await outcome(page);
  await menu(page, "Sheet").selectOption("Log");
  await eventually(() => cells(page), [2, 1, 4, 0]);
  await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
  const { violations } = await preview(page).evaluate((view) => axe.run(view));
  assert.deepEqual(violations, []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await openFiles(page, "tests/fixtures/tables/windows-1252.csv");
  await outcome(page);
  await menu(page, "Encoding").selectOption("windows-1251");
  await eventually(async () => (await outcome(page)).columns[0], "Kдse");
});
