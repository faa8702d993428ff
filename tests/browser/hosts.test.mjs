// The reader of an embed sees what its author saw, whatever the blog is made with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HtmlRenderer, Parser } from "commonmark";
import { findOnPath } from "../../scripts/browser.mjs";
import { useSite } from "../support/browser.mjs";
import { fitted, openHost, TABLE } from "../support/host.mjs";
import { figure, openLesson } from "../support/lessons.mjs";
import { bandedTable, eventually, heatmap, openFiles } from "../support/page.mjs";
import { boxText, openDialog, paste, shared, update } from "../support/sharing.mjs";
import { snippets } from "../support/snippets.mjs";
import { button } from "../support/text.mjs";

const site = useSite();
const lab = (attributes = "", data = TABLE) =>
  `<plsa-lab ${attributes}><pre>${data}</pre></plsa-lab>`;
const post = (t, body, options) =>
  openHost(
    t,
    site,
    { "/": `<!doctype html><script src="${site.url}plsa-lab.js"></script>${body}` },
    options,
  );
const through = (program, ...args) =>
  findOnPath([program]) && ((input) => execFileSync(program, args, { input, encoding: "utf8" }));

const MARKDOWNS = {
  CommonMark: (text) => new HtmlRenderer().render(new Parser().parse(text)),
  Pandoc: through("pandoc", "--from=markdown", "--to=html"),
  "Python-Markdown": through("markdown_py"),
};

for (const [name, render] of Object.entries(MARKDOWNS)) {
  const skip = !render && !process.env.CI && `${name} IS NOT INSTALLED`;
  test(`the README's snippet and Share's code survive ${name}`, { skip }, async (t) => {
    const author = await site.open(t);
    const model = await paste(
      author,
      "id\t*tea*\t{{x}}\t_$a$_\na -- b\t6\t2\t0\n\n`c`\t0\t1\t8\n[d](e)\t3\t1\t1",
    );
    const [readme] = snippets("../README.md", "html");
    const markdown = `# Post\n\n${readme}\nBetween *them*.\n\n${await shared(author, "Embed code")}\n\nThe *end*.\n`;
    const files = { "/": render(markdown), "/plsa-lab.js": readFileSync("dist/plsa-lab.js") };
    const page = await openHost(t, site, files, { viewport: { width: 1000, height: 2000 } });
    assert.deepEqual((await fitted(page)).rowLabels, ["a", "b", "c", "d"]);
    assert.deepEqual(await fitted(page, "plsa-lab >> nth=1"), model);
    for (const word of ["them", "end"]) await page.locator("em", { hasText: word }).waitFor();
  });
}

test("it has its width in a centred column or a table, and never more than a phone's", async (t) => {
  const boxes = [
    "display:flex;flex-direction:column;align-items:center",
    "display:flex;justify-content:center",
    "display:grid;justify-items:center",
    "display:table",
  ];
  const body = boxes.map(
    (style) => `<figure style="margin:0;${style}">${lab('show="heatmap"')}</figure>`,
  );
  for (const width of [900, 360]) {
    const page = await post(t, body.join(""), { viewport: { width, height: 2000 } });
    await eventually(() => heatmap(page).count(), boxes.length);
    const widths = await page.$$eval("plsa-lab", (all) => all.map((one) => one.offsetWidth));
    assert.deepEqual(
      widths,
      boxes.map(() => width - 16),
    );
  }
});

test("it follows a blog's theme button", async (t) => {
  const page = await post(
    t,
    `<style>.night { color: #eee; transition: color 0.1s }</style>${lab()}`,
  );
  await fitted(page);
  for (const count of [1, 0]) {
    await page.evaluate(() => document.body.classList.toggle("night"));
    await eventually(() => page.locator(".theme.dark").count(), count);
  }
});

test("forty embeds share one pool of workers", async (t) => {
  const page = await post(t, lab('show="topics"').repeat(40), {
    viewport: { width: 600, height: 5000 },
  });
  await page.waitForFunction(() =>
    [...document.querySelectorAll("plsa-lab")].every(({ model }) => model),
  );
  assert.ok(
    page.workers().length <= Math.min(8, await page.evaluate(() => navigator.hardwareConcurrency)),
  );
});

test("names follow their topics when a reader changes K, in the script and the iframe", async (t) => {
  // At K = 3 the larger group splits in two, and the smaller one comes first.
  const table =
    "id,tea,cake,jam,pie,bolt,nut\na,40,40,10,10,0,0\nb,10,10,40,40,0,0\nc,0,0,0,0,80,70";
  const author = await site.open(t);
  await paste(author, table);
  await update(author, { topicNames: [{ name: "Tools", topic: 1 }] });
  const frame = (
    await openHost(t, site, { "/": await shared(author, "Iframe code") })
  ).frameLocator("iframe");
  const byHand = await post(t, lab('topic-names=", Tools" show="topics words"', table));
  for (const host of [
    await openHost(t, site, { "/": await shared(author, "Embed code") }),
    frame,
    byHand,
  ]) {
    await host.getByRole("heading", { name: /2 · Tools/ }).waitFor();
    await host.getByRole("button", { name: "One topic more" }).click();
    const card = host.locator(".card", { hasText: /1 · Tools/ });
    assert.equal(await card.locator(".bar .clip").first().textContent(), "bolt");
  }
});

test("the iframe takes its content's height through its line of script", async (t) => {
  const author = await site.open(t);
  await fitted(author);
  const code = (await shared(author, "Iframe code")).replace(/ style="[^"]*"/, "");
  const page = await openHost(t, site, { "/": code });
  const body = page.frameLocator("iframe").locator("body");
  await fitted(page.frameLocator("iframe"));
  for (const width of [1000, 380]) {
    await page.setViewportSize({ width, height: 720 });
    await eventually(
      () => body.evaluate((body) => Math.abs(innerHeight - body.offsetHeight) <= 1),
      true,
    );
  }
});

test("two large tables get files and images of different names, and no link to nothing", async (t) => {
  const page = await site.open(t, "", { colorScheme: "dark" });
  const names = [];
  for (const rows of [900, 901]) {
    await openFiles(page, bandedTable(rows, 900, 3, 30));
    await fitted(page);
    const dialog = await openDialog(page, "Share");
    const image = await boxText(dialog, "Image code");
    assert.match(image, /^<img src="heatmap-/);
    await dialog.getByText("the image links nowhere").waitFor();
    assert.match(
      decodeURIComponent(await dialog.locator("img").getAttribute("src")),
      /fill="#15181d"/,
    );
    names.push(
      /src="(.*?)"/.exec(image)[1],
      /counts-\w+\.csv/.exec(await boxText(dialog, "Embed code"))[0],
    );
    await page.keyboard.press("Escape");
  }
  assert.equal(new Set(names).size, 4);
});

/** Presses a figure's own Embed, and opens the code in another site. */
async function embedded(t, page, embed) {
  await embed.click();
  const code = await boxText(page.getByRole("dialog"), "Embed code");
  await page.keyboard.press("Escape");
  return openHost(t, site, { "/": code });
}

test("an embed keeps the slider, and the rows chosen in Step through", async (t) => {
  const page = await site.open(t, "#example=five-by-four&tab=step&rows=[4,1]");
  const host = await embedded(t, page, page.locator("plsa-step + button"));
  await eventually(() => host.locator(".counts th").allTextContents(), ["workshop", "bakery"]);

  const ranked = await site.open(t, "#example=bank&relevance=0");
  const words = (one) => one.locator("plsa-words .bar .clip").allTextContents();
  const reader = await embedded(t, ranked, ranked.locator("plsa-words + button"));
  assert.equal(await reader.getByRole("slider").inputValue(), "0");
  await eventually(() => words(reader), await words(ranked));
});

test("sentences, coloured words and Choose K load from beside the script, on another origin", async (t) => {
  const sentences = "river boat water\nmoney loan rate\nboat river fish\nloan money rate";
  const page = await post(
    t,
    lab('input="text" words-min-count="1" show="input passages"', sentences),
  );
  await page.locator("mark", { hasText: "fish" }).waitFor();
  await page.getByRole("textbox", { name: "Text", exact: true }).fill(`${sentences}\nriver otter`);
  await page.locator("mark", { hasText: "otter" }).waitFor();

  const author = await site.open(t, "#tab=choose");
  const host = await embedded(t, author, author.locator("plsa-stability + button"));
  await host.locator("plsa-stability table").waitFor();
});

test("on the Lessons tab, the lesson's figure is embedded as it stands, and none of the user's data", async (t) => {
  const page = await openLesson(site, t, 1);
  assert.match(
    await shared(page, "Embed code"),
    /<plsa-lab figure-name="shops" show="figure"><\/plsa-lab>/,
  );
  const recovery = await figure(page, "recovery");
  const { counts } = await recovery.press("120");
  const host = await embedded(t, page, button(recovery.box, "Embed"));
  const inner = host.locator("plsa-lesson-figure plsa-lab");
  await inner.locator("svg").first().waitFor();
  assert.deepEqual(await inner.evaluate(({ lab }) => lab.data.counts.toArray()), counts);
  assert.equal(await host.evaluate(() => document.adoptedStyleSheets.length), 0);
});

test("figures of the second class are embedded too, with the corpus that one needs", async (t) => {
  for (const [lesson, name, drawn] of [
    [13, "lda", ".product"],
    [16, "retrieval", ".hits"],
  ]) {
    const page = await openLesson(site, t, lesson);
    const { box } = await figure(page, name);
    const host = await embedded(t, page, button(box, "Embed"));
    await host.locator(drawn).first().waitFor({ timeout: 30_000 });
  }
});
