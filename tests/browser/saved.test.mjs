// Links, project files and autosaved work of every format so far, which every later release must open. Beside each
// project, a JSON file holds its link, and the state and model that the page had when both were made.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted } from "../support/host.mjs";
import { openEarlier, shared, workOf } from "../support/sharing.mjs";

const site = useSite();
const folder = new URL("../fixtures/saved/", import.meta.url);
const names = readdirSync(folder).flatMap((file) => /.*(?=\.plsa$)/.exec(file) ?? []);
assert.ok(names.length >= 2);

/** Every setting that was stored has its stored value. */
async function assertWork(page, expected) {
  const work = await workOf(page);
  for (const [name, value] of Object.entries(expected)) {
    const isSlice = value?.constructor === Object;
    assert.deepEqual(work[name], isSlice ? { ...work[name], ...value } : value, name);
  }
}

/** Where the settings of format 1 now stand. */
function workFromState(state) {
  const { counts, text, input, example: _, files: contents, ...slices } = state;
  const { text: typed, files, ...textSlices } = (input === "text" ? text : counts) ?? {};
  if (input === "text") delete slices.readOptions;
  const source = files && { files, text: files.length > 0 ? "" : typed };
  return { ...slices, ...textSlices, ...(source && { source }), input, files: contents };
}

for (const name of names) {
  const { link, state, work, model } = JSON.parse(readFileSync(new URL(`${name}.json`, folder)));
  const expected = work ?? workFromState(state);

  test(`the link ${name} gives its state, and its numbers or a notice that they differ`, async (t) => {
    const page = await site.open(t, link);
    const { logLikelihood } = await fitted(page);
    await assertWork(page, expected);
    const differs = Math.abs(logLikelihood / model.logLikelihood - 1) > 2e-9;
    assert.equal(await page.getByText("The log-likelihood was").count(), Number(differs));
  });

  test(`the project ${name}, dropped on the page, gives its state and its very model`, async (t) => {
    const page = await site.open(t);
    await fitted(page);
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "saved.plsa"));
        return transfer;
      },
      [...readFileSync(new URL(`${name}.plsa`, folder))],
    );
    await page.dispatchEvent("h1", "drop", { dataTransfer });
    await page.waitForFunction(() => !document.querySelector("plsa-lab").lab.work.source.example);
    assert.deepEqual(await fitted(page), model);
    await assertWork(page, expected);
  });
}

test("a link from a release that fitted differently says so", async (t) => {
  const page = await site.open(t);
  await fitted(page);
  await page.$eval("plsa-lab", ({ model }) =>
    Object.assign(model, { revision: 0, logLikelihood: -600.5 }),
  );
  const link = await shared(page);
  const other = await site.open(t, link.slice(site.url.length));
  await other.getByText(/method has changed.* was −600\.5, and is now −597\.579/).waitFor();
});

/** A page of the site's origin, in a browser that has this stored. */
async function openWith(t, stored) {
  const page = await site.open(t, "licenses.txt");
  await page.evaluate(async (json) => {
    const revive = (_, part) => (part?.$ === "file" ? new File([part.text], part.name) : part);
    const stored = JSON.parse(json, revive);
    Object.assign(localStorage, stored.localStorage);
    const opening = indexedDB.open("plsa-lab");
    opening.onupgradeneeded = () => opening.result.createObjectStore("works");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("works", "readwrite");
    for (const [key, slice] of stored.works) transaction.objectStore("works").put(slice, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, JSON.stringify(stored));
  return page;
}

test("work that 0.2.0 autosaved opens whole", async (t) => {
  const { stored, work } = JSON.parse(readFileSync(new URL("2-autosave.json", folder)));
  const page = await openWith(t, stored);
  await page.goto(site.url);
  assert.deepEqual((await fitted(page)).rowLabels, ["ann", "bo", "cy"]);
  await assertWork(page, work);
});

test("work that 0.1.0 autosaved opens whole, with the sources that it kept out of sight", async (t) => {
  const { stored, seen } = JSON.parse(readFileSync(new URL("1-autosave.json", folder)));
  const page = await openWith(t, stored);
  const [colours, rivers] = seen;
  const assertOpens = async ({ state, model }) => {
    assert.deepEqual(await fitted(page), model);
    await assertWork(page, workFromState(state));
  };
  await page.goto(site.url);
  await assertOpens(rivers);
  await openEarlier(page, "colours.csv");
  await assertOpens(colours);
  // Once it has been written in the present format, too.
  await page.getByRole("button", { name: "Choose K" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Explore", exact: true }).first().click();
  await assertOpens(colours);
  for (const [title, rows] of [
    ["id,left,behind", ["r", "s"]],
    ["id,typed,hidden", ["p", "q"]],
  ]) {
    await openEarlier(page, title);
    assert.deepEqual((await fitted(page)).rowLabels, rows);
  }
});
