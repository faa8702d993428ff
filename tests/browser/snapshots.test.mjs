// The exported figures, mark for mark. After a change that is meant, look at the new files:
//
//   UPDATE_SNAPSHOTS=1 node --test tests/browser/snapshots.test.mjs
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted } from "../support/page.mjs";
import { downloaded, openDialog, paste, update } from "../support/sharing.mjs";

const site = useSite();
const TABLE = `shop,tea,cake,bolt,nut,area
cafe,20,23,1,4,town
bakery,25,19,3,0,town
garage,2,1,31,28,port
depot,0,1,22,17,port
kiosk,9,7,8,5,town`;

/** Rounded, and with a line a mark, so that a difference can be read. */
const tidy = (svg) =>
  svg
    .replace(/\d+\.\d{3,}(e-\d+)?/g, (number) => Number(Number(number).toFixed(2)))
    .replace(/>\s*<(?!tspan|\/)/g, ">\n<");

for (const [tab, least] of [
  ["explore", 4],
  ["step", 1],
]) {
  test(`the figures of the tab "${tab}" are as they were`, async (t) => {
    const page = await site.open(t);
    await paste(page, TABLE);
    await update(page, {
      tab,
      settings: { k: 2, seed: 1, method: "em", restarts: 1, maxIterations: 20 },
      groups: { column: "area" },
      step: { iteration: 2 },
    });
    await page
      .locator(tab === "step" ? "plsa-traces svg" : "plsa-groups svg")
      .first()
      .waitFor();
    await fitted(page);
    const dialog = await openDialog(page, "Export");
    const buttons = await dialog.getByRole("button", { name: /SVG/ }).all();
    assert.ok(buttons.length >= least);
    for (const button of buttons) {
      const { name, buffer } = await downloaded(dialog, await button.getAttribute("aria-label"));
      const path = `tests/fixtures/figures/${tab}-${name}`;
      if (process.env.UPDATE_SNAPSHOTS) writeFileSync(path, tidy(buffer.toString()));
      assert.equal(tidy(buffer.toString()), readFileSync(path, "utf8"), name);
    }
  });
}
