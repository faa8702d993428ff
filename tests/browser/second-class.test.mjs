// What each lesson of the second class says, against the figure that stands beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { claimsOf, source } from "../support/lessons.mjs";
import { eventually } from "../support/page.mjs";

const site = useSite();
const { FACTS } = await source("messages/lesson-facts.ts");
const { secondClass } = await source("messages/en/second-class.ts");
const lesson = claimsOf(site, secondClass, 11);

const sum = (values) => values.reduce((a, b) => a + b, 0);
const gap = (a, b) => Math.max(...a.flat().map((value, at) => Math.abs(value - b.flat()[at])));
const shares = (row) => row.map((value) => value / sum(row));
const MARKET = 2;

/** The six models, as a figure has fitted them, and the sales a shop. */
async function family(shown, view = "relative") {
  const { counts } = await shown.fit();
  const models = await shown.read(view, ({ fitted, lab }) =>
    !fitted.running && fitted.value?.counts === lab.data.counts ? fitted.value.models : undefined,
  );
  return { ...models, counts, length: sum(counts[0]) };
}

lesson("dice", ["13"], async (open, pin) => {
  const { unigram, mixture, plsa, counts, length } = await family(await open("unigram"));
  pin("40", length);
  pin("5", counts[0].length);
  pin(FACTS.unigramScore, unigram.heldOutPerplexity);
  assert.ok(unigram.fitted.every((row) => gap(row, unigram.fitted[0]) < 1e-9));

  await (await open("mixture")).box.getByText(FACTS.mixtureScore).waitFor();
  pin(FACTS.mixtureScore, mixture.heldOutPerplexity);
  assert.ok(mixture.rows.every((row) => Math.max(...row) > 0.995));
  const foodInHardware = ({ columns: [[tea, cake]] }) => tea + cake;
  assert.ok(mixture.rows[MARKET][0] > 0.995 && foodInHardware(mixture) > 0.09);
  assert.ok(foodInHardware(plsa) < 0.02);
  const misfit = (model) => gap(model.fitted[MARKET], counts[MARKET]);
  assert.ok(misfit(mixture) > misfit(plsa));

  await (await open("plsa")).box.getByText(FACTS.plsaScore).waitFor();
  pin(FACTS.plsaScore, plsa.heldOutPerplexity);
  pin(FACTS.marketHardware, plsa.rows[MARKET][0]);

  const few = await family(await open("fewSales"), "family");
  pin("5", few.length);
  const scores = [few.unigram, few.mixture, few.plsa];
  assert.deepEqual(
    scores.map((model) => Number.isFinite(model.heldOutPerplexity)),
    [true, false, false],
  );
  assert.equal(few.plsa.perplexity, Math.min(...scores.map((model) => model.perplexity)));
});

lesson("matrices", ["1"], async (open, pin) => {
  const shown = await open("lsa");
  const { lsa, nmf, plsa, unigram, counts } = await family(shown);
  assert.ok(gap(shares(lsa.columns[0]), unigram.columns[0]) < 0.05);
  const [tea, cake, , bolt, nut] = lsa.columns[1];
  assert.deepEqual([tea, cake, bolt, nut].map(Math.sign), [1, 1, -1, -1]);
  pin(FACTS.lsaLowest, Math.min(...lsa.fitted.flat()));
  await shown.box.locator(".negative", { hasText: FACTS.lsaLowest }).first().waitFor();

  assert.ok(Math.abs(sum(nmf.fitted.flat()) - sum(counts.flat())) < 1e-6);
  assert.ok(gap(nmf.fitted, plsa.fitted) < 1e-3);
  assert.ok(gap(nmf.columns.map(shares), plsa.columns) < 0.01);
  pin(FACTS.plsaScore, nmf.heldOutPerplexity);

  const six = await open("sixModels");
  pin("40", (await family(six, "family")).length);
  const best = six.box.locator("tr:has(td:nth-child(2) b) th");
  assert.deepEqual(await best.allTextContents(), ["LSA"]);
});

lesson("prior", ["2003"], async (open, pin) => {
  const priorOf = (shown) => shown.read("relative", ({ lab }) => lab.work.relative.prior);
  const parameters = ({ rows, columns }) => [...rows, ...columns].flat();
  const shown = await open("lda");
  const { lda, plsa, length, ...others } = await family(shown);
  pin("5", length);
  pin("0.5", await priorOf(shown));
  pin("0", Math.min(...parameters(plsa)));
  assert.ok(Math.min(...parameters(plsa)) < 1e-6 && Math.min(...parameters(lda)) > 0.02);
  assert.ok(lda.perplexity > plsa.perplexity);
  pin(FACTS.ldaShortScore, lda.heldOutPerplexity);
  for (const rival of [plsa, others.unigram, others.mixture, others.nmf])
    assert.ok(lda.heldOutPerplexity < rival.heldOutPerplexity);

  const scores = await open("priorScores");
  await scores.press("400");
  const plenty = await family(scores, "family");
  pin("400", plenty.length);
  const apart = Math.abs(plenty.lda.heldOutPerplexity - plenty.plsa.heldOutPerplexity);
  pin(FACTS.longGap, Math.ceil(100 * apart) / 100);

  const strong = await open("strongPrior");
  const drowned = (await family(strong)).lda;
  pin("100", await priorOf(strong));
  pin(FACTS.drownedScore, drowned.heldOutPerplexity);
  assert.ok(drowned.columns.flat().every((share) => Math.abs(share - 0.2) < 0.01));
  assert.ok(drowned.rows.flat().every((share) => Math.abs(share - 0.5) < 0.01));
});

lesson("geometry", ["6"], async (open, pin, page) => {
  const drag = await open("dragTopics");
  const { logLikelihood: best, counts } = await drag.fit();
  pin(FACTS.triangleBest, best);
  const { logLikelihoods } = await (await open("segment")).frame("triangle-run");
  assert.ok(logLikelihoods[0] < best - 10 && logLikelihoods.at(-1) > best - 0.1);

  const projection = (shown, view) =>
    shown.read(view, ({ projected }) => !projected.running && projected.value);
  const first = await projection(drag, "triangle-drag");
  const handle = drag.box.getByRole("button", { name: "Move topic 2" });
  await handle.hover();
  const { x, y } = await handle.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 400, y + 160, { steps: 4 });
  await page.mouse.up();
  await drag.box.getByRole("button", { name: "Move topic 1" }).press("ArrowLeft");
  const moved = await projection(drag, "triangle-drag");
  assert.ok(moved.pyGivenZ.every((topic, z) => gap(topic, first.pyGivenZ[z]) > 0.005));
  assert.ok(moved.pyGivenZ.flat().every((share) => share > 0) && moved.logLikelihood < best);
  // The likelihood and the weighted divergences add up to a constant.
  const total = ({ logLikelihood, pyGivenX }) =>
    logLikelihood +
    sum(counts.flatMap((row, x) => row.map((n, y) => n * Math.log(n / sum(row) / pyGivenX[x][y]))));
  assert.ok(Math.abs(total(first) - total(moved)) < 1e-6);

  const map = await open("map");
  const documents = (await map.fit()).counts.length;
  await eventually(() => map.box.locator("circle title").count(), documents);

  const slide = await open("slideTopic");
  const at = async (reach) => {
    await slide.box.getByRole("slider").fill(reach);
    return projection(slide, "triangle-slide");
  };
  const [near, far, inside] = [await at("0"), await at("1"), await at("-1")];
  for (const { logLikelihood } of [near, far]) pin(FACTS.triangleBest, logLikelihood);
  assert.ok(gap(near.pzGivenX, far.pzGivenX) > 0.15 && gap(near.pyGivenZ, far.pyGivenZ) > 0.1);
  assert.ok(inside.logLikelihood < best - 1 && inside.pzGivenX[0][1] > 0.999);
});

lesson("ascent", ["1"], async (open, pin) => {
  const trace = async (name) => {
    const shown = await open(name);
    const read = () => shown.read("ascent", ({ traced }) => !traced.running && traced.value);
    const first = await read();
    await shown.box.getByRole("slider").fill("20");
    return { ...first, visited: (await read()).visited.map(([share]) => share) };
  };
  const summit = (curve) => curve.reduce((a, b) => (b[1] > a[1] ? b : a))[0];
  const [quick, slow] = [await trace("ascent"), await trace("slowAscent")];
  for (const { likelihood, bounds, visited } of [quick, slow]) {
    pin("0.1", visited[0]);
    assert.equal(summit(likelihood), 0.8);
    pin("0.8", summit(likelihood));
    const gaps = likelihood.map(([share, height], at) => [share, bounds[0][at][1] - height]);
    assert.ok(gaps.every(([share, below]) => (share === 0.1 ? Math.abs(below) < 1e-9 : below < 0)));
    assert.ok(Math.abs(summit(bounds[0]) - visited[1]) < 0.005);
  }
  pin(FACTS.firstJump, quick.visited[1]);
  pin(FACTS.slowJump, slow.visited[1]);
  assert.ok(quick.visited[10] - quick.visited[9] < 0.01 && quick.visited[10] > 0.78);
});

lesson("search", ["7"], async (open, pin) => {
  const results = (shown) =>
    shown.read("retrieval", ({ found, lab }) => {
      if (found.running || found.value?.query !== lab.work.foldIn.text) return undefined;
      const { documents } = lab.data;
      return { documents, texts: found.value.byTopics.map((row) => documents[row]) };
    });
  const search = await open("retrieval");
  const { documents, texts } = await results(search);
  pin(FACTS.passages, documents.length);
  const without = texts.filter((text) => !/tuition/i.test(text));
  assert.ok(without.length >= 2 && without.every((text) => /school|college|educat/i.test(text)));
  assert.equal(await search.box.getByText("no word of the query").count(), without.length);

  const unknown = await open("unknownQuery");
  assert.ok(!documents.some((text) => /pedagogy/i.test(text)));
  assert.deepEqual((await results(unknown)).texts, []);
  await unknown.box.getByRole("searchbox").fill("pedagogy teachers");
  assert.match((await results(unknown)).texts[0], /school|college|educat/i);
});

lesson("steering", [], async (open, pin) => {
  /** The leading words of each topic, as many as the figure shows. */
  const leading = ({ phi, words }) =>
    phi.map((topic) =>
      [...topic.keys()]
        .sort((a, b) => topic[b] - topic[a])
        .slice(0, 7)
        .map((y) => words[y].toLowerCase()),
    );
  const soaking = await open("background");
  assert.ok(leading(await soaking.fit()).every((topic) => topic.slice(0, 3).includes("the")));
  const soaked = await soaking.press("0.9");
  for (const mixture of soaked.theta) pin("0.9", mixture.at(-1));
  assert.deepEqual(
    leading(soaked).map((topic) => topic.includes("the")),
    [false, false, false, false, false, true],
  );

  const seeded = await open("seeded");
  assert.ok(
    !leading(await seeded.fit())
      .flat()
      .includes("veterans"),
  );
  for (const [seed, companion] of [
    ["veterans", /military|serve/],
    ["cancer", /research|disease/],
  ]) {
    const [first] = leading(await seeded.press(seed));
    assert.equal(first[0], seed);
    assert.match(first.join(), companion);
  }

  const [mixed] = leading(await (await open("oddSeeds")).fit());
  assert.match(mixed.join(), /weapons/);
  assert.match(mixed.join(), /school|teacher/);
});

test("More settings steers a fit, names an unknown seed, and keeps both over a reload", async (t) => {
  const page = await site.open(t, "#k=3");
  await page.getByText("More settings").click();
  const type = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Tab");
  };
  await type("Seed words", "Tea, cake\n\nscrew");
  await page.getByRole("alert").getByText("not among the columns: screw").waitFor();
  await type("Seed words", "Tea, cake\n\nbolt nut");
  await type("Background share", "0.25");
  const steering = () =>
    page
      .locator("plsa-lab")
      .evaluate(
        ({ lab, model }) =>
          lab.current && [
            model.settings.seedColumns,
            model.pz[2].toFixed(6),
            model.pzGivenY.at(0, 0) > 0.5,
          ],
      );
  const expected = [
    [
      [0, 1],
      [2, 3],
    ],
    "0.250000",
    true,
  ];
  await eventually(steering, expected);
  await page.reload();
  await eventually(steering, expected);
});

test("Explore's map is folded away, and puts each row among its topics", async (t) => {
  const page = await site.open(t, "#k=3");
  const points = page.locator("plsa-map circle:has(title)");
  await page.getByText("Show the rows on a map").waitFor();
  assert.equal(await points.count(), 0);
  await page.getByText("Show the rows on a map").click();
  await eventually(() => points.count(), 5);
  const places = (circles) =>
    circles.evaluateAll((all) => all.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]));
  const corners = await places(page.locator("plsa-map circle[fill=none]"));
  const theta = await page.locator("plsa-lab").evaluate(({ model }) => model.pzGivenX.toArray());
  const expected = theta.map((row) =>
    [0, 1].map((axis) => sum(row.map((share, z) => share * corners[z][axis]))),
  );
  assert.ok(gap(await places(points), expected) < 0.01);
  await points.last().dispatchEvent("click");
  const selection = await page.locator("plsa-lab").evaluate(({ lab }) => lab.work.selection);
  assert.deepEqual(selection, { kind: "row", index: 4 });
});
