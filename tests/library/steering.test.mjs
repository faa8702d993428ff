import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { countWords, fit, readCounts } from "../../dist/plsa.js";

const speeches = new URL("../../www/examples/data/state-of-the-union.jsonl", import.meta.url);
const passages = readFileSync(speeches, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).text);

test("by the default method, a seed in any form gives a topic on its subject", async () => {
  const counts = await countWords(passages, { maxShare: 0.2 });
  const model = await fit(counts, { k: 6, seed: 1, seedWords: [["Veteran"]], background: 0.3 });
  assert.equal(model.approach.code, "smoothed");
  const leading = model.topColumns[0].slice(0, 8).map((column) => model.columnLabels[column]);
  assert.match(leading.join(), /veteran.*(military|serve)/);
  const rises = model.objectives.slice(1).map((value, at) => value - model.objectives[at]);
  assert.ok(rises.length > 3 && rises.every((rise) => rise >= 0));
  assert.deepEqual((await fit(counts, model.settings)).pyGivenZ, model.pyGivenZ);
});

test("what cannot steer a fit is refused by name", async () => {
  const counts = await readCounts("id,tea,cake\na,3,1\nb,1,4");
  for (const [options, code] of [
    [{ seedWords: [["tea", "milk"]] }, "unknown-seed-words"],
    [{ seedWords: ["tea"] }, "bad-argument"],
    [{ seedWords: [[]] }, "bad-seed-columns"],
    [{ seedColumns: [[-1]] }, "bad-seed-columns"],
    [{ seedWords: [["tea"], ["cake"]], background: 0.5 }, "too-few-topics"],
    [{ background: 90 }, "bad-background"],
    [{ background: "most" }, "bad-background"],
  ])
    await assert.rejects(fit(counts, { k: 2, ...options }), { code });
});
