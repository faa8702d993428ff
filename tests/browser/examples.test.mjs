import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { button, settled } from "../support/text.mjs";

const site = useSite();

/** For each example, a pair of columns for each of its topics, which should lead it together. */
const THEMES = {
  "Five shops": ["tea cake", "bolt nut"],
  "Two meanings": ["loan money", "river fish"],
  "State of the Union": [
    "iraq terrorists",
    "tax businesses",
    "energy clean",
    "school college",
    "health insurance",
    "crime law",
    "day together",
  ],
  "US flights": ["LAX SFO", "BOS JFK", "ATL ORD", "DAL HOU", "HNL OGG", "LGA DCA"],
  "Japanese news": ["雨 気温", "投手 試合", "煮る 鍋", "企業 株価", "地球 観測"],
  "Chinese news": ["球队 比赛", "医生 患者", "农民 灌溉", "软件 用户", "乐团 旋律"],
};

async function openExample(page, name) {
  await button(page, "Examples").click();
  await page.getByRole("button", { name }).click();
  await page.locator("plsa-examples").waitFor({ state: "hidden" });
  return settled(page);
}

for (const [name, themes] of Object.entries(THEMES)) {
  test(`the example "${name}" has its topics at its preset K`, async (t) => {
    const { topics } = await openExample(await site.open(t), name);
    const leads = (theme) => (topic) =>
      theme.split(" ").every((word) => topic.some((label) => label.includes(word)));
    const found = themes.map((theme) => topics.findIndex(leads(theme)));
    assert.deepEqual(found.toSorted(), [...topics.keys()], topics.join("\n"));
  });
}

test("an example is downloaded only when picked, and what it displaced can come back", async (t) => {
  const page = await site.open(t);
  await page.route("**/example-*", (route) => route.abort());
  await page.getByRole("textbox", { name: "Counts" }).fill("1 2\n3 4");
  await button(page, "Examples").click();
  await page.getByRole("button", { name: "US flights" }).click();
  await page.getByRole("alert").getByText("Could not download").waitFor();
  await page.unrouteAll();
  assert.equal((await openExample(page, "US flights")).rows.length, 303);
  await button(page, "Undo").click();
  assert.deepEqual((await settled(page)).counts, [
    [1, 2],
    [3, 4],
  ]);
});
