// The type check finds a missing message. These find a translation that says something else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { figure, numerals, openLesson, runQuestion, source, strings } from "../support/lessons.mjs";

const site = useSite();
const english = (await source("messages/en/lessons.ts")).lessons.english;
const formulas = (text) => (text.match(/\$[^$]*\$/g) ?? []).sort();

for (const [language, locale, tag] of [
  ["ja", "ja-JP", "ja"],
  ["zh", "zh-CN", "zh-Hans"],
]) {
  const { words } = await source(`messages/${language}/lessons.ts`);

  test(`${language}: each message has the numbers, formulas and paragraphs of the English`, () => {
    const translated = new Map(strings(words));
    for (const [path, original] of strings(english)) {
      const text = translated.get(path);
      const [theirs, ours] = [numerals(original), numerals(text)];
      assert.deepEqual(
        theirs.filter((number) => !ours.includes(number)),
        [],
        path,
      );
      // English spells out small numbers.
      const added = ours.filter((number) => !theirs.includes(number));
      assert.ok(
        added.every((number) => /^(1?\d|20)$/.test(number)),
        path,
      );
      assert.deepEqual(formulas(text), formulas(original), path);
      for (const mark of ["\n", "*"])
        assert.equal(text.split(mark).length, original.split(mark).length, path);
    }
  });

  test(`${language}: the first example has the lessons' labels, until the language changes`, async (t) => {
    const page = await openLesson(site, t, 9, { locale });
    await page
      .locator(".sheet")
      .first()
      .getByRole("columnheader", { name: words.labels.nut })
      .waitFor();
    const table = () =>
      page
        .locator("plsa-lab")
        .evaluate(({ lab }) => [lab.data.counts.toArray(), lab.data.counts.rowLabels]);
    const [counts, labels] = await table();
    await page.locator("header select").selectOption("en");
    await page.locator(".sheet").first().getByRole("columnheader", { name: "nut" }).waitFor();
    const [same, originals] = await table();
    assert.deepEqual([counts, labels], [same, originals.map((label) => words.labels[label])]);
  });

  test(`${language}: the sentences make the English table, so its numbers hold`, async (t) => {
    const counted = async (locale, { corpus }) => {
      const page = await openLesson(site, t, 5, { locale });
      await runQuestion(page);
      const { counts, words } = await (await figure(page, "twins")).fit();
      assert.equal(words.length, 9);
      return counts.map((row) => corpus.words.split(" ").map((word) => row[words.indexOf(word)]));
    };
    assert.deepEqual(await counted(locale, words), await counted("en-US", english));

    const page = await openLesson(site, t, 7, { locale });
    const { box } = await figure(page, "foldIn");
    assert.equal(await box.locator("plsa-lab .theme").getAttribute("lang"), tag);
    const first = await box.locator(".mixture li").first().textContent();
    assert.ok(first.includes(words.corpus.topics[0]) && first.includes("0.67"), first);
    await box
      .getByRole("textbox")
      .fill(`${words.corpus.twins.split("\n")[0].replaceAll(" ", "")}。`);
    await box
      .locator(".mixture li")
      .getByText(/^0\.5\d$/)
      .first()
      .waitFor();
  });
}

test("the first screen loads no lesson, and a lesson only its own language", async (t) => {
  const page = await site.open(t, "", { locale: "ja-JP" });
  const fetched = () =>
    page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return ["Two loaded dice", "偏ったサイコロ", "不均匀的骰子"].map((words) =>
        texts.join().includes(words),
      );
    });
  await page.getByRole("gridcell").first().waitFor();
  assert.deepEqual(await fetched(), [false, false, false]);
  await page.locator("header nav button").last().click();
  await page.getByText("偏ったサイコロ").waitFor();
  assert.deepEqual(await fetched(), [true, true, false]);
});
