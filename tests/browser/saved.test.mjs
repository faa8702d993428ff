// Links and project files of every format so far, which every later release must open. Beside each
// project, a JSON file holds its link, and the state and model that the page had when both were made.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted } from "../support/host.mjs";
import { shared, stateOf } from "../support/sharing.mjs";

const site = useSite();
const folder = new URL("../fixtures/saved/", import.meta.url);
const names = readdirSync(folder).flatMap((file) => /.*(?=\.plsa$)/.exec(file) ?? []);
assert.ok(names.length >= 2);

async function assertState(page, expected) {
  const state = await stateOf(page);
  for (const slice of Object.keys(expected)) assert.deepEqual(state[slice], expected[slice], slice);
}

for (const name of names) {
  const { link, state, model } = JSON.parse(readFileSync(new URL(`${name}.json`, folder)));

  test(`the link ${name} gives its state, and its numbers or a notice that they differ`, async (t) => {
    const page = await site.open(t, link);
    const { logLikelihood } = await fitted(page);
    await assertState(page, state);
    const differs = Math.abs(logLikelihood / model.logLikelihood - 1) > 2e-9;
    assert.equal(await page.locator("plsa-announcement").count(), Number(differs));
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
    await page.waitForFunction(() => document.querySelector("plsa-lab").lab.previous);
    assert.deepEqual(await fitted(page), model);
    await assertState(page, state);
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
