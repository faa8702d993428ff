// The type check compares the packs with the English areas that it is told of. These tests check
// that it is told of all, and that the page and the embed speak what they are asked to.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { useSite } from "../support/browser.mjs";
import { fitted, openHost, TABLE } from "../support/host.mjs";
import { source } from "../support/lessons.mjs";

const site = useSite();
const ENGLISH = /^www\/messages\/en\/[^/]+$/;
const LANGUAGES = {
  ja: {
    locale: "ja-JP",
    tag: "ja",
    counts: "度数",
    topic: "トピック 1",
    eStep: "E ステップ",
    error: "3 行目、2 列目の「-3」は負の数",
    open: "PLSA Lab で開く",
    cutOff: "リンクが途中で切れている",
  },
  zh: {
    locale: "zh-CN",
    tag: "zh-Hans",
    counts: "计数",
    topic: "主题 1",
    eStep: "E 步",
    error: "第 3 行第 2 列的“-3”是负数",
    open: "在 PLSA Lab 中打开",
    cutOff: "链接不完整",
  },
};
const NEGATIVE = TABLE.replace("b,3", "b,-3");

/** The source files that an entry point pulls in. */
async function filesOf(entry) {
  const options = { entryPoints: [entry], format: "esm", write: false, external: ["plsa:*"] };
  const { metafile } = await build({
    ...options,
    bundle: true,
    metafile: true,
    loader: { ".css": "empty" },
  });
  return Object.keys(metafile.inputs);
}

async function areaNames(files) {
  const modules = await Promise.all(files.map((file) => source(file.replace("www/", ""))));
  return modules.flatMap((areas) => Object.values(areas).map(({ name }) => name)).sort();
}

const areasOf = async (pack) => Object.keys(await source(`messages/${pack}`)).sort();
const speaks = (page, tag) => page.locator(`html[lang="${tag}"] .theme[lang="${tag}"]`).waitFor();
const topicHeader = (page, name) => page.getByRole("columnheader", { name }).first().waitFor();
const post = (script, attributes, table = TABLE) =>
  `<!doctype html><meta charset="utf-8"><script src="${script}"></script>
  <plsa-lab ${attributes}><pre>${table}</pre></plsa-lab>`;

const englishFiles = readdirSync("www/messages/en")
  .filter((name) => !["lessons.ts", "second-class.ts"].includes(name))
  .map((name) => `www/messages/en/${name}`);

test("the type of a pack covers every English file", () => {
  const types = readFileSync("www/messages/pack.ts", "utf8");
  const covered = [...types.matchAll(/\| Exports<typeof import\("\.\/(.+)"\)>/g)];
  assert.deepEqual(covered.map(([, path]) => `www/messages/${path}`).sort(), englishFiles.sort());
});

for (const [language, words] of Object.entries(LANGUAGES)) {
  const { locale, tag } = words;

  test(`${language}: the pack has every area, and none of the English`, async () => {
    assert.deepEqual(await areasOf(`${language}/index.ts`), await areaNames(englishFiles));
    const carried = await filesOf(`www/messages/${language}/index.ts`);
    assert.deepEqual(
      carried.filter((file) => ENGLISH.test(file)),
      [],
    );
  });

  test(`${language}: the site follows the browser, in its figures, errors and tabs`, async (t) => {
    const page = await site.open(t, "", { locale });
    await speaks(page, tag);
    await topicHeader(page, words.topic);
    await page.getByRole("textbox", { name: words.counts, exact: true }).fill(NEGATIVE);
    await page.getByRole("alert").getByText(words.error).waitFor();
    await page.getByRole("textbox", { name: words.counts, exact: true }).fill(TABLE);
    await page.locator("header nav button").nth(1).click();
    await page.getByRole("button", { name: words.eStep, exact: true }).waitFor();
  });

  test(`${language}: an embed on another origin loads its pack, and words an error`, async (t) => {
    const body = post(`${site.url}plsa-lab.js`, `lang="${language}"`, NEGATIVE);
    const page = await openHost(t, site, { "/": body });
    await page.getByRole("alert").getByText(words.error).waitFor();
    assert.equal(await page.locator(".theme").getAttribute("lang"), tag);
  });

  test(`${language}: the page for iframes words its own link and errors`, async (t) => {
    const page = await site.open(t, `embed.html#lang=${language}&v=1&k=2`);
    await page.getByRole("link", { name: words.open }).waitFor();
    await page.getByRole("alert").getByText(words.cutOff).waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), tag);
  });

  test(`${language}: the offline file carries the language`, async (t) => {
    const page = await site.open(t, "", { locale });
    await page.goto(pathToFileURL("dist/plsa-lab.html").href);
    await speaks(page, tag);
    await topicHeader(page, words.topic);
  });
}

test("a browser in another language gets English", async (t) => {
  const page = await site.open(t, "", { locale: "fr-FR" });
  await topicHeader(page, "Topic 1");
  await speaks(page, "en");
});

test("the switch rewords the page, keeps the fit, and outlasts a reload", async (t) => {
  const page = await site.open(t, "", { locale: "ja-JP" });
  const before = await fitted(page);
  await page.getByRole("combobox", { name: "言語" }).selectOption("简体中文");
  await speaks(page, "zh-Hans");
  await topicHeader(page, "主题 1");
  // The untouched first example is reworded too.
  await page.getByRole("rowheader", { name: "咖啡馆" }).waitFor();
  assert.equal((await fitted(page)).logLikelihood, before.logLikelihood);

  await page.reload();
  await speaks(page, "zh-Hans");
  await page.getByRole("combobox", { name: "语言" }).selectOption("English");
  await topicHeader(page, "Topic 1");
  await page.reload();
  await topicHeader(page, "Topic 1");
  await speaks(page, "en");
});

test("an embed follows its page, and speaks English if its pack is missing", async (t) => {
  const inJapanese = (script) => post(script, "").replace("<meta", '<html lang="ja"><meta');
  const beside = await openHost(t, site, { "/": inJapanese(`${site.url}plsa-lab.js`) });
  await topicHeader(beside, "トピック 1");

  const files = { "/": inJapanese("alone.js"), "/alone.js": readFileSync("dist/plsa-lab.js") };
  const alone = await openHost(t, site, files);
  const refused = alone.waitForResponse(/plsa-lab\.ja\.js$/);
  await alone.reload();
  assert.equal((await refused).status(), 404);
  await topicHeader(alone, "Topic 1");
  assert.equal(await alone.locator(".theme").getAttribute("lang"), "en");
});

test("an embed loads its pack from file://", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "plsa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "post.html"), post(pathToFileURL("dist/plsa-lab.js"), 'lang="ja"'));
  const page = await site.open(t);
  await page.goto(pathToFileURL(join(folder, "post.html")).href);
  await topicHeader(page, "トピック 1");
});
