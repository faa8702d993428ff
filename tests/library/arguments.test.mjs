import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../dist/plsa.js";

const plsa = { ...library };
const { Counts, fit, foldIn, PlsaError, readCounts } = plsa;
const TEXT = "id,tea,cake,bolt\na,60,20,0\nb,30,10,0\nc,0,0,40";
const counts = await readCounts(TEXT);
const model = await fit(counts, { k: 2, seed: 1 });
const file = new File([TEXT], "table.csv");

/** For each function, arguments that work. The last are its options. */
const CALLS = {
  checkStability: [model, counts, { runs: 1 }],
  chooseBeta: [counts, { k: 2 }],
  chooseK: [counts, { ks: [1] }],
  countWords: [["green tea"], {}],
  decodeFile: [file, {}],
  findWords: ["green tea", {}, {}],
  fit: [counts, { k: 2 }],
  foldIn: [model, counts, {}],
  kindOf: [[file], {}],
  readCounts: [TEXT, {}],
  readDocuments: [[file], {}],
  readFiles: [[file], {}],
  readRow: ["tea", counts, {}],
  recommend: [model, counts, {}],
  similarRows: [model, [1, 0], {}],
  stepThrough: [counts, { k: 2 }],
  suggestK: [counts, {}],
  topicFlows: [counts, model, model, {}],
  traceTempering: [counts, { k: 2, beta: 0.9 }],
};
const WRONG = [
  undefined,
  null,
  7,
  "tea",
  true,
  {},
  [],
  [null],
  [[1, 2]],
  () => {},
  file,
  counts,
  model,
];

test("every asynchronous function is tried here", () => {
  const names = Object.keys(plsa).filter((name) => plsa[name].constructor.name === "AsyncFunction");
  assert.deepEqual(names, Object.keys(CALLS));
});

for (const [name, good] of Object.entries(CALLS)) {
  test(`whatever ${name} is given, a failure is a PlsaError that blames no bug`, async () => {
    await plsa[name](...good);
    for (const place of good.keys()) {
      for (const [index, wrong] of WRONG.entries()) {
        await plsa[name](...good.with(place, wrong)).catch((error) => {
          const isClear = error instanceof PlsaError && error.code !== "engine-stopped";
          assert.ok(isClear, `argument ${place}, value ${index}: ${error.stack}`);
        });
      }
    }
    const options = [{ signal: new AbortController() }, { onProgress: true }, { pool: 2 }];
    for (const wrong of options) {
      const call = plsa[name](...good.with(-1, { ...good.at(-1), ...wrong }));
      await assert.rejects(call, { name: "PlsaError", code: "bad-argument" });
    }
  });
}

test("what a listener throws is the call's failure, and the next call works", async () => {
  const onProgress = () => assert.fail("mine");
  await assert.rejects(foldIn(model, counts, { onProgress }), /mine/);
  assert.equal((await foldIn(model, counts)).rows, 3);
});

test("counts can be made from labels and numbers", async () => {
  const made = Counts.fromArray([[4, 0, 4]], { columnLabels: ["bolt", "rope", "tea"] });
  assert.deepEqual([made.total, made.rowLabels], [8, ["1"]]);
  assert.ok(Math.abs((await foldIn(model, made)).at(0, 0) - 0.5) < 1e-6);
  for (const columnLabels of [["a"], ["a", "a"], "ab"]) {
    assert.throws(() => Counts.fromArray([[1, 2]], { columnLabels }), { code: "bad-argument" });
  }
});
