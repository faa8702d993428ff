// More workers change no number.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { countWords, fit, foldIn, Pool, readCounts, readDocuments } from "../../dist/plsa.js";
import { bandedTable } from "../support/page.mjs";

const counts = await readCounts(bandedTable(4000, 3000, 12, 40).buffer);
const pools = [new Pool(1), new Pool(3)];
after(() => pools.map((pool) => pool.close()));

/** The result with each pool, and how many pieces helpers handed in. */
async function withEachPool(t, work) {
  const results = [];
  let pieces = 0;
  for (const pool of pools) {
    const enqueue = pool.enqueue.bind(pool);
    t.mock.method(pool, "enqueue", (operation, args, job) => {
      const onPiece = (piece) => {
        pieces++;
        job.onPiece(piece);
      };
      return enqueue(operation, args, job.onPiece ? { ...job, onPiece } : job);
    });
    // A helper may come too late, and most of all one that has only just started.
    do results.push(await work(pool));
    while (pool.size > 1 && pieces === 0 && results.length < 20);
  }
  assert.ok(pieces > 0);
  for (const result of results) assert.deepEqual(result, results[0]);
}

test("the starts of a smoothed fit", (t) =>
  withEachPool(t, (pool) => fit(counts, { k: 12, seed: 5, pool })));

for (const [name, times] of [
  ["state-of-the-union.jsonl", 5],
  ["japanese-news.tsv", 400],
]) {
  test(`the words of ${name}`, async (t) => {
    const { texts } = await readDocuments(readFileSync(`www/examples/data/${name}`, "utf8"));
    const many = Array.from({ length: times }, (_, turn) =>
      texts.map((text) => `<p>${text.slice(turn % 9)}</p>`),
    ).flat();
    await withEachPool(t, (pool) => countWords(many, { phrases: ["health care"], pool }));
  });
}

test("folding in stops when it is aborted", async () => {
  const model = await fit(counts, { k: 40, seed: 1, method: "em", maxIterations: 2 });
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(foldIn(model, counts, options), { code: "cancelled" });
});
