import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { bandedTable, countsBox, fitted, openFiles, topicsField } from "../support/page.mjs";

const site = useSite();

test("500 refits pile up no workers, nodes, listeners or heap", async (t) => {
  const page = await site.open(t);
  const devtools = await page.context().newCDPSession(page);
  async function after(refits) {
    await page.evaluate(async (count) => {
      const element = document.querySelector("plsa-lab");
      for (let refit = 1; refit <= count; refit++) {
        const text = `id,a,b,c\nx,${refit},2,0\ny,1,${count - refit},3\nz,0,1,7`;
        element.lab.update({
          source: { text, files: [] },
          settings: { k: 2 + (refit % 2), seed: refit },
        });
        await new Promise((resolve) =>
          element.addEventListener("plsa-fit", resolve, { once: true }),
        );
      }
    }, refits);
    await page.waitForTimeout(500);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { workers: page.workers().length, nodes, jsEventListeners, usedSize };
  }
  await fitted(page);
  const [early, late] = [await after(100), await after(400)];
  const allowed = { workers: 1, nodes: 100, jsEventListeners: 20, usedSize: 1_000_000 };
  for (const [what, growth] of Object.entries(allowed)) {
    assert.ok(late[what] <= early[what] + growth, `${what}: ${early[what]}, then ${late[what]}`);
  }
});

test("cancelling at any moment of reading or fitting loses nothing", async (t) => {
  const page = await site.open(t);
  await openFiles(page, bandedTable(4000, 2000, 8, 60));
  await topicsField(page).fill("8");
  const expected = await fitted(page);
  await page.evaluate(async () => {
    const { lab } = document.querySelector("plsa-lab");
    for (const delay of [0, 1, 2, 5, 10, 20, 40, 80, 160]) {
      lab.update({ readOptions: {} });
      await new Promise((resolve) => setTimeout(resolve, delay));
      lab.cancel();
    }
  });
  await page.getByRole("button", { name: "Fit again" }).click();
  assert.deepEqual(await fitted(page), expected);
});

test("the page works where storage is full", async (t) => {
  const page = await site.open(t);
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.reload();
  await countsBox(page).fill("1 0\n0 1");
  assert.ok(Math.abs((await fitted(page)).logLikelihood - 2 * Math.log(0.5)) < 1e-6);
  await page.getByText("would not keep your work").waitFor();
});

test("a browser whose language is no valid tag still loads every part", async (t) => {
  for (const language of ["C", "en-US@posix"]) {
    const page = await site.open(t);
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "language", { value }),
      language,
    );
    await page.reload();
    await page.getByRole("button", { name: "Step through" }).click();
    await page.getByRole("button", { name: "E-step", exact: true }).waitFor();
  }
});
