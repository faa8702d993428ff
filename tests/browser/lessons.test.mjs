// The Lessons tab as a teacher and a student use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { figure, openLesson, runQuestion, source } from "../support/lessons.mjs";
import { countsBox, eventually, topicsField } from "../support/page.mjs";

const site = useSite();
const axe = readFileSync(
  new URL("../../node_modules/axe-core/axe.min.js", import.meta.url),
  "utf8",
);
const [GUIDE, EXERCISE] = [8, 9];
const LESSONS = [1, 2, 3, 4, 5, 6, 7, 11, 12, 13, 14, 15, 16, 17];

const button = (scope, name) => scope.getByRole("button", { name });
const title = (page) => page.locator("plsa-lessons .title h2").textContent();

async function pages(page, format) {
  return String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;
}

/** Runs the question, and brings every figure into view until it has drawn something. */
async function showAll(page) {
  await runQuestion(page);
  await page.locator("plsa-lesson-question plsa-lesson-figure").waitFor();
  for (const box of await page.locator("plsa-lesson-figure").all()) {
    await (await figure(page, await box.getAttribute("name"))).fit();
    await box
      .locator("plsa-lab :is(svg, table, mark, .tokens, .mixture, .hits, .notice, ol)")
      .first()
      .waitFor();
  }
  assert.equal(await page.locator(".problem").count(), 0);
}

test("a link opens its lesson, the pages turn, and the answer waits to be asked for", async (t) => {
  const page = await openLesson(site, t, 3);
  assert.equal(await title(page), "Why the likelihood never falls");
  await button(page, "Next →").click();
  await eventually(() => title(page), "Where you end depends on where you start");
  await button(page, "← Previous").click();
  const question = page.locator("plsa-lesson-question");
  await question.getByRole("radio", { name: "About 10" }).check();
  assert.equal(await question.locator("plsa-lab").count(), 0);
  await runQuestion(page);
  await question.locator("plsa-lab").waitFor();
  assert.equal(await question.getByText("on a plateau").isVisible(), false);
  await question.getByText("Show the answer").click();
  assert.equal(await question.getByText("on a plateau").isVisible(), true);
  const link = page.getByRole("link", { name: "Overfitting" });
  assert.equal(await link.getAttribute("href"), "#tab=lessons&lesson=6");
  await link.click();
  await eventually(() => title(page), "Fitting too well");
  assert.equal(await title(await openLesson(site, t, 99)), "A table, and what hides in it");
});

test("the address follows the tab and the lesson, so Back and Forward work", async (t) => {
  const page = await site.open(t);
  await button(page, "Lessons").click();
  await page.getByRole("link", { name: "Always uphill" }).click();
  await button(page, "Next →").click();
  assert.equal(page.url(), `${site.url}#tab=lessons&lesson=4`);
  await page.goBack();
  await eventually(() => title(page), "Why the likelihood never falls");
  await page.goBack();
  await page.goBack();
  await countsBox(page).waitFor();
  assert.equal(page.url(), site.url);
  await page.goForward();
  await eventually(() => title(page), "A table, and what hides in it");
});

test("the notation reaches prose, formulas, figures and the exercise", async (t) => {
  for (const lesson of [1, 2, 7, 11, 15, EXERCISE]) {
    const page = await openLesson(site, t, lesson);
    await button(page.locator("plsa-lessons nav"), "d, w").click();
    if (lesson !== EXERCISE) await showAll(page);
    const formulas = page.locator("math, h2 b, caption, th, .title b");
    const found = async (pattern) =>
      (await formulas.allTextContents()).filter((text) => pattern.test(text));
    await eventually(async () => (await found(/\bd\b/)).length > 2, true);
    await eventually(() => found(/\b[xy]\b/), []);
    await page.close();
  }
});

test("a figure is live, can be restored, and opens in the lab without losing work", async (t) => {
  const page = await site.open(t);
  await countsBox(page).fill("mine,1,2\nours,3,1");
  await button(page, "Lessons").click();
  const shops = await figure(page, "shops");
  const first = await shops.fit();
  await shops.box.getByRole("spinbutton", { name: "cafe, bolt" }).fill("90");
  const edited = await shops.fit();
  assert.deepEqual(edited.counts[0], [20, 23, 90, 4]);
  assert.notDeepEqual(edited.theta, first.theta);
  assert.deepEqual((await shops.press("Restore")).theta, first.theta);

  await button((await figure(page, "dice")).box, "Open in the lab").click();
  assert.match(await countsBox(page).inputValue(), /market/);
  await button(page, "Undo").click();
  await button(page, /^Explore$/).click();
  assert.match(await countsBox(page).inputValue(), /ours/);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`every page is axe-clean and fits ${width} px, in ${colorScheme}`, async (t) => {
    for (const lesson of [...LESSONS, GUIDE, EXERCISE]) {
      const viewport = { width, height: 720 };
      const page = await openLesson(site, t, lesson, { colorScheme, viewport });
      if (LESSONS.includes(lesson)) await showAll(page);
      else await page.locator(".sheet").first().waitFor();
      await page.evaluate(axe);
      const { violations } = await page.evaluate(() => window.axe.run());
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(found, [], `page ${lesson}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      const themes = await page
        .locator("plsa-lesson-figure plsa-lab")
        .evaluateAll((all) => all.map(({ lab }) => lab.dark));
      assert.ok(themes.every((dark) => dark === (colorScheme === "dark")));
      await page.close();
    }
  });
}

test("the guide gives each class 50 minutes and one printed page", async (t) => {
  for (const locale of ["en-US", "ja-JP", "zh-CN"]) {
    const page = await openLesson(site, t, GUIDE, { locale, colorScheme: "dark" });
    for (const sheet of [0, 1])
      assert.match(
        await page.locator(".guide").nth(sheet).getByRole("rowheader").last().textContent(),
        /–50$/,
      );
    assert.deepEqual([await pages(page, "A4"), await pages(page, "Letter")], [2, 2], locale);
    await page.emulateMedia({ media: "print" });
    const ink = await page
      .locator(".guide h2")
      .first()
      .evaluate((title) => getComputedStyle(title).color);
    assert.equal(ink, "rgb(0, 0, 0)");
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await eventually(paper, "rgb(255, 255, 255)");
  }
});

/** The numbers in each table of a sheet. */
const tablesOf = (sheet) =>
  sheet
    .locator("table")
    .evaluateAll((tables) =>
      tables.map((table) =>
        [...table.rows]
          .slice(2)
          .map((row) =>
            [...row.cells]
              .slice(1)
              .map((cell) => Number.parseFloat(cell.textContent.replace("−", "-"))),
          ),
      ),
    );

/** One iteration as a student would do it, from the printed numbers alone. */
function solve(given, phi) {
  const k = phi[0].length;
  const [counts, theta] = [given.map((row) => row.slice(0, -k)), given.map((row) => row.slice(-k))];
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const byTopic = (value) => phi[0].map((_, z) => value(z));
  const chance = (theta, phi, { x, y }) => sum(byTopic((z) => theta[x][z] * phi[y][z]));
  const cells = counts.flatMap((row, x) => row.flatMap((n, y) => (n ? [{ x, y, n }] : [])));
  const shares = (cell) =>
    byTopic((z) => (theta[cell.x][z] * phi[cell.y][z]) / chance(theta, phi, cell));
  const pieces = (chosen) =>
    byTopic((z) => sum(cells.filter(chosen).map((cell) => cell.n * shares(cell)[z])));
  const rows = counts.map((_, x) => pieces((cell) => cell.x === x));
  const columns = phi.map((_, y) => pieces((cell) => cell.y === y));
  const totals = pieces(() => true);
  const newTheta = rows.map((row) => row.map((piece) => piece / sum(row)));
  const newPhi = columns.map((column) => byTopic((z) => column[z] / totals[z]));
  const score = (theta, phi) =>
    sum(
      cells.map(
        (cell) => cell.n * Math.log((sum(counts[cell.x]) / sum(totals)) * chance(theta, phi, cell)),
      ),
    );
  return [
    cells.map((cell) => [
      cell.n,
      chance(theta, phi, cell),
      ...shares(cell),
      ...pieces((other) => other === cell),
      chance(newTheta, newPhi, cell),
    ]),
    rows.map((row, x) => [...row, ...newTheta[x]]),
    [...columns.map((column, y) => [...column, ...newPhi[y]]), [...totals, ...byTopic(() => 1)]],
    [[score(theta, phi)], [score(newTheta, newPhi)]],
  ];
}

test("the exercise's solution is what its printed numbers give, for any table and seed", async (t) => {
  const page = await openLesson(site, t, EXERCISE);
  const [sheet, solution] = ["Exercise", "Solution"].map((name) =>
    page.getByRole("region", { name }),
  );
  const starts = new Set();
  for (const [table, k, seed] of [
    [undefined, 2, 1],
    [undefined, 2, 2],
    ["id,*a*,<b>,$c$,d,e,f,g\nr,0,2,3,0,1,7,1\ns,4,0,1,0,2,1,9\nt,2.5,6,0,0,1,1,3", 3, 77],
  ]) {
    if (table) await countsBox(page).fill(table);
    await topicsField(page).fill(String(k));
    await page.getByRole("spinbutton", { name: "Seed" }).fill(String(seed));
    await page.keyboard.press("Tab");
    await solution.getByText(`seed ${seed}`).waitFor();
    const [given, phi, ...blanks] = await tablesOf(sheet);
    assert.equal(phi[0].length, k);
    starts.add(String(phi));
    assert.ok(blanks.slice(1).flat(2).every(Number.isNaN));
    const [shown, expected] = [
      (await tablesOf(solution)).slice(2).flat(2),
      solve(given, phi).flat(2),
    ];
    assert.equal(shown.length, expected.length);
    for (const [at, value] of expected.entries()) assert.ok(Math.abs(shown[at] - value) < 0.00051);
  }
  assert.equal(starts.size, 3);
  for (const label of ["*a*", "<b>", "$c$"])
    await sheet.getByRole("columnheader", { name: label }).waitFor();

  await button(page, "Open in Step through").click();
  await page.getByRole("button", { name: "Typed", pressed: true }).waitFor();
});

test("the exercise prints apart from its solution, and refuses what would not fit", async (t) => {
  const page = await openLesson(site, t, EXERCISE);
  await page.getByRole("region", { name: "Solution" }).waitFor();
  assert.deepEqual([await pages(page, "A4"), await pages(page, "Letter")], [2, 2]);
  await page.getByRole("checkbox", { name: "With the solution" }).uncheck();
  assert.deepEqual([await pages(page, "A4"), await pages(page, "Letter")], [1, 1]);

  await topicsField(page).fill("5");
  await page.getByText("An exercise can have up to").waitFor();
  assert.equal(await button(page, "Print").isDisabled(), true);
  await button(page, "Use the table of lesson 2").click();
  await page.getByRole("checkbox", { name: "With the solution" }).check();
  await page
    .getByRole("region", { name: "Solution" })
    .getByRole("rowheader", { name: "garage, bag" })
    .waitFor();
  assert.equal(await pages(page, "A4"), 2);
});

test("worked numbers are written as by hand, and fit a phone", async (t) => {
  const page = await openLesson(site, t, EXERCISE, { viewport: { width: 360, height: 720 } });
  await button(page, "Use the table of lesson 2").click();
  const solution = page.getByRole("region", { name: "Solution" });
  for (let seed = 2; seed <= 24; seed++) {
    await page.getByRole("spinbutton", { name: "Seed" }).fill(String(seed));
    await page.keyboard.press("Tab");
    await solution.getByText(`seed ${seed}`).waitFor();
    const numbers = await solution.locator("mn").allTextContents();
    assert.ok(numbers.length > 20 && numbers.every(({ length }) => length < 10), `${numbers}`);
  }
  assert.ok(await solution.evaluate((sheet) => sheet.scrollWidth <= sheet.clientWidth));
  const { fixed } = await source("messages/format.ts");
  const halves = [fixed(0.2375, 3), fixed(0.23749999999999996, 3), fixed(-1.005), fixed(0.2374, 3)];
  assert.deepEqual(halves, ["0.238", "0.238", "−1.01", "0.237"]);
});

test("every lesson works in the offline file, whose figures need no dictionary", async (t) => {
  const file = new URL("../../dist/plsa-lab.html", import.meta.url);
  const page = await site.open(t, "", { locale: "ja-JP" });
  await page.context().setOffline(true);
  await page.goto(`${file}#tab=lessons&lesson=1`);
  for (const _ of LESSONS) {
    await showAll(page);
    await page.locator("plsa-lessons .turns .on").click();
  }
  await page.locator(".guide").first().waitFor();
});
