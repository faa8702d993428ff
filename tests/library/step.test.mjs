import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fit, stepThrough } from "../../dist/plsa.js";

const fits = JSON.parse(readFileSync(new URL("../fixtures/fits.json", import.meta.url)));
const { counts } = fits["five-by-four"];

const sum = (values) => values.reduce((total, value) => total + value, 0);
const times = (length, value) => Array.from({ length }, (_, index) => value(index));
const scaled = (values) => values.map((value) => value / sum(values));

function near(actual, expected, what = "") {
  if (Array.isArray(expected)) {
    assert.equal(actual.length, expected.length, what);
    for (const [index, value] of expected.entries()) near(actual[index], value, what);
  } else {
    const close = Math.abs(actual - expected) <= 1e-9 * (1 + Math.abs(expected));
    assert.ok(close, `${what}: ${actual} is not ${expected}`);
  }
}

function generator(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function sparseTable(random, rows, columns) {
  const count = (x, y) => (x === y || random() < 0.5 ? Math.ceil(random() * 9) : 0);
  return times(rows, (x) => times(columns, (y) => count(x, y)));
}

/** The symmetric form as a textbook gives it: dense, and with every responsibility stored. */
function textbook(table, from) {
  const perCell = (value) => table.map((row, x) => row.map((n, y) => value(n, x, y)));
  const joint = ({ pz, pxGivenZ, pyGivenZ }, x, y) =>
    pz.map((share, z) => share * pxGivenZ[z][x] * pyGivenZ[z][y]);
  const q = perCell((_, x, y) => scaled(joint(from, x, y)));
  const pieces = perCell((n, x, y) => q[x][y].map((share) => n * share));
  const perTopic = (value) => from.pz.map((_, z) => value(z));
  const rows = pieces.map((row) => perTopic((z) => sum(row.map((cell) => cell[z]))));
  const columns = table[0].map((_, y) => perTopic((z) => sum(pieces.map((row) => row[y][z]))));
  const topics = perTopic((z) => sum(rows.map((row) => row[z])));
  const next = {
    pz: scaled(topics),
    pxGivenZ: perTopic((z) => scaled(rows.map((row) => row[z]))),
    pyGivenZ: perTopic((z) => scaled(columns.map((column) => column[z]))),
  };
  const overCounts = (term) => sum(perCell((n, x, y) => (n ? n * term(x, y) : 0)).flat());
  const bound = (at) =>
    overCounts((x, y) => sum(joint(at, x, y).map((p, z) => q[x][y][z] * Math.log(p / q[x][y][z]))));
  return {
    q,
    pieces,
    sums: { rows, columns, topics },
    next,
    fitted: perCell((_, x, y) => sum(table.flat()) * sum(joint(from, x, y))),
    logLikelihood: overCounts((x, y) => Math.log(sum(joint(from, x, y)))),
    bounds: [bound(from), bound(next)],
  };
}

test("every number agrees with the textbook, from typed symmetric starts", async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const random = generator(seed * 7919);
    const [rows, columns, k] = [2 + (seed % 4), 5 + (seed % 3), 1 + (seed % 5)];
    const table = sparseTable(random, rows, columns);
    table[0].fill(1);
    const shares = (length) => scaled(times(length, () => 0.05 + random()));
    let at = {
      pz: shares(k),
      pxGivenZ: times(k, () => shares(rows)),
      pyGivenZ: times(k, () => shares(columns)),
    };
    const run = await stepThrough(table, { k, start: at });
    await run.advance(5);
    for (let iteration = 1; iteration <= 5; iteration++) {
      const expected = textbook(table, at);
      const { observed, before, sums, after } = await run.iteration(iteration);
      assert.deepEqual(observed, table);
      for (const name of Object.keys(at)) {
        near(before[name], at[name], name);
        near(after[name], expected.next[name], name);
      }
      for (const [name, value] of Object.entries(expected.sums)) near(sums[name], value, name);
      near(after.pzGivenX, expected.sums.rows.map(scaled), "theta");
      near(before.responsibilities, expected.q, "responsibilities");
      near(before.pieces, expected.pieces, "pieces");
      near(before.fitted, expected.fitted, "fitted");
      const residuals = table.map((row, x) => row.map((n, y) => n - expected.fitted[x][y]));
      near(before.residuals, residuals, "residuals");
      near(run.logLikelihoods[iteration - 1], expected.logLikelihood, "likelihood");
      near([run.logLikelihoods[iteration - 1], run.lowerBounds[iteration - 1]], expected.bounds);
      assert.ok([sums.rowsOutside, sums.columnsOutside].flat(2).every((rest) => rest === 0));
      at = expected.next;
    }
  }
});

test("a random start is that of fit, to the last bit", async () => {
  const run = await stepThrough(counts, { k: 3, seed: 7 });
  await run.advance(15);
  const settings = { method: "em", restarts: 1, maxIterations: 15, tolerance: 0 };
  const model = await fit(counts, { k: 3, seed: 7, ...settings });
  assert.deepEqual(run.logLikelihoods, model.logLikelihoods);
});

test("20 iterations and 30 more equal 50, with any memory and in any order of looking", async () => {
  const table = sparseTable(generator(5), 30, 40);
  const whole = await stepThrough(table, { k: 4, seed: 3 });
  const checkpoint = whole.bytes;
  await whole.advance(50);
  for (const room of [0, 5, 9, 1000]) {
    const parts = await stepThrough(table, { k: 4, seed: 3, memory: room * checkpoint });
    await parts.advance(20);
    await Promise.all([parts.traceRow(29), parts.traceTopic(3, [0, 7, 39])]);
    await Promise.all([parts.advance(11), parts.advance(19)]);
    assert.deepEqual(parts.logLikelihoods, whole.logLikelihoods);
    assert.deepEqual(parts.lowerBounds, whole.lowerBounds);
    for (const iteration of [50, 3, 37, 38, 1, 21, 50, 60]) {
      const look = (run) => run.iteration(iteration, run.handful);
      assert.deepEqual(await look(parts), await look(whole));
      assert.ok(parts.bytes <= Math.max(room, 3) * checkpoint);
    }
    assert.deepEqual(await parts.traceRow(29), await whole.traceRow(29));
    assert.deepEqual(await parts.traceTopic(3, [39, 0]), await whole.traceTopic(3, [39, 0]));
    assert.deepEqual(await parts.traceRow(1), await whole.traceRow(1));
  }
});

test("traces start at iteration 0 and grow with the run", async () => {
  const run = await stepThrough(counts, { k: 2, seed: 1 });
  assert.deepEqual(await run.traceRow(2), [(await run.iteration(1)).before.pzGivenX[2]]);
  await run.advance(4);
  const { after } = await run.iteration(4);
  assert.deepEqual((await run.traceRow(2))[4], after.pzGivenX[2]);
  assert.deepEqual((await run.traceTopic(1, [0, 1, 2, 3])).slice(4), [after.pyGivenZ[1]]);
});

test("a window has the whole table's numbers, and says what lies outside it", async () => {
  const run = await stepThrough(sparseTable(generator(11), 14, 17), { k: 3, seed: 2 });
  const [rows, columns] = [[9, 2], run.handful.columns];
  const [whole, part] = [await run.iteration(4), await run.iteration(4, { rows, columns })];
  assert.equal(columns.length, 6);
  assert.deepEqual(part.before.pieces[0][1], whole.before.pieces[9][columns[1]]);
  assert.deepEqual(part.sums.rows[1], whole.sums.rows[2]);
  const outside = (chosen, values) => sum(values.filter((_, index) => !chosen.includes(index)));
  const { pieces } = whole.before;
  const ofTopic = (cells) => cells.map((cell) => cell[2]);
  near(part.sums.rowsOutside[0][2], outside(columns, ofTopic(pieces[9])));
  near(part.sums.columnsOutside[0][2], outside(rows, ofTopic(pieces.map((r) => r[columns[0]]))));
  near(part.sums.topicsOutside[2], outside(rows, ofTopic(whole.sums.rows)));
  const falling = whole.after.pyGivenZ[1].toSorted((a, b) => b - a);
  assert.deepEqual(part.after.leadingShares[1], falling.slice(0, 8));
});

test("a uniform start stays on the K = 1 line, and nothing passes the saturated one", async () => {
  const stuck = await stepThrough(counts, { k: 2, start: "uniform" });
  await stuck.advance(200);
  const { oneTopic, saturated } = stuck.references;
  assert.equal(oneTopic.toFixed(6), fits["five-by-four-k1"].logLikelihood.toFixed(6));
  near(stuck.logLikelihoods[200], oneTopic);
  near(saturated, sum(counts.flat().map((n) => (n ? n * Math.log(n / 240) : 0))));
  const rich = await stepThrough(counts, { k: 10, seed: 1 });
  await rich.advance(3000);
  assert.ok(rich.logLikelihoods.every((value) => value <= saturated + 1e-9));
  assert.ok(rich.logLikelihoods[3000] > saturated - 0.01);
});

test("empty rows, empty columns, exact zeros and an unused topic stay finite", async () => {
  const table = [
    [6, 0, 0],
    [0, 0, 0],
    [0, 0, 5],
  ];
  const start = {
    pzGivenX: times(3, (x) => [2 - x, x, 0]),
    pyGivenZ: times(3, (z) => [z === 1 ? 0 : 1, 1, z]),
  };
  const run = await stepThrough(table, { k: 3, start });
  await run.advance(500);
  const seen = [run.logLikelihoods, run.lowerBounds, await run.iteration(1)];
  assert.doesNotMatch(JSON.stringify([seen, await run.iteration(500)]), /null/);
});

test("mistakes get a code, and a cancelled advance changes nothing", async () => {
  const begin = (options) => stepThrough(counts, { k: 1, ...options });
  const symmetric = (pxGivenZ) => ({ start: { pz: [1], pxGivenZ, pyGivenZ: [[1, 1, 1, 1]] } });
  const run = await begin();
  for (const [code, attempt] of [
    ["bad-k", () => begin({ k: 0, start: "uniform" })],
    ["unknown-start", () => begin({ start: "flat" })],
    ["bad-symmetric-start", () => begin(symmetric([[1, 1]]))],
    ["bad-start-value", () => begin(symmetric([[1, 1, -1, 1, 1]]))],
    ["impossible-start", () => begin(symmetric([[1, 1, 0, 1, 1]]))],
    ["bad-iteration", () => run.iteration(0)],
    ["bad-iteration", () => run.advance(10_001)],
    ["bad-window", () => run.iteration(1, { rows: [5] })],
    ["bad-window", () => run.iteration(1, { columns: [1, 1] })],
    ["bad-window", () => run.traceTopic(1, [0])],
    ["cancelled", () => run.advance(5, { signal: AbortSignal.abort() })],
  ])
    await assert.rejects(attempt, { code });
  await run.advance(2);
  assert.equal((await run.traceRow(0)).length, 3);
});
