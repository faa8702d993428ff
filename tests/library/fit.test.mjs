import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fit, Pool, readCounts } from "../../dist/plsa.js";
import { bandedTable } from "../support/page.mjs";

const cases = JSON.parse(readFileSync(new URL("../fixtures/fits.json", import.meta.url)));
const { counts } = cases["five-by-four"];

function assertClose(actual, expected) {
  const [found, wanted] = [[actual].flat(2), [expected].flat(2)];
  assert.equal(found.length, wanted.length);
  const close = found.every((value, index) => Math.abs(value - wanted[index]) < 1e-3);
  assert.ok(close, `${found} is not ${wanted}`);
}

for (const [name, known] of Object.entries(cases)) {
  test(`the defaults reach the known fit of ${name}`, async () => {
    const model = await fit(known.counts, { k: known.k, seed: 7 });
    assertClose(model.logLikelihood, known.logLikelihood);
    assert.equal(model.logLikelihoods.at(-1), model.logLikelihood);
    assert.equal(model.logLikelihoods.length, model.iterations + 1);
    assert.deepEqual([model.converged, model.stop], [true, "relative"]);
    if (!known.pz) return;
    assertClose(model.pz, known.pz);
    for (const table of ["pxGivenZ", "pyGivenZ", "pzGivenX", "pzGivenY"]) {
      assertClose(model[table].toArray(), known[table]);
    }
  });
}

test("a model carries the orders that views need", async () => {
  const table = [...cases.blocks.counts, [0, 0, 0, 0]].map((row) => [0, ...row]);
  const model = await fit(table, { k: 2, seed: 1 });
  assert.deepEqual([model.emptyRows, model.emptyColumns], [[4], [0]]);
  assert.deepEqual([...model.rowOrder], [2, 3, 0, 1, 4]);
  assert.deepEqual([...model.columnOrder], [3, 4, 1, 2, 0]);
  assert.deepEqual(model.topColumns[1], [1, 2]);
  assert.deepEqual(model.rowLabels, ["1", "2", "3", "4", "5"]);
});

test("a drawn seed is reported, and repeats the fit", async () => {
  const [model, other] = [await fit(counts, { k: 3 }), await fit(counts, { k: 3 })];
  assert.notEqual(model.seed, other.seed);
  assert.deepEqual(await fit(counts, { k: 3, seed: model.seed }), model);
});

test("the number of workers changes nothing", async () => {
  const options = { k: 3, restarts: 7, maxIterations: 5 };
  const model = await fit(counts, { ...options, pool: new Pool(3) });
  for (const size of [1, 2, 8]) {
    const pool = new Pool(size);
    assert.deepEqual(await fit(counts, { ...options, seed: model.seed, pool }), model);
  }
});

test("a model's own settings repeat it where its starts had only a trial", async () => {
  const cell = (x, y) => (x * x * 7 + y * y * 13 + x * y * x) % 23;
  const table = Array.from({ length: 40 }, (_, x) =>
    Array.from({ length: 40 }, (_, y) => cell(x, y)),
  );
  for (const seed of [1, 2, 3]) {
    const model = await fit(table, { k: 8, seed });
    assert.ok(model.restarts > 1);
    const again = { k: 8, seed, restarts: model.restarts, pool: new Pool(3) };
    assert.deepEqual(await fit(table, again), model);
  }
});

test("model.settings repeats any fit", async () => {
  const start = await fit(counts, { k: 3, maxIterations: 1 });
  const kinds = [
    {},
    { method: "em", restarts: 3, maxIterations: 7 },
    { beta: "auto", tolerance: 1e-4 },
    { beta: 0.9, absoluteTolerance: 0.5, seed: null },
    { start, maxIterations: 2 },
  ];
  for (const options of kinds) {
    const model = await fit(counts, { k: 3, ...options });
    assert.deepEqual(await fit(counts, structuredClone(model.settings)), model);
  }
});

test("a start keeps its order, and 20 iterations plus 30 equal 50", async () => {
  const start = {
    pzGivenX: counts.map((_, row) => (row < 2 ? [0.6, 0.4] : [0.4, 0.6])),
    pyGivenZ: [
      [1, 1, 1, 1],
      [1, 1, 1, 1],
    ],
  };
  const options = { k: 2, method: "em", tolerance: 0 };
  const twenty = await fit(counts, { ...options, start, maxIterations: 20 });
  const continued = await fit(counts, { ...options, start: twenty, maxIterations: 30 });
  const fifty = await fit(counts, { ...options, start, maxIterations: 50 });
  assert.deepEqual([fifty.iterations, fifty.converged, fifty.stop], [50, false, "limit"]);
  assertClose(fifty.pz, cases["five-by-four"].pz.toReversed());
  assert.ok(Math.abs(continued.logLikelihood - fifty.logLikelihood) < 1e-10);
});

test("bad settings get a code and a sentence", async () => {
  const bad = [
    ...[0, 2.5, -1, Number.NaN, "2", 1001, undefined].map((k) => [{ k }, "bad-k"]),
    ...[-1, 0.5, 2 ** 32].map((seed) => [{ seed }, "bad-seed"]),
    ...[0, 1.5, 1e9].map((restarts) => [{ restarts }, "bad-restarts"]),
    ...[0, 1.1, "hot"].map((beta) => [{ beta }, "bad-beta"]),
    [{ method: "slow" }, "bad-method"],
    [{ maxIterations: -1 }, "bad-max-iterations"],
    [{ tolerance: Number.NaN }, "bad-tolerance"],
    [{ absoluteTolerance: -1 }, "bad-absolute-tolerance"],
    [{ start: {} }, "bad-start-shape"],
    [{ start: { pzGivenX: [[1], [1, 2]], pyGivenZ: [] } }, "bad-start-shape"],
  ];
  for (const [options, code] of bad) {
    await assert.rejects(fit(counts, { k: 2, ...options }), { code, message: /\.$/ });
  }
  await assert.rejects(fit(counts), { code: "bad-k" });
});

test("bad counts get a code and a position", async () => {
  await assert.rejects(fit([[1, -2]], { k: 1 }), { code: "negative-count", line: 1, column: 2 });
  await assert.rejects(fit([[1], [1 / 0]], { k: 1 }), { code: "count-not-finite", line: 2 });
  await assert.rejects(fit([[0, 0]], { k: 1 }), { code: "all-zero" });
});

test("a fit reports progress and can be cancelled", async () => {
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) && controller.abort();
  const endless = { k: 2, tolerance: 0, maxIterations: 1e6, restarts: 1000 };
  const fitting = fit(counts, { ...endless, onProgress, signal: controller.signal });
  await assert.rejects(fitting, { code: "cancelled" });
  assert.deepEqual([reports[0].start, reports[0].starts], [1, 1000]);
  assert.ok(reports[0].iteration > 0 && reports[0].logLikelihood < 0);
  assert.equal((await fit(counts, { k: 2 })).k, 2);
});

test("a large fit also reports what comes before its first iteration", async () => {
  const counts = await readCounts(bandedTable(2000, 1000, 10, 70).buffer);
  const stages = new Set();
  const onPreparation = ({ stage, passes, fraction }) =>
    stages.add(passes >= 1 || (fraction >= 0 && fraction < 1) ? stage : "out of range");
  const onProgress = ({ logLikelihood }) => stages.add(logLikelihood < 0 ? "em" : "not a score");
  await fit(counts, {
    k: 100,
    seed: 1,
    beta: "auto",
    maxIterations: 30,
    tolerance: 0,
    onPreparation,
    onProgress,
  });
  assert.deepEqual([...stages], ["beta", "start", "em"]);
});
