import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { eventually, fitted } from "../support/page.mjs";

const site = useSite();
// Model-written, so that "seal" belongs to two topics.
const DOCUMENTS = [
  ["sea", "Seal, whale and fish swim; the seal dives past whale and fish and coral reef."],
  ["sea", "A whale and a fish swim by the coral reef, and one seal dives."],
  ["post", "Seal the letter with wax, stamp the envelope, and post the letter."],
  ["post", "Wax, stamp, envelope, ink, parcel: seal the parcel and post the ink letter."],
];

async function openCorpus(t) {
  const page = await site.open(t);
  const lines = DOCUMENTS.map(([group, text], index) =>
    JSON.stringify({ title: `doc ${index + 1}`, group, text }),
  );
  await page.getByRole("button", { name: "Text", exact: true }).click();
  const file = {
    name: "notes.jsonl",
    mimeType: "text/plain",
    buffer: Buffer.from(lines.join("\n")),
  };
  await page.locator("plsa-text input[type=file]").first().setInputFiles(file);
  await fitted(page);
  return page;
}

test("a search finds a word, whose topic changes with its document", async (t) => {
  const page = await openCorpus(t);
  await page.getByRole("searchbox", { name: "Find a document or word" }).fill("ＳＥＡＬ");
  await page.keyboard.press("Enter");
  const uses = page.getByRole("complementary").locator("li", { has: page.locator("mark.chosen") });
  await eventually(() => uses.count(), 4);
  const topicIn = (title) =>
    uses.filter({ hasText: title }).locator("mark.chosen").first().getAttribute("data-topic");
  assert.equal(await topicIn("doc 1"), await topicIn("doc 2"));
  assert.equal(await topicIn("doc 3"), await topicIn("doc 4"));
  assert.notEqual(await topicIn("doc 1"), await topicIn("doc 3"));
});

test("a document shows its original text, and its neighbour", async (t) => {
  const page = await openCorpus(t);
  await page.getByRole("rowheader", { name: "doc 3" }).click();
  const panel = page.getByRole("complementary");
  await panel.locator("mark").first().waitFor();
  assert.equal(await panel.locator(".passage").textContent(), DOCUMENTS[2][1]);
  assert.match(await panel.getByRole("button", { name: /^doc/ }).first().textContent(), /doc 4/);
  await page.keyboard.press("Escape");
  await panel.waitFor({ state: "detached" });
});

test("relevance moves a shared word down, and a click on its card excludes it", async (t) => {
  const page = await openCorpus(t);
  const card = page.locator(".card").filter({ hasText: "whale" });
  const words = () => card.locator(".bar .clip").allTextContents();
  await page.getByRole("slider", { name: /distinctive/ }).fill("1");
  await eventually(async () => (await words())[0], "seal");
  await page.getByRole("slider", { name: /distinctive/ }).fill("0");
  await eventually(async () => (await words()).at(-1), "seal");
  await card.getByRole("button", { name: /^Exclude.*seal/ }).click();
  await eventually(async () => (await words()).includes("seal"), false);
});
