// Typing through an input method, which holds a word open until it is chosen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { countsBox, fitted } from "../support/page.mjs";
import { paste } from "../support/sharing.mjs";

const site = useSite();

/** Shows each draft in turn, lets the page react to it, and then settles on the last. */
async function compose(page, ...drafts) {
  const devtools = await page.context().newCDPSession(page);
  for (const text of drafts) {
    const end = text.length;
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: end,
      selectionEnd: end,
    });
    await page.waitForFunction(() => !document.querySelector("plsa-lab").lab.activity);
  }
  await devtools.send("Input.insertText", { text: drafts.at(-1) });
}

test("a label and full-width numbers are composed in the table, through every refit", async (t) => {
  const page = await site.open(t);
  await paste(page, "店,茶,菓子\n本店,6,2\n");
  await compose(page, "し", "して", "してん", "支店");
  await page.keyboard.type(",");
  await compose(page, "３", "３０");
  await page.keyboard.type(",1");
  await fitted(page);
  assert.equal(await countsBox(page).inputValue(), "店,茶,菓子\n本店,6,2\n支店,３０,1");
  assert.equal(await page.$eval("plsa-lab", ({ lab }) => lab.data.counts.total), 39);
});

test("so are a document, a new row and a topic's name", async (t) => {
  const page = await site.open(t);
  await paste(page, "店,茶,菓子\n本店,6,0\n支店,0,3");
  const newRow = page.getByRole("textbox", { name: "New row" });
  await newRow.focus();
  await compose(page, "か", "かし", "菓子");
  assert.equal(await newRow.inputValue(), "菓子");
  await page.locator(".mixture li").filter({ hasText: "菓子" }).getByText("1.00").waitFor();

  await page.$eval("plsa-lab", ({ lab }) => lab.update({ selection: { kind: "topic", index: 0 } }));
  await page.locator("plsa-detail").getByRole("textbox").focus();
  await compose(page, "の", "のみもの", "飲み物");
  await page.keyboard.press("Tab");
  await page.getByRole("columnheader", { name: /飲み物/ }).waitFor();

  await page.getByRole("button", { name: "Text", exact: true }).click();
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  await text.selectText();
  await compose(page, "ね", "ねこ", "猫");
  await compose(page, "が", "がはしる", "が走る");
  assert.equal(await text.inputValue(), "猫が走る");
});
