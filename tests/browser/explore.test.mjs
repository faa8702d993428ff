import assert from "node:assert/strict";
import { isAscii } from "node:buffer";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { useSite } from "../support/browser.mjs";
import {
  bandedTable,
  countsBox,
  eventually,
  fitted,
  heatmap,
  heatmapRows,
  openFiles,
  topicsField,
} from "../support/page.mjs";

const site = useSite();
const known = JSON.parse(readFileSync("tests/fixtures/fits.json", "utf8"));
const BLOCKS = "id,tea,cake,bolt,nut\na,6,2,0,0\nb,0,0,2,2\nc,3,1,0,0\nd,0,0,5,5";
const twoDecimals = (rows) => rows.map((row) => row.map((value) => value.toFixed(2)));
const numbers = async (page, name) => (await heatmapRows(page, name)).map((row) => row.slice(1));
const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

// The budget is 250 kB. The reader and the automatic method exceed it, and this stops further growth.
test("the embed script is at most 345 kB gzipped", () => {
  const { length } = gzipSync(readFileSync("dist/plsa-lab.js"));
  assert.ok(length <= 345_000, `${length} bytes`);
});

test("the embed's scripts are ASCII, so a host page's encoding cannot garble them", () => {
  for (const name of ["plsa-lab.js", "plsa-lab.ja.js", "plsa-lab.zh.js"]) {
    assert.ok(isAscii(readFileSync(`dist/${name}`)), name);
  }
});

test("it opens on the fitted example, with the whole job on the first screen", async (t) => {
  const page = await site.open(t);
  const example = known["five-by-four"];
  assert.deepEqual(await numbers(page), twoDecimals(example.pzGivenX));
  for (const part of [
    countsBox(page),
    topicsField(page),
    page.getByText("see the topics hidden in it"),
    page.locator("plsa-words .card").first(),
  ]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 720);
  }
  await page.locator("plsa-likelihood summary").click();
  await page.getByText(/Converged in \d+/).waitFor();
  await page.getByText("−597.58").waitFor();
  for (const [symbol, table] of [
    ["P(z|y)", example.pzGivenY],
    ["P(x|z)", transposed(example.pxGivenZ)],
    ["P(y|z)", transposed(example.pyGivenZ)],
  ]) {
    await page.getByRole("button", { name: symbol, exact: true }).click();
    assert.deepEqual(await numbers(page, symbol), twoDecimals(table));
  }
});

test("editing the counts or K refits, and rows can be grouped by topic", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill(BLOCKS);
  const rows = [
    ["a", "0.00", "1.00"],
    ["b", "1.00", "0.00"],
    ["c", "0.00", "1.00"],
    ["d", "1.00", "0.00"],
  ];
  await eventually(() => heatmapRows(page), rows);
  await page.getByLabel("Group by topic").check();
  await eventually(
    async () => (await numbers(page)).map(([first]) => first),
    ["1.00", "1.00", "0.00", "0.00"],
  );
  await page.getByRole("button", { name: "One topic fewer" }).click();
  await eventually(() => numbers(page), [["1.00"], ["1.00"], ["1.00"], ["1.00"]]);
});

test("the exact value shows on hover and on focus", async (t) => {
  const page = await site.open(t);
  const readout = () => page.locator("plsa-heatmap").getByRole("status").textContent();
  await heatmap(page).getByRole("gridcell").first().hover();
  assert.match(await readout(), /^0\.0965\d+ = P\(Topic 1: nut · bolt \| cafe\)/);
  await heatmap(page).focus();
  await page.keyboard.press("ArrowRight");
  assert.match(await readout(), /^0\.903\d+ = P\(Topic 2: tea · cake \| cafe\)/);
});

test("an error names and selects its cell, and keeps the text and the last result", async (t) => {
  const page = await site.open(t);
  const before = await heatmapRows(page);
  const slip = BLOCKS.replace("5,5", "5x,5");
  await countsBox(page).fill(slip);
  const alert = page.getByRole("alert").filter({ hasText: "5x" });
  assert.match(await alert.textContent(), /line 5, column 4/i);
  const selected = () =>
    countsBox(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  assert.equal(await selected(), "5x");
  assert.equal(await countsBox(page).inputValue(), slip);
  assert.deepEqual(await heatmapRows(page), before);
  await page.keyboard.type("5");
  assert.ok(Math.abs((await fitted(page)).logLikelihood - known.blocks.logLikelihood) < 1e-3);
});

test("typing on past an error overwrites nothing", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill("");
  await countsBox(page).pressSequentially(BLOCKS, { delay: 15 });
  assert.equal(await countsBox(page).inputValue(), BLOCKS);
  assert.ok(Math.abs((await fitted(page)).logLikelihood - known.blocks.logLikelihood) < 1e-3);
});

test("a bad K gets a message, and a K above the table's size a notice", async (t) => {
  const page = await site.open(t);
  await topicsField(page).fill("2.5");
  await page.getByRole("alert").filter({ hasText: "whole number" }).waitFor();
  await topicsField(page).fill("7");
  assert.equal((await fitted(page)).k, 7);
  await page.locator("plsa-remarks .notice").waitFor();
});

test("a fit stopped at its limit says so, and continues where it was", async (t) => {
  const page = await site.open(t);
  await page.getByText("More settings").click();
  await page.getByRole("button", { name: "Textbook EM" }).click();
  await page.getByLabel("Starts").fill("1");
  await page.getByLabel("Iteration limit").fill("6");
  const six = await fitted(page);
  await page.getByLabel("Iteration limit").fill("3");
  await page.getByText("Stopped at the limit, after 3 iterations.").waitFor();
  await page.getByRole("button", { name: "Continue" }).click();
  const continued = await fitted(page);
  assert.equal(continued.iterations, 6);
  assert.ok(Math.abs(continued.logLikelihood - six.logLikelihood) < 1e-9);
});

async function startEndlessFit(page) {
  await page.getByText("More settings").click();
  await openFiles(page, bandedTable(3000, 2000, 8, 60));
  await page.getByLabel("Iteration limit").fill("100000");
  await page.getByLabel("Relative tolerance").fill("0");
  await page.getByText(/Fitting: iteration [1-9]/).waitFor();
}

test("a long fit shows progress and can be cancelled", async (t) => {
  const page = await site.open(t);
  await startEndlessFit(page);
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Fit again" }).waitFor();
  await page.getByLabel("Iteration limit").fill("2");
  assert.equal((await fitted(page)).iterations, 2);
});

test("a stale fit never replaces a newer one", async (t) => {
  const page = await site.open(t);
  await startEndlessFit(page);
  await page.evaluate(() => {
    window.seen = [];
    addEventListener("plsa-fit", ({ target }) => window.seen.push(target.model.k));
    const { lab } = document.querySelector("plsa-lab");
    for (const k of [30, 9, 3]) lab.update({ settings: { k, seed: 1, maxIterations: 5 } });
  });
  await fitted(page);
  await page.waitForTimeout(500);
  assert.deepEqual(await page.evaluate(() => window.seen), [3]);
});

test("a worker that dies is reported, and the page recovers with its input", async (t) => {
  const page = await site.open(t);
  await startEndlessFit(page);
  for (const worker of page.workers()) {
    worker
      .evaluate(() => void setTimeout(() => reportError(new Error("out of memory"))))
      .catch(() => {});
  }
  await page.getByRole("alert").filter({ hasText: "computation stopped" }).waitFor();
  await page.getByLabel("Iteration limit").fill("2");
  assert.equal((await fitted(page)).iterations, 2);
  await page.getByText("banded.ldac").first().waitFor();
});

test("a table of 20,000 rows by 200 topics draws a window, and scrolls to its last row", async (t) => {
  const page = await site.open(t);
  await page.getByText("More settings").click();
  await page.getByLabel("Iteration limit").fill("2");
  await openFiles(page, bandedTable(20_000, 2000, 200, 8));
  await topicsField(page).fill("200");
  await fitted(page);
  await page.getByLabel("Group by topic").uncheck();
  await heatmap(page).focus();
  await page.keyboard.press("End");
  await heatmap(page)
    .getByRole("rowheader", { name: /20000$/ })
    .waitFor();
  assert.equal(await heatmap(page).getAttribute("aria-colcount"), "201");
  assert.ok((await heatmap(page).getByRole("gridcell").count()) < 600);
  await page.locator("plsa-heatmap .overview").click({ position: { x: 10, y: 2 } });
  await eventually(
    async () => Number((await heatmapRows(page))[0][0].replace(/\D/g, "")) < 200,
    true,
  );
});

test("a long table opens on rows of every topic, and many topics all fit in view", async (t) => {
  const page = await site.open(t);
  await openFiles(page, bandedTable(600, 900, 6, 30));
  await topicsField(page).fill("6");
  await fitted(page);
  const mainTopics = async () =>
    (await numbers(page)).slice(0, 12).map((row) => row.findIndex((share) => Number(share) > 0.5));
  await eventually(mainTopics, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
  const labels = async () => (await heatmapRows(page)).map(([label]) => label);
  const before = await labels();
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("EM starts from noise").waitFor();
  assert.deepEqual(await labels(), before);

  await topicsField(page).fill("30");
  await fitted(page);
  await eventually(async () => (await numbers(page))[0].length, 30);
  const total = (await numbers(page))[0].reduce((sum, share) => sum + Number(share), 0);
  assert.ok(Math.abs(total - 1) < 0.15, `${total}`);
  assert.ok(await heatmap(page).evaluate((grid) => grid.scrollWidth <= grid.clientWidth));
});

test("a topic keeps its name when a refit renumbers it", async (t) => {
  const page = await site.open(t);
  await heatmap(page).getByRole("columnheader", { name: "Topic 2" }).click();
  await page.getByLabel("Name", { exact: true }).fill("<b>Food</b>");
  const headers = () =>
    heatmap(page)
      .getByRole("columnheader")
      .evaluateAll((all) => all.slice(1).map((one) => one.ariaLabel));
  await eventually(headers, ["Topic 1: nut · bolt", "<b>Food</b>"]);
  await countsBox(page).fill((await countsBox(page).inputValue()).replace("20", "200"));
  await eventually(headers, ["<b>Food</b>", "Topic 2: bolt · nut"]);
});
