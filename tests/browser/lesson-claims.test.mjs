// What each lesson says, against the figure that stands beside it.
import assert from "node:assert/strict";
import { useSite } from "../support/browser.mjs";
import { claimsOf, numerals, source } from "../support/lessons.mjs";

const site = useSite();
const { FACTS } = await source("messages/lesson-facts.ts");
const { prose } = await source("messages/en/lessons.ts");

const lesson = claimsOf(site, prose, 1);

const sum = (values) => values.reduce((a, b) => a + b, 0);
const gap = (a, b) => Math.max(...a.flat().map((value, at) => Math.abs(value - b.flat()[at])));
const gains = (values) => values.slice(1).map((value, at) => value - values[at]);
const largest = (values) => values.indexOf(Math.max(...values));
/** For each topic, the share of the shops' first two items: tea and cake. */
const food = (phi) => phi.map(([tea, cake]) => tea + cake);

/** The largest error in a probability, with the two topics in their better order. */
function recoveryError({ theta, phi, drawn: { from } }) {
  const truth = [...from.pzGivenX, ...from.pyGivenZ];
  const swapped = [...theta.map((row) => row.toReversed()), ...phi.toReversed()];
  return Math.min(gap(truth, [...theta, ...phi]), gap(truth, swapped));
}

lesson("story", ["1999"], async (open, pin) => {
  const shops = await (await open("shops")).fit();
  pin(FACTS.sales, sum(shops.counts.flat()));
  assert.deepEqual([shops.counts.length, shops.words.length], [5, 4]);
  assert.deepEqual(food(shops.phi).map(Math.round), [0, 1]);
  assert.ok(shops.theta.every((row) => Math.max(...row) > 0.9));

  const { drawn, words } = await (await open("dice")).fit();
  assert.deepEqual(food(drawn.from.pyGivenZ).map(Math.round), [0, 1], "food keeps its colour");
  const bags = drawn.topics.filter((_, token) => words[drawn.columns[token]] === "bag");
  assert.equal(new Set(bags).size, 2);

  const recovery = await open("recovery");
  const few = await recovery.fit();
  pin("12", sum(few.counts[0]));
  assert.ok(recoveryError(few) > 0.1);
  const many = await recovery.press("1200");
  pin("1200", sum(many.counts[0]));
  pin(FACTS.recoveryError, Math.ceil(100 * recoveryError(many)) / 100);

  const sameMix = await open("sameMix");
  const [first, second] = [await sameMix.fit(), await sameMix.press("Draw again")];
  for (const { counts, phi, drawn } of [first, second]) {
    pin("1200", sum(counts[0]));
    assert.ok(drawn.from.pzGivenX.flat().every((share) => share === 0.5));
    assert.ok(food(phi).every((share) => share > 0.15 && share < 0.65));
  }
  assert.ok(Math.min(gap(first.phi, second.phi), gap(first.phi, second.phi.toReversed())) > 0.02);
});

lesson("byHand", ["1", "2"], async (open, pin) => {
  const { before, observed } = await (await open("eStep")).frame("step");
  const [[first, second], [[firstTea], [secondTea]]] = [before.pzGivenX[0], before.pyGivenZ];
  for (const [text, value] of [
    ["0.6", first],
    ["0.6", firstTea],
    ["0.4", second],
    ["0.3", secondTea],
    [FACTS.teaFirst, first * firstTea],
    [FACTS.teaSecond, second * secondTea],
    [FACTS.cafeTeaShare, before.responsibilities[0][0][0]],
    [FACTS.garageTeaShare, before.responsibilities[1][0][0]],
    ["8", observed[0][0]],
    ["6", before.pieces[0][0][0]],
    ["2", before.pieces[0][0][1]],
  ])
    pin(text, value);

  const { now, sums, logLikelihoods } = await (await open("mStep")).frame("step");
  pin("7", sums.rows[0][0]);
  pin("10", sums.rowTotals[0]);
  pin("15", sums.topics[0]);
  pin("8", sums.columns[0][0]);
  pin(FACTS.cafeMix, now.pzGivenX[0][0]);
  pin(FACTS.teaInFirst, now.pyGivenZ[0][0]);
  pin(FACTS.handBefore, logLikelihoods[0]);
  pin(FACTS.handAfter, logLikelihoods[1]);

  const zero = await open("zero");
  const end = (await zero.frame("traces")).now;
  pin("50", (await zero.fit()).step.iteration);
  pin("0", end.pyGivenZ[0][0]);
  assert.equal(end.pyGivenZ[0][0], 0);
  assert.ok(end.pyGivenZ[1][0] > 0.7 && end.pzGivenX[0][1] > 0.99);
});

lesson("climb", ["1", "10", "100"], async (open, pin) => {
  const { logLikelihoods, lowerBounds, references } = await (await open("bound")).frame("climb");
  for (const [at, bound] of lowerBounds.entries())
    assert.ok(logLikelihoods[at] < bound && bound < logLikelihoods[at + 1]);
  assert.equal(lowerBounds.length, 6);
  pin(FACTS.saturated, references.saturated);

  const tolerance = await open("tolerance");
  const [loose, tight] = [await tolerance.fit(), await tolerance.press("1e-10")];
  pin(FACTS.looseIterations, loose.iterations);
  pin(FACTS.tightIterations, tight.iterations);
  pin(FACTS.best, tight.logLikelihood);
  assert.ok(gap(loose.theta, tight.theta) < 0.1);

  const plateau = await open("plateau");
  const run = await plateau.frame("climb");
  for (const [at, text] of FACTS.plateauGains.entries()) pin(text, gains(run.logLikelihoods)[at]);
  pin(FACTS.plateauClimb, (await plateau.fit()).logLikelihood - run.logLikelihoods[4]);
  pin(FACTS.plateauLeap, Math.max(...gains(run.logLikelihoods)));
  assert.ok(Math.abs(run.logLikelihoods[4] - references.oneTopic) < 1);
  assert.ok(food(run.now.pyGivenZ).every((share) => share > 0.3 && share < 0.5));
});

lesson("starts", ["2"], async (open, pin) => {
  const uniform = await open("uniform");
  const twins = await uniform.frame("climb");
  assert.deepEqual(twins.now.pyGivenZ[0], twins.now.pyGivenZ[1]);
  pin(FACTS.oneTopic, twins.logLikelihoods.at(-1));
  pin(FACTS.oneTopic, twins.references.oneTopic);
  pin("0.01", (await uniform.press("Nudged")).step.typed.pzGivenX[0][1] - 0.5);
  assert.deepEqual(food((await uniform.frame("climb")).now.pyGivenZ).map(Math.round), [0, 1]);

  const identity = await open("identity");
  const [best, stalled] = [await identity.fit(), await identity.press("3")];
  pin("1", best.settings.seed);
  pin("3", stalled.settings.seed);
  pin(FACTS.identityBest, best.logLikelihood);
  pin(FACTS.identityBest, 6 * Math.log(1 / 6));
  pin(FACTS.identityStall, stalled.logLikelihood);
  assert.ok(best.converged && stalled.converged);
  // Six rows lead with five topics, and six topics with five words.
  for (const table of [stalled.theta, stalled.phi])
    assert.equal(new Set(table.map(largest)).size, 5);

  const swap = await open("swap");
  const one = (await swap.frame("traces")).now.pyGivenZ;
  await swap.press("2");
  const other = (await swap.frame("traces")).now.pyGivenZ;
  assert.equal(largest(food(one)), 1);
  assert.ok(gap(one, other.toReversed()) < 0.02);

  const chart = (await open("manyStarts")).box.getByRole("img");
  const ends = numerals(await chart.getAttribute("aria-label"));
  const [top, reached, lower, stuck] = ends;
  assert.deepEqual([top, lower, ends.length], [FACTS.identityBest, FACTS.identityStall, 4]);
  pin(FACTS.stalledStarts, Number(stuck));
  pin("20", Number(reached) + Number(stuck));
});

lesson("meanings", [], async (open, pin) => {
  const { byColumn, phi, words, counts } = await (await open("virus")).fit();
  const virus = words.indexOf("virus");
  assert.deepEqual([counts.length, words.length], [8, 9]);
  assert.equal(byColumn.filter((shares) => Math.max(...shares) > 0.999).length, 8);
  for (const share of byColumn[virus]) pin(FACTS.virusShare, share);
  assert.ok(Math.abs(phi[0][virus] - phi[1][virus]) < 0.02);

  const marks = async (name, count) => {
    const found = (await open(name)).box.locator("mark", { hasText: "virus" });
    await found.nth(count - 1).waitFor();
    return found.evaluateAll((all) => all.map(({ title }) => title.split(/: .* = /)));
  };
  const topics = (await marks("sentences", 4)).map(([topic]) => topic);
  assert.deepEqual(topics, ["Medicine", "Medicine", "Computing", "Computing"]);
  const all = await marks("twins", 6);
  assert.deepEqual(
    all.slice(0, 4).map(([topic]) => topic),
    topics,
  );
  assert.deepEqual(all[4], all[5]);
  assert.ok(Number(all[5][1]) < 0.55);
});

lesson("overfit", ["1"], async (open, pin) => {
  const curves = (shown) => shown.read("tempering", (view) => view.task.value);
  const heldOut = await open("heldOut");
  const { counts, settings } = await heldOut.fit();
  pin("80", counts.length);
  pin("50", sum(counts[0]));
  pin("12", settings.k);
  const { plain } = await curves(heldOut);
  assert.ok(gains(plain.training).every((change) => change < 0));
  const rise = ({ heldOut }) => heldOut.at(-1) / Math.min(...heldOut);
  assert.ok(rise(plain) > 1.5);
  await heldOut.press("4");
  const trueK = await heldOut.read("tempering", ({ task }) => !task.running && task.value?.plain);
  assert.ok(rise(trueK) > 1.02 && rise(trueK) < rise(plain), `${rise(trueK)}`);

  const tempering = await open("tempered");
  const { tempered } = await curves(tempering);
  assert.ok(tempered.training.at(-1) > plain.training.at(-1));
  assert.ok(tempered.heldOut.at(-1) < Math.min(...plain.heldOut));
  await tempering.box.getByRole("slider").fill("0.5");
  const melted = await tempering.read(
    "tempering",
    ({ task }) => task.value?.beta === 0.5 && task.value.tempered.heldOut.at(-1),
  );

  const sweep = await open("sweep");
  const { best, results } = await sweep.read("sweep", (view) => view.task.value);
  pin(FACTS.plantedTopics, best);
  assert.ok(Math.abs(melted / results[0].heldOutPerplexity - 1) < 0.02, "as good as one topic");
  assert.ok(gains(results.slice(0, best).map((it) => it.heldOutPerplexity)).every((it) => it < 0));
  await sweep.press("Classic");
  const classic = await sweep.read("sweep", ({ task }) => task.value?.results[0].bic && task.value);
  assert.ok(gains(classic.results.map((it) => it.logLikelihood)).every((gain) => gain > 0));

  const longer = await open("longer");
  const length = sum((await longer.fit()).counts[0]);
  pin("5000", length);
  pin("100", length / sum(counts[0]));
  const calm = (await curves(longer)).plain.heldOut;
  assert.ok(calm.at(-1) < 1.01 * Math.min(...calm));
});

lesson("beyond", ["5"], async (open, pin) => {
  const medical = async ({ box }) =>
    Number(await box.locator(".mixture li", { hasText: "Medicine" }).locator("b").textContent());
  const foldIn = await open("foldIn");
  pin(FACTS.foldedShare, await medical(foldIn));
  assert.match(await foldIn.box.locator(".unknown").textContent(), /malaria/);

  const { now, observed } = await (await open("factors")).frame("factors");
  assert.ok(sum(now.residuals.flat().map(Math.abs)) < 0.15 * sum(observed.flat()));

  const lone = await open("loneWord");
  assert.equal(await medical(lone), 1);
  await lone.press("20");
  pin("20", (await lone.box.getByRole("textbox").inputValue()).split(" ").length);
  assert.equal(await medical(lone), 1);
});
