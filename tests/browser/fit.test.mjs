import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../dist/plsa.js";
import { useSite } from "../support/browser.mjs";

const site = useSite();

/** Runs in Node and, as text, in the page. */
async function fits({ fit, Pool }, workers) {
  const cell = (x, y) => Math.floor((9 * ((x * x * 7 + y * y * 13 + x * y) % 29) ** 3) / 29 ** 3);
  const counts = Array.from({ length: 40 }, (_, x) =>
    Array.from({ length: 31 }, (_, y) => cell(x, y)),
  );
  const pool = new Pool(workers);
  const results = [];
  for (const options of [{}, { restarts: 5 }, { restarts: 4, method: "em", beta: 0.9 }]) {
    const model = await fit(counts, { k: 7, seed: 3, maxIterations: 80, pool, ...options });
    results.push([model.logLikelihoods, model.pzGivenX.toArray(), model.pyGivenZ.toArray()]);
  }
  pool.close();
  return results;
}

test("a seed gives Node's numbers to the last bit, with any number of workers", async (t) => {
  const page = await site.open(t);
  const inNode = await fits(library, 1);
  for (const workers of [1, 3]) {
    const script = `import("${site.url}plsa.js").then((plsa) => (${fits})(plsa, ${workers}))`;
    assert.deepEqual(await page.evaluate(script), inNode);
  }
});
