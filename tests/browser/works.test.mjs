// New data start from their own defaults, and an edit keeps every setting.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted, TABLE } from "../support/host.mjs";
import { figure, openLesson } from "../support/lessons.mjs";
import { countsBox, eventually, showReading } from "../support/page.mjs";
import { paste, pickFiles, update, workOf } from "../support/sharing.mjs";
import { button } from "../support/text.mjs";

const site = useSite();
const file = (name, text) => ({ name, buffer: Buffer.from(text) });
const textBox = (page) => page.getByRole("textbox", { name: "Text", exact: true });

test("nothing chosen for one table reaches the next, but the K on show", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  const { source, files, ...defaults } = await workOf(page);
  await update(page, {
    settings: { k: 3, seed: 8, beta: 0.67, maxIterations: 24 },
    readOptions: { transpose: true },
    topicNames: [{ name: "Old", topic: 0 }],
    display: { table: "pyGivenZ" },
    sweep: { ks: [1, 2, 30] },
    foldIn: { text: "tea" },
  });
  await paste(page, "id,red,blue\nsky,1,9\nrose,8,1");
  const { source: _, files: __, ...next } = await workOf(page);
  assert.deepEqual(next, { ...defaults, settings: { ...defaults.settings, k: 3 } });
});

test("a lesson's names and word rules do not reach one's own sentences", async (t) => {
  const page = await openLesson(site, t, 5);
  await button((await figure(page, "sentences")).box, "Open in the lab").click();
  await textBox(page).fill("the stocks fell\nthe stocks rose\nthe bonds fell\nthe bonds rose");
  assert.ok(!(await fitted(page)).columnLabels.includes("the"));
  const { topicNames, wordOptions } = await workOf(page);
  assert.deepEqual([topicNames, wordOptions], [[], {}]);
});

test("numbers typed over a lesson's table are all counted", async (t) => {
  const page = await openLesson(site, t, 9);
  await button(page, "Use the table of lesson 2").click();
  await countsBox(page).selectText();
  await page.keyboard.type("2 1 3\n4 5 6\n7 8 9");
  const counts = () => page.$eval("plsa-lab", ({ lab }) => lab.data?.counts.toArray().join(" "));
  await eventually(counts, "2,1,3 4,5,6 7,8,9");
});

test("a pasted cell, a corrected copy or a vocabulary keeps how the table is read", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await showReading(page);
  await page.getByRole("checkbox", { name: "Transpose" }).check();
  await countsBox(page).evaluate((box) => {
    box.focus();
    box.setSelectionRange(box.value.indexOf("6"), box.value.indexOf("6") + 1);
  });
  await page.keyboard.insertText("600000000");
  assert.deepEqual((await fitted(page)).columnLabels, ["a", "b", "c", "d"]);
  assert.deepEqual((await paste(page, TABLE)).columnLabels, ["a", "b", "c", "d"]);

  await pickFiles(page, "Open a file…", [file("docs.ldac", "2 0:3 1:1\n2 1:2 2:5")]);
  await update(page, { readOptions: { transpose: true } });
  await pickFiles(page, "Add a vocabulary or titles…", [file("vocab.txt", "red\ngreen\nblue")]);
  assert.deepEqual((await fitted(page)).rowLabels, ["red", "green", "blue"]);
});

test("a second choice of column, made while the log is read again, keeps the first", async (t) => {
  const page = await site.open(t);
  await paste(
    page,
    "customer,item,aisle,qty,kg\na,tea,A,2,1\na,nut,B,3,7\nb,tea,A,4,2\nb,tea,A,1,2",
  );
  await showReading(page);
  await page.locator("plsa-reading").evaluate(async (view) => {
    view.lab.sleep();
    view.lab.activity = { kind: "reading" };
    for (const [name, label] of [
      ["Columns", "aisle"],
      ["Weight", "kg"],
    ]) {
      const list = view.shadowRoot.querySelector(`select[aria-label=${name}]`);
      list.selectedIndex = [...list.options].findIndex(({ text }) => text === label);
      list.dispatchEvent(new Event("change"));
      await view.updateComplete;
    }
    view.lab.wake();
  });
  assert.deepEqual((await fitted(page)).columnLabels, ["A", "B"]);
  assert.equal(await page.$eval("plsa-lab", ({ lab }) => lab.data.counts.total), 12);
});

test("a typed start outlives a corrected count, and waits through a change of size", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await button(page, "Step through").click();
  await button(page, "Typed").click();
  const first = page.locator("plsa-step .cell input").first();
  await first.fill("0.75");
  await first.blur();
  await button(page, "Change the data").click();
  await paste(page, TABLE.replace("a,6", "a,7"));
  assert.equal(await first.inputValue(), "0.75");
  await page.getByLabel("Topics (K)").fill("3");
  await page.getByText("The typed start has another size").waitFor();
  await page.getByLabel("Topics (K)").fill("2");
  await eventually(() => first.inputValue(), "0.75");
});

test("Counts and Text each come back to their own work", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await button(page, "Text").click();
  await textBox(page).fill("river boat\nmoney loan");
  await button(page, "Counts").click();
  assert.equal(await countsBox(page).inputValue(), TABLE);
  await button(page, "Text").click();
  assert.equal(await textBox(page).inputValue(), "river boat\nmoney loan");
});
