import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { readCounts } from "../../dist/plsa.js";
import { useSite } from "../support/browser.mjs";
import { button, settled } from "../support/text.mjs";

const site = useSite();
const PETS = "The cat saw a cat in New York.\nA dog saw 2 dogs.\nOf the.";
const box = (page) => page.getByRole("textbox", { name: "Text", exact: true });
const unfold = (page, name) => page.locator("summary", { hasText: name }).click();

async function openText(t, text, options) {
  const page = await site.open(t, "", options);
  await button(page, "Text").click();
  await box(page).fill(text);
  return page;
}

async function enter(page, label, value) {
  await page.getByLabel(label).fill(value);
  await page.getByLabel(label).blur();
}

async function pick(page, name, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

function makeFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "plsa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const group of ["drinks", "tools"]) mkdirSync(join(folder, group));
  // More than one batch of a directory reader.
  for (let n = 1; n <= 101; n++) writeFileSync(join(folder, "drinks", `${n}.txt`), "tea\n\nmilk");
  writeFileSync(join(folder, "tools", "bolt.txt"), "bolt nut");
  writeFileSync(join(folder, ".DS_Store"), "hidden");
  return folder;
}

test("pasted text is fitted, and the page says what each filter removed", async (t) => {
  const page = await openText(t, PETS);
  const { columns, counts } = await settled(page);
  assert.deepEqual(columns, ["cat", "dog", "saw", "new", "york"]);
  assert.deepEqual(counts[2], [0, 0, 0, 0, 0]);
  await page.locator("plsa-text").getByText("1 document with no words left").waitFor();
  await unfold(page, "What the filters removed");
  const removed = await page.locator("plsa-removed-words dd button").allInnerTexts();
  assert.deepEqual(removed, ["2", "a", "the", "in", "of"]);
  await button(page, "of").click();
  assert.ok((await settled(page)).columns.includes("of"));
  await button(page, "Let the filters remove “of”").click();
  assert.deepEqual((await settled(page)).columns, columns);
});

test("every word setting applies, and they can be reset", async (t) => {
  const page = await openText(t, PETS);
  const before = await settled(page);
  await unfold(page, "Word settings");
  await enter(page, "Phrases to keep together", "New York");
  await enter(page, "Variants to merge", "dog, dogs");
  await enter(page, "Stop pattern", "^s");
  await page.getByLabel("Keep numbers").check();
  await enter(page, "Stop list", "the of in");
  await pick(page, "Add a stop-word file…", {
    name: "stop.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("# dog\r\nCat\r\n"),
  });
  await page.getByText("3 documents × 4 words").waitFor();
  assert.deepEqual((await settled(page)).columns, ["a", "dog", "2", "new york"]);
  await button(page, "Reset the word settings").click();
  assert.deepEqual(await settled(page), before);
});

test("cleaning is listed, and one switch turns it off", async (t) => {
  const page = await openText(t, "green<br>teas &amp; tea\nsteel<br>bolt");
  assert.deepEqual((await settled(page)).columns, ["tea", "bolt", "green", "steel"]);
  await unfold(page, "What the filters removed");
  assert.deepEqual(await page.locator("plsa-removed-words dd").allInnerTexts(), ["<br>", "&amp;"]);
  await unfold(page, "Word settings");
  await page.getByLabel("Remove markup").uncheck();
  assert.deepEqual((await settled(page)).columns.slice(0, 3), ["br", "tea", "amp"]);
  await page.getByLabel("Merge plurals").uncheck();
  assert.ok((await settled(page)).columns.includes("teas"));
});

test("a suggested phrase is joined with a click, and parted with another", async (t) => {
  const page = await openText(t, "prime minister won\nprime minister lost\nold prime minister");
  const before = await settled(page);
  await unfold(page, "Suggested phrases");
  await button(page, "prime minister 3").click();
  assert.deepEqual((await settled(page)).columns, ["prime minister", "lost", "old", "won"]);
  await button(page, "Count the words of “prime minister” apart").click();
  assert.deepEqual(await settled(page), before);
});

test("lists apply as they are typed, with any comma, and swallow no click", async (t) => {
  const page = await openText(t, "green tea, steel bolt\nlemon cake, colour color");
  await settled(page);
  await unfold(page, "Word settings");
  const phrases = page.getByLabel("Phrases to keep together");
  await phrases.fill("green tea、steel bolt；lemon cake, ");
  await page.getByText("2 documents × 5 words").waitFor();
  assert.equal(await phrases.inputValue(), "green tea、steel bolt；lemon cake, ");
  await page.getByLabel("Variants to merge").fill("colour；color");
  await page.getByLabel("Keep numbers").click({ delay: 100 });
  await page.getByText("2 documents × 4 words").waitFor();
  assert.ok(await page.getByLabel("Keep numbers").isChecked());
  assert.equal(await phrases.inputValue(), "green tea\nsteel bolt\nlemon cake");
});

test("a double click excludes one word, and a rare word is kept by name", async (t) => {
  const page = await openText(t, PETS);
  await settled(page);
  await unfold(page, "Vocabulary");
  const { x, y } = await button(page, "cat 2").boundingBox();
  await page.mouse.move(x + 5, y + 5);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    assert.deepEqual((await settled(page)).columns, ["dog", "saw", "new", "york"]);
  }
  await page.getByLabel("Find a word").fill("in");
  await button(page, "Keep “in”").click();
  assert.ok((await settled(page)).columns.includes("in"));
});

test("one limit leaves the others where they were", async (t) => {
  const lines = Array.from({ length: 60 }, (_, n) => `tea w${n % 6} own${n} own${n}`);
  const page = await openText(t, `${lines.join(" cake soup\n")}`);
  const { columns } = await settled(page);
  assert.ok(!columns.includes("own1"));
  await unfold(page, "Word settings");
  for (const count of ["2", "1"]) {
    await enter(page, "Minimum count", count);
    assert.deepEqual((await settled(page)).columns, columns);
  }
});

test("parts of speech are ticked, in Japanese and in Chinese", async (t) => {
  const page = await openText(t, "猫が走った。\n我们很喜欢足球");
  assert.deepEqual((await settled(page)).columns, ["喜欢", "猫", "走る", "足球"]);
  await unfold(page, "Word settings: ");
  for (const name of ["Japanese parts of speech", "Chinese parts of speech"]) {
    await page.getByRole("group", { name }).getByLabel("Verbs", { exact: true }).uncheck();
  }
  assert.deepEqual((await settled(page)).columns, ["猫", "足球"]);
});

test("if nothing is left the filter is named, and its field is there to mend", async (t) => {
  const page = await openText(t, "the of\nand the");
  await page.getByRole("alert").getByText("the stop list removed the last ones").waitFor();
  await unfold(page, "Word settings");
  await enter(page, "Stop list", "");
  assert.deepEqual((await settled(page)).columns, ["the", "and", "of"]);
});

test("a click excludes a word, and undo brings it back", async (t) => {
  const page = await openText(t, PETS);
  const before = await settled(page);
  await unfold(page, "Vocabulary");
  await page.getByLabel("Find a word").fill("SA");
  await button(page, "saw 2").click();
  assert.deepEqual((await settled(page)).columns, ["cat", "dog", "new", "york"]);
  await button(page, "Undo").click();
  assert.deepEqual(await settled(page), before);
});

test("a topic card excludes a word too", async (t) => {
  const page = await openText(t, PETS);
  await settled(page);
  await page
    .locator("plsa-words")
    .getByRole("button", { name: "Exclude “cat”" })
    .first()
    .press("Enter");
  assert.deepEqual((await settled(page)).columns, ["dog", "saw", "new", "york"]);
  await button(page, "Bring back “cat”").first().click();
  assert.equal((await settled(page)).columns[0], "cat");
});

test("the input and the examples are axe-clean, and fit 360 px", async (t) => {
  const axe = readFileSync(
    new URL("../../node_modules/axe-core/axe.min.js", import.meta.url),
    "utf8",
  );
  for (const colorScheme of ["light", "dark"]) {
    const table = `title,text\nA,the green tea\nB,2 bolts ${"long".repeat(30)}`;
    const page = await openText(t, table, { colorScheme, viewport: { width: 360, height: 720 } });
    await page.evaluate(axe);
    const check = async () => {
      const { violations } = await page.evaluate(() =>
        window.axe.run({ fromShadowDom: ["plsa-lab", "plsa-sources"] }),
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    };
    for (const name of ["Documents:", "Word settings", "Vocabulary", "What the filters"])
      await unfold(page, name);
    await button(page, "green 1").click();
    await settled(page);
    await check();
    await button(page, "Examples").click();
    await page.getByRole("button", { name: "US flights" }).waitFor();
    await check();
  }
});

test("the downloaded counts read back as the same table", async (t) => {
  const page = await openText(t, PETS);
  const { rows, columns, counts } = await settled(page);
  await unfold(page, "Vocabulary");
  const download = page.waitForEvent("download");
  await button(page, "Download the counts (CSV)").click();
  const read = await readCounts(readFileSync(await (await download).path()));
  const inOrder = (row) => columns.map((word) => row[read.columnLabels.indexOf(word)]);
  assert.deepEqual([read.rowLabels, read.toArray().map(inOrder)], [rows, counts]);
});

test("a table's columns are guessed, can be changed, and stay text", async (t) => {
  const page = await openText(t, "title,text,shelf\n<b>A</b>,green tea,top\nB,steel bolt,low");
  assert.deepEqual((await settled(page)).rows, ["<b>A</b>", "B"]);
  await unfold(page, "Documents:");
  await page.getByLabel("Group column").selectOption("shelf");
  assert.deepEqual((await settled(page)).groups, ["top", "low"]);
  await page.getByLabel("Documents are").selectOption("lines");
  assert.equal((await settled(page)).rows.length, 3);
});

test("a folder gives titles and groups, whether picked or dropped", async (t) => {
  const folder = makeFolder(t);
  const drop = async (page) => {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    const { x, y } = await box(page).boundingBox();
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
    }
  };
  for (const give of [(page) => pick(page, "Open a folder…", folder), drop]) {
    const page = await openText(t, "");
    await give(page);
    await page.getByText("102 documents").waitFor();
    const { rows, groups } = await settled(page);
    assert.deepEqual(
      [rows.slice(-3), groups.slice(-2)],
      [
        ["100", "101", "bolt"],
        ["drinks", "tools"],
      ],
    );
  }
});

test("a large paste is counted whole, with the text around it", async (t) => {
  const page = await openText(t, "first line\n", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.evaluate(() =>
    navigator.clipboard.writeText("green tea\nsteel bolt\n".repeat(10_000)),
  );
  await box(page).press("ControlOrMeta+v");
  await page.getByText("20,001 documents").waitFor();
});

test("a dictionary loads on demand with a progress bar, and a failure can be retried", async (t) => {
  const page = await openText(t, PETS);
  await settled(page);
  await page.route("**/japanese-dictionary*", async (route) => {
    await page.getByRole("progressbar", { name: "Downloading" }).waitFor();
    await route.abort();
  });
  await box(page).fill("猫が庭を走った。\n犬も走る。");
  await page.getByRole("alert").getByText("Could not download").waitFor();
  await page.unrouteAll();
  await button(page, "Try again").click();
  assert.deepEqual((await settled(page)).columns, ["走る", "庭", "犬", "猫"]);
});
