// One feature straight after another: editing what was marked or shared, and changing one's mind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted as fittedIn, openHost } from "../support/host.mjs";
import {
  bandedTable,
  countsBox,
  eventually,
  fitted,
  openFiles,
  topicsField,
} from "../support/page.mjs";
import { boxText, paste, pickFiles, shared, workOf } from "../support/sharing.mjs";
import { button, settled } from "../support/text.mjs";

const site = useSite();
const THEMES = [
  "salary bonus pension raise",
  "bus train parking traffic",
  "desk chair noise light",
];

/** Sixty answers on three themes, each from a team of its own. */
const SURVEY = Array.from({ length: 60 }, (_, row) => {
  const words = THEMES[row % 3].split(" ");
  const text = Array.from({ length: 12 }, (_, at) => words[(at * (1 + (row % 5)) + (at >> 2)) % 4]);
  return `${["pay", "travel", "rooms"][row % 3]},person${row}@example.org,${30 + (row % 2)},${5 + (row % 2)},The ${text.join(" and ")}.`;
});

async function openSurvey(t) {
  const page = await site.open(t);
  const buffer = Buffer.from(["team,contact,hours,days,comment", ...SURVEY].join("\n"));
  await pickFiles(page, "Open a file…", [{ name: "survey.csv", buffer }]);
  await fitted(page);
  return page;
}

const follow = async (t, page) => site.open(t, (await shared(page)).slice(site.url.length));
const groupBy = (page, label) =>
  page.getByRole("combobox", { name: "Group by" }).selectOption({ label });

/** The size of each group that is nearly all one topic. */
async function groups(page) {
  const rows = await page.locator("plsa-groups").evaluate((view) => view.tables()[0]?.rows() ?? []);
  const main = rows.slice(1).filter(([, , , , mean]) => mean > 0.8);
  return Object.fromEntries(main.map(([label, size]) => [label, size]));
}

test("a skipped line stays skipped when it moves, and takes no other with it when it goes", async (t) => {
  const page = await site.open(t);
  const table = (...lines) => ["id,a,b,c", ...lines, "r3,0,1,8", "r4,1,0,9"].join("\n");
  const rows = async () => (await settled(page)).rows.join();
  await countsBox(page).fill(table("r1,9,8,0", "r2,7,x,1"));
  await button(page, "Skip line 3").click();
  assert.equal(await rows(), "r1,r3,r4");
  await countsBox(page).fill(table("r0,5,5,1", "r1,9,8,0", "r2,7,x,1"));
  assert.equal(await rows(), "r0,r1,r3,r4");
  await page.getByText("Lines skipped: 4").waitFor();
  await countsBox(page).fill(table("r0,5,5,1", "r1,9,8,0"));
  assert.equal(await rows(), "r0,r1,r3,r4");
});

test("the documents of a link keep their groups when they are edited", async (t) => {
  const page = await openSurvey(t);
  await groupBy(page, "team");
  const reader = await follow(t, page);
  await eventually(() => groups(reader), { pay: 20, travel: 20, rooms: 20 });
  const box = reader.getByRole("textbox").first();
  await box.fill((await box.inputValue()).split("\n").slice(1).join("\n"));
  await eventually(() => groups(reader), { pay: 19, travel: 20, rooms: 20 });
});

test("a link holds only the categories that its figure shows", async (t) => {
  const page = await openSurvey(t);
  await groupBy(page, "contact");
  const reader = await follow(t, page);
  await fitted(reader);
  assert.equal(JSON.stringify(await workOf(reader)).match(/person\d+/g).length, 30);
});

test("an embedded new text gets the topics that it has on the page, and no column goes along", async (t) => {
  const page = await openSurvey(t);
  await groupBy(page, "contact");
  await page.getByRole("textbox", { name: "New text" }).fill("Salaries, bonuses, and bus 12.");
  const mixture = (where) => where.locator("plsa-fold-in .mixture li").allTextContents();
  await page.locator("plsa-fold-in .mixture li").first().waitFor();
  const expected = await mixture(page);
  await page.locator("plsa-fold-in + button").click();
  const code = await boxText(page.getByRole("dialog"), "Embed code");
  assert.doesNotMatch(code, /person\d/);
  const host = await openHost(t, site, { "/": code });
  await fittedIn(host);
  await eventually(() => mixture(host), expected);
});

test("a link to the exercise gives the class the same one, without its solution", async (t) => {
  const page = await site.open(t);
  await paste(page, "id,oak,ash\nnorth,6,1\nsouth,2,7");
  await page.evaluate(() => location.assign("#tab=lessons&lesson=9"));
  await page.getByLabel("With the solution").uncheck();
  await page.getByRole("spinbutton", { name: "Seed" }).fill("7");
  await page.keyboard.press("Tab");
  await fitted(page);
  const student = await follow(t, page);
  await student.getByRole("columnheader", { name: "oak" }).first().waitFor();
  assert.equal(await student.getByRole("spinbutton", { name: "Seed" }).inputValue(), "7");
  assert.equal(await student.getByLabel("With the solution").isChecked(), false);
});

test("the suggested K comes back after a reading that had none", async (t) => {
  const page = await openSurvey(t);
  assert.equal(await topicsField(page).inputValue(), "3");
  await button(page, "Read as counts").click();
  await eventually(async () => (await workOf(page)).kChoice, "none");
  await button(page, "Text").click();
  await page.getByText("suggested", { exact: true }).waitFor();
  assert.equal(await topicsField(page).inputValue(), "3");
});

test("a K picked while a file is read is fitted without reading anew, and only the end is announced", async (t) => {
  const page = await site.open(t);
  await fitted(page);
  await page.$eval("plsa-lab", (element) => {
    const { lab } = element;
    window.seen = { announced: [], hasDraft: false, refreshes: 0 };
    element.addEventListener("plsa-fit", ({ detail }) => window.seen.announced.push(detail.k));
    const refresh = lab.refresh.bind(lab);
    lab.refresh = () => ++window.seen.refreshes && refresh();
    const stop = lab.subscribe(() => {
      if (lab.activity?.kind !== "reading") return;
      stop();
      queueMicrotask(() => lab.set("settings", { k: 60 }));
    });
    lab.subscribe(() => {
      window.seen.hasDraft ||= Boolean(lab.activity?.hasDraft);
    });
  });
  await openFiles(page, bandedTable(6000, 6000, 60, 60));
  await fitted(page);
  const expected = { announced: [60], hasDraft: true, refreshes: 1 };
  assert.deepEqual(await page.evaluate(() => window.seen), expected);
});
