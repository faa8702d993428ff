import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  checkStability,
  chooseBeta,
  chooseK,
  explain,
  fit,
  foldIn,
  Pool,
  readCounts,
  similarRows,
  suggestK,
} from "../../dist/plsa.js";
import { bandedTable } from "../support/page.mjs";

const cases = JSON.parse(readFileSync(new URL("../fixtures/fits.json", import.meta.url)));
const small = cases["five-by-four"].counts;
const blocks = await readCounts(
  "id,tea,cake,bolt,nut,oil\na,6,2,0,0,0\nb,3,1,0,0,0\nc,0,0,2,2,0\nd,0,0,5,5,0\ne,0,0,0,0,0",
);
const rounded = (rows) => rows.map((row) => row.map((value) => Number(value.toFixed(4))));
const timeless = (sweep) => ({
  ...sweep,
  results: sweep.results.map(({ seconds: _, ...rest }) => rest),
});

/** 300 rows of 150 tokens over 400 columns, drawn from `k` topics. */
function planted(k) {
  let state = 1234 + k;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const peaked = (size) => {
    let sum = 0;
    return Array.from({ length: size }, () => (sum += random() ** 10));
  };
  const draw = (sums) => {
    const point = random() * sums.at(-1);
    return sums.findIndex((sum) => sum >= point);
  };
  const topics = Array.from({ length: k }, () => peaked(400));
  return Array.from({ length: 300 }, () => {
    const [mixture, row] = [peaked(k), new Array(400).fill(0)];
    for (let token = 0; token < 150; token++) row[draw(topics[draw(mixture)])]++;
    return row;
  });
}

for (const k of [1, 4, 7]) {
  test(`the default sweep finds ${k} planted topics`, async () => {
    const { best, verdict, results, complete } = await chooseK(planted(k), { seed: k });
    assert.deepEqual([best, results[0].k, complete], [k, 1, true]);
    assert.match(explain(verdict), new RegExp(`^Use K = ${k}:`));
    for (const { logLikelihood, heldOutPerplexity, seconds } of results) {
      assert.ok(logLikelihood < 0 && heldOutPerplexity > 1 && seconds > 0);
    }
  });
}

test("suggestK counts planted topics, and neither it nor chooseK is fooled by lumps", async () => {
  const found = await suggestK(planted(5));
  assert.deepEqual([found.best, found.basis, found.candidates.length], [5, "clear", 3]);
  assert.deepEqual(await suggestK(planted(5), { seed: found.seed }), found);
  const lumps = planted(1).map((row) => row.map((count) => 5 * count));
  assert.equal((await suggestK(lumps, { seed: 1 })).best, 1);
  const { best, verdict } = await chooseK(lumps, { ks: [1, 2, 8], seed: 1 });
  assert.deepEqual([best, verdict], [1, { code: "lumps", k: 1, favoured: 8 }]);
  await assert.rejects(suggestK(small, { seed: -1 }), { code: "bad-seed" });
});

test("a smoothed model repeats from its settings, and folds its own rows in as it fitted them", async () => {
  const counts = planted(3).slice(0, 80);
  const model = await fit(counts, { k: 3, tolerance: 1e-13 });
  assert.match(explain(model.approach), /smoothed/);
  assert.deepEqual(await fit(counts, { ...model.settings, pool: new Pool(3) }), model);
  const { data } = await foldIn(model, counts);
  assert.ok(data.every((share, at) => Math.abs(share - model.pzGivenX.data[at]) < 1e-4));
});

test("a K's score depends on the seed, and not on the workers or the other values of K", async () => {
  const first = timeless(await chooseK(small, { ks: [3, 1, 2, 2], pool: new Pool(1) }));
  const { seed } = first;
  assert.deepEqual(
    timeless(await chooseK(small, { ks: [1, 2, 3], seed, pool: new Pool(3) })),
    first,
  );
  const score = async (seed) =>
    (await chooseK(small, { ks: [2], seed })).results[0].heldOutPerplexity;
  assert.equal(await score(seed), first.results[1].heldOutPerplexity);
  assert.notEqual(await score(1), await score(2));
});

test("a classic result is the fit that its recipe gives", async () => {
  const { best, results } = await chooseK(small, { mode: "classic", seed: 3 });
  assert.equal(best, 2);
  for (const { recipe, logLikelihood } of results) {
    assert.equal((await fit(small, recipe)).logLikelihood, logLikelihood);
  }
});

test("a cancelled sweep rejects, or keeps what is done", async (t) => {
  // With one worker, the values of K end in their order.
  const pool = new Pool(1);
  t.after(() => pool.close());
  const cancelled = (keepPartial) => {
    const controller = new AbortController();
    const onProgress = ({ results }) => results.length === 2 && controller.abort();
    const { signal } = controller;
    return chooseK(planted(3), { ks: [1, 2, 50, 60], keepPartial, onProgress, signal, pool });
  };
  await assert.rejects(cancelled(false), { code: "cancelled" });
  const { results, complete, best } = await cancelled(true);
  assert.deepEqual([results.map(({ k }) => k), complete, best], [[1, 2], false, 2]);
});

test("bad requests get a code and a sentence", async () => {
  const weights = [
    [1, 2.5],
    [3, 1],
  ];
  const bad = [
    [small, { ks: [] }, "bad-ks"],
    ...[0, 1.5, "2", 1001, null].map((k) => [small, { ks: [1, k] }, "bad-k"]),
    [small, { seed: -1 }, "bad-seed"],
    [[[0, 0]], {}, "all-zero"],
    [cases.identity.counts, {}, "too-few-tokens"],
    [weights, {}, "fractional-count"],
  ];
  for (const [counts, options, code] of bad) {
    await assert.rejects(chooseK(counts, options), { code, message: /\.$/ });
  }
  await assert.rejects(fit(weights, { k: 2, beta: "auto" }), { line: 1, column: 2 });
  assert.equal((await chooseK(weights, { mode: "classic" })).verdict.code, "criteria-of-weights");
});

test('beta "auto" fits all the tokens at the chosen beta, and its seed repeats it', async () => {
  const model = await fit(small, { k: 2, beta: "auto" });
  const { beta, seed } = await chooseBeta(small, { k: 2, seed: model.seed });
  assert.deepEqual(await fit(small, { k: 2, beta, seed }), model);
  assert.ok((await fit(small, { k: 2, beta: "auto", seed: 1 })).beta < 1);
});

test("planted topics come back from every seed, and spare ones do not", async () => {
  const counts = planted(3);
  const returns = async (k) => {
    const { topics, runs } = await checkStability(await fit(counts, { k, seed: 1 }), counts, {
      runs: 3,
    });
    assert.deepEqual(
      runs.map(({ seed }) => seed),
      [2, 3, 4],
    );
    return topics.map((topic) => topic.returns);
  };
  assert.deepEqual(await returns(3), [3, 3, 3]);
  assert.ok((await returns(12)).some((count) => count < 3));
});

test("a check of stability takes the model's own settings", async () => {
  const settings = { k: 2, method: "em", restarts: 2, maxIterations: 3 };
  const { runs } = await checkStability(await fit(small, { ...settings, seed: 1 }), small);
  assert.equal(runs[0].logLikelihood, (await fit(small, { ...settings, seed: 2 })).logLikelihood);
});

test("new rows match by label or position, and unknown columns are ignored", async () => {
  const model = await fit(blocks, { k: 2, seed: 1 });
  const before = structuredClone(model);
  const rows = await readCounts("id,zebra,bolt,oil,tea\nmixed,1,1,0,2\nlost,4,0,7,0");
  const found = await foldIn(model, rows);
  assert.deepEqual(rounded(found.toArray()), rounded([[1 / 3, 2 / 3], model.pz]));
  assert.deepEqual([found.unknownColumns, found.emptyRows], [["zebra", "oil"], [1]]);
  assert.deepEqual(await foldIn(model, rows), found);
  assert.deepEqual(structuredClone(model), before);
  assert.deepEqual(rounded((await foldIn(model, [[2, 0, 1, 0, 0]])).toArray()), [[0.3333, 0.6667]]);
  assert.deepEqual((await foldIn(model, [[0, 0, 0, 0, 0]])).toArray(), [model.pz]);
  await assert.rejects(foldIn(model, [[1, 2]]), { code: "other-columns", expected: 5 });
  await assert.rejects(foldIn(model, [[1, -2, 0, 0, 0]]), { code: "negative-count", column: 2 });
  await assert.rejects(foldIn({}, [[1]]), { code: "bad-argument" });
});

for (const beta of [1, 0.8]) {
  test(`folding the fitted rows in at beta ${beta} gives their own mixtures`, async () => {
    const model = await fit(small, { k: 2, seed: 1, beta });
    const { data } = await foldIn(model, small);
    assert.ok(data.every((share, at) => Math.abs(share - model.pzGivenX.data[at]) < 1e-3));
  });
}

test("similar rows come by shared mixture, without empty or excluded rows", async () => {
  const model = await fit(blocks, { k: 2, seed: 1 });
  const found = await similarRows(model, [1, 3], { exclude: [0, 2] });
  assert.deepEqual(rounded(found.map(({ row, similarity }) => [row, similarity])), [
    [1, 0.75],
    [3, 0.25],
  ]);
  assert.equal((await similarRows(model, [1, 3], { limit: 1 })).length, 1);
  await assert.rejects(similarRows(model, [1, 0, 0]), { code: "bad-mixture" });
});

test("the classic sweep takes the starts of a plain fit, not the many of a smoothed one", async () => {
  const counts = await readCounts(bandedTable(2000, 2000, 5, 40).buffer);
  const { results } = await chooseK(counts, { ks: [20], seed: 1, mode: "classic" });
  const plain = await fit(counts, { k: 20, method: "fast", maxIterations: 0 });
  assert.deepEqual([results[0].recipe.restarts, plain.restarts], [1, 1]);
});
