// From a fit to an answer: Play, the suggested K, groups, what comes next, and the two exports.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeFile } from "../../dist/plsa.js";
import { useSite } from "../support/browser.mjs";
import { fitted as fittedIn, openHost } from "../support/host.mjs";
import { eventually, fitted, heatmap, heatmapRows, topicsField } from "../support/page.mjs";
import { boxText, downloaded, openDialog, paste, pickFiles, shared } from "../support/sharing.mjs";
import { button } from "../support/text.mjs";

const site = useSite();
const file = (name, lines) => ({ name, buffer: Buffer.from(lines.join("\n")) });
const THEMES = [
  "river boat water fish shore",
  "money loan bank rate debt",
  "goal match coach league score",
].map((theme) => theme.split(" "));

/** Ninety documents on three themes. Money comes only in March, and only from the east. */
const POSTS = Array.from({ length: 90 }, (_, row) => {
  const words = Array.from(
    { length: 24 },
    (_, at) => THEMES[row % 3][(at * (1 + (row % 4)) + (row % 7) * (at % 2)) % 5],
  );
  const isMoney = row % 3 === 1;
  return {
    id: `post ${row}`,
    side: isMoney ? "east" : "west",
    date: `${isMoney ? "03" : `0${4 + (row % 5)}`}/0${1 + (row % 9)}/2024`,
    text: `The ${words.join(" and ")}.`,
  };
});
const POSTS_FILE = file("posts.csv", [
  "title,side,date,text",
  ...POSTS.map((post) => Object.values(post).join()),
]);

async function openPosts(t) {
  const page = await site.open(t);
  await pickFiles(page, "Open a file…", [POSTS_FILE]);
  await fitted(page);
  return page;
}

const groupTable = (page) =>
  page.locator("plsa-groups").evaluate((view) => view.tables()[0]?.rows().slice(1));
const groupBy = (page, label) =>
  page.getByRole("combobox", { name: "Group by" }).selectOption({ label });
async function moneyShares(page) {
  const rows = (await groupTable(page))?.filter((row) => /money|loan|bank|rate|debt/.test(row[3]));
  return rows?.map(([label, size, , , mean]) => [label, size, Math.round(mean)]);
}

test("Play goes from noise to the very topics on show, each in its own hue", async (t) => {
  const page = await site.open(t);
  const before = await heatmapRows(page);
  await page.$eval("plsa-lab", ({ lab }) => {
    window.frames_ = [];
    lab.subscribe(() => lab.replay && window.frames_.push(lab.replay.model));
  });
  await button(page, "Play").click();
  await page.getByText("EM starts from noise").waitFor();
  await button(page, "Play").waitFor();
  const seen = await page.evaluate(() =>
    window.frames_.map((model) => [model.logLikelihood, model.pzGivenX.at(0, 0)]),
  );
  assert.ok(seen.length > 10 && seen[0][0] < seen.at(-1)[0] - 50);
  assert.ok(Math.abs(seen.at(-1)[1] - Number(before[0][1])) < 0.03);
  assert.deepEqual(await heatmapRows(page), before);
  const fills = await heatmap(page)
    .locator("[role=gridcell]", { hasText: "1.00" })
    .evaluateAll((cells) =>
      cells.map((cell) => cell.firstChild.getAttribute("fill").match(/\d+/g).map(Number)),
    );
  assert.deepEqual(
    fills.map(([red, , blue]) => red > blue),
    [true, false],
    "orange, then blue",
  );
});

test("a file starts at the suggested K, marked so until it is changed; a paste keeps its K", async (t) => {
  const page = await openPosts(t);
  assert.equal(await topicsField(page).inputValue(), "3");
  await page.getByText("suggested", { exact: true }).waitFor();
  await page.getByRole("heading", { name: /each document belongs/ }).waitFor();
  await heatmap(page)
    .getByRole("columnheader", { name: /^Topic \d: (money|loan|bank|rate|debt) · / })
    .waitFor();
  await topicsField(page).fill("4");
  await page.getByText("suggested", { exact: true }).waitFor({ state: "detached" });
  await page.reload();
  assert.equal((await fitted(page)).k, 4);
});

test("topics by category, and by a date whose order is asked for, need no refit", async (t) => {
  const page = await openPosts(t);
  const model = await page.evaluateHandle(() => document.querySelector("plsa-lab").model);
  await groupBy(page, "side");
  await eventually(
    () => moneyShares(page),
    [
      ["west", 60, 0],
      ["east", 30, 1],
    ],
  );
  await groupBy(page, "date");
  await page.getByText("which comes first?").waitFor();
  assert.equal(await page.locator("plsa-groups svg").count(), 0);
  await page.locator("plsa-groups").getByRole("button", { name: "Month" }).click();
  await eventually(
    async () => (await moneyShares(page))?.slice(0, 2),
    [
      ["2024-03", 30, 1],
      ["2024-04", 12, 0],
    ],
  );
  assert.ok(
    await page.evaluate((model) => document.querySelector("plsa-lab").model === model, model),
  );
});

test("a second table gives columns by row, and only the one on show is shared", async (t) => {
  const page = await openPosts(t);
  const lines = POSTS.map(
    ({ id, side }) => `${side === "east" ? "Ann" : "Bob"},${id},MARK`,
  ).reverse();
  await pickFiles(page, "Add columns from a file…", [
    file("authors.csv", ["author,post,phone", ...lines]),
  ]);
  const expected = [
    ["Bob", 60, 0],
    ["Ann", 30, 1],
  ];
  await eventually(() => moneyShares(page), expected);
  const reader = await site.open(t, (await shared(page)).slice(site.url.length));
  await reader.locator("plsa-groups svg").waitFor();
  await eventually(() => moneyShares(reader), expected);
  assert.doesNotMatch(
    await reader.$eval("plsa-lab", ({ lab }) => JSON.stringify(lab.work)),
    /MARK|east/,
  );

  await page.locator("plsa-groups + button").click();
  await eventually(() => page.getByText("also holds the column that the topics").count(), 2);
  const host = await openHost(t, site, {
    "/": await boxText(page.getByRole("dialog"), "Embed code"),
  });
  await fittedIn(host);
  await host.locator("plsa-groups svg").waitFor();
  await eventually(() => moneyShares(host), expected);
});

test("a topic's documents are read together without repeats, and the panel leaves K free", async (t) => {
  const page = await openPosts(t);
  await page.locator("plsa-words h3 button").first().click();
  const panel = await page.getByRole("complementary").boundingBox();
  const search = await page
    .getByRole("searchbox", { name: "Find a document or word" })
    .boundingBox();
  const k = await topicsField(page).boundingBox();
  assert.ok(panel.y >= search.y + search.height || panel.y + panel.height <= k.y);
  await button(page, "Read its documents").click();
  const dialog = page.getByRole("dialog");
  await dialog.locator("mark").first().waitFor();
  const texts = await dialog.locator(".passage").allTextContents();
  assert.ok(texts.length > 3);
  assert.equal(new Set(texts).size, texts.length);
});

test("a customer gets the likeliest items not yet bought, and search ignores accents and order", async (t) => {
  const page = await site.open(t);
  const baskets = Array.from({ length: 14 }, (_, row) =>
    (row % 2 ? ["bolt", "nut", "saw"] : ["crème brûlée", "tea", "jam"]).map(
      (item) => `c${row},${item},3`,
    ),
  );
  await paste(page, ["customer,item,qty", ...baskets.flat(), "zoe,tea,4", "zoe,jam,4"].join("\n"));
  const search = page.getByRole("searchbox", { name: "Find a customer or item" });
  await search.fill("BRULEE creme");
  await page
    .locator("plsa-search")
    .getByRole("button", { name: /crème brûlée/ })
    .waitFor();
  await search.fill("c");
  await page.getByText("7 more match").waitFor();
  await search.fill("zoe");
  await search.press("Enter");
  assert.match(await page.locator("plsa-detail .unseen li").first().innerText(), /^crème brûlée/);
  await page.getByRole("textbox", { name: "New row" }).fill("bolt, nut");
  assert.match(await page.locator("plsa-fold-in .unseen li").first().innerText(), /^saw/);
});

test("a topic's name is short, and has no item codes or repeats", async (t) => {
  const page = await site.open(t);
  const header =
    "id,Whole milk (10001),Whole milk (10002),Mainstream white bread,Premium vanilla ice cream,nut";
  await paste(page, `${header}\na,90,80,70,60,0\nb,9,8,7,6,0\nc,0,0,0,0,5`);
  await heatmap(page)
    .getByRole("columnheader", {
      name: "Topic 1: Whole milk · Mainstream white bread",
      exact: true,
    })
    .waitFor();
});

test("the workbook begins with one's own rows, and the report stands alone", async (t) => {
  const page = await openPosts(t);
  await groupBy(page, "side");
  await page.locator("plsa-groups svg").waitFor();
  await page.locator("plsa-words h3 button").first().click();
  await page.getByLabel("Name", { exact: true }).fill("<img src=x>");
  const dialog = await openDialog(page, "Export");
  const { buffer } = await downloaded(dialog, "Save the workbook");
  const { text, sheets } = await decodeFile(buffer, { sheet: "data" });
  assert.ok(["p-z-given-x", "top-words", "groups"].every((name) => sheets.includes(name)));
  const [header, first] = text.split("\n").map((line) => line.split("\t"));
  assert.deepEqual(header.slice(0, 6), [
    "document",
    "side",
    "date",
    "text",
    "main topic",
    "<img src=x>",
  ]);
  assert.deepEqual(first.slice(0, 4), Object.values(POSTS[0]));
  assert.ok(Math.abs(first.slice(5).reduce((sum, share) => sum + Number(share), 0) - 1) < 1e-9);

  const report = await openHost(t, site, {
    "/": (await downloaded(dialog, "Save the report")).buffer,
  });
  assert.equal(await report.locator("img, script, link").count(), 0);
  assert.ok((await report.locator("figure").count()) >= 3);
  for (const words of [
    "<img src=x>",
    "the program suggested",
    "came back in most",
    "Hofmann, T.",
    "n = 60",
  ]) {
    assert.ok((await report.locator("body").textContent()).includes(words), words);
  }
});
