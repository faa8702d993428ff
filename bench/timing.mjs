// The public `fit` in Chromium, timed from call to result.
import { medianOver } from "./report.mjs";

/** @typedef {import("./main.mjs").Bench} Bench
 * @typedef {import("playwright-core").JSHandle<import("./corpus.mjs").Counts>} Counts
 * @typedef {import("../www/library/index.ts").FitOptions} Options
 * @typedef {{ seconds: number, perplexity: number, perplexities: number[] }} Timed */

/** `perplexities` has one for each iteration, from 0.
 * @type {(bench: Bench, counts: Counts, options: Options) => Promise<Timed>} */
export function timeFit({ plsa }, counts, options) {
  return plsa.evaluate(
    async ({ fit }, { counts, json }) => {
      const options = JSON.parse(json);
      const begun = performance.now();
      const { perplexity, logLikelihood, logLikelihoods } = await fit(counts, options);
      const seconds = (performance.now() - begun) / 1000;
      const perplexities = logLikelihoods.map(
        (then) => perplexity * Math.exp((logLikelihood - then) / counts.total),
      );
      return { seconds, perplexity, perplexities };
    },
    { counts, json: JSON.stringify(options) },
  );
}

/** Seconds for one textbook pass, with the call's fixed costs shared among `passes` of them.
 * @type {(bench: Bench, counts: Counts, k: number, passes: number) => Promise<number>} */
export function timePass(bench, counts, k, passes) {
  /** @type {Options} */
  const options = { k, method: "em", restarts: 1, tolerance: 0, maxIterations: passes };
  const time = async (/** @type {number} */ seed) =>
    (await timeFit(bench, counts, { ...options, seed })).seconds / passes;
  return medianOver(bench.seeds, time);
}
