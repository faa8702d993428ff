import assert from "node:assert/strict";
import { test } from "node:test";
import { fit, foldIn, readCounts, recommend } from "../../dist/plsa.js";

const counts = await readCounts(
  "id,tea,cake,jam,bolt,nut\na,6,2,3,0,0\nb,3,0,0,0,0\nc,0,0,0,4,4\nd,0,1,0,5,0\ne,0,0,0,0,0",
);
const model = await fit(counts, { k: 2, seed: 1 });

test("each row gets its unseen columns by P(y|x), with the topic behind each", async () => {
  const mixtures = await foldIn(model, counts);
  const lists = await recommend(model, counts, { limit: 2 });
  for (const [x, row] of counts.toArray().entries()) {
    const all = row.map((count, column) => {
      const parts = model.pz.map((_, z) => mixtures.at(x, z) * model.pyGivenZ.at(z, column));
      const probability = count > 0 ? 0 : parts[0] + parts[1];
      return { column, probability, topic: parts.indexOf(Math.max(...parts)) };
    });
    const possible = all.filter(({ probability }) => probability > 0);
    assert.deepEqual(lists[x], possible.sort((a, b) => b.probability - a.probability).slice(0, 2));
  }
  assert.deepEqual([lists[1][0].column, lists[3][0].column], [2, 4]);
});

test("a new basket matches by label, and bad arguments are refused", async () => {
  const [[first]] = await recommend(model, await readCounts("id,kite,jam,tea\nnew,1,1,1"));
  assert.equal(model.columnLabels[first.column], "cake");
  for (const options of [{ limit: -1 }, { mixtures: model.pyGivenZ }]) {
    await assert.rejects(recommend(model, counts, options), { code: "bad-argument" });
  }
});
