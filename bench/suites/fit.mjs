// Our maximum-likelihood fit in Chromium beside the native peers' on all cores.
import { least } from "d3-array";
import { loadCorpus, saveForPeers } from "../corpus.mjs";
import { runPeers } from "../peers.mjs";
import { figure, median } from "../report.mjs";
import { timeFit, timePass } from "../timing.mjs";

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  for (const corpus of bench.corpora) {
    const { name, k } = corpus;
    console.error(`Timing ${name} at K = ${k}`);
    const counts = await loadCorpus(bench, corpus);
    const only = bench.peers ? ["--only", bench.peers] : [];
    const args = [await saveForPeers(bench, counts), k, "--seeds", bench.seeds.length, ...only];
    /** @type {import("../peers.mjs").PeerResult[]} */
    const peers = runPeers("peers.py", args);
    const fastest = least(peers, ({ seconds }) => seconds);
    if (!fastest) throw new Error("No peer could be run");

    /** @type {(fit: string, runs: { seconds: number, perplexity: number }[]) => {}} */
    const row = (fit, runs) => {
      const seconds = median(runs.map((run) => run.seconds));
      const perplexity = median(runs.map((run) => run.perplexity));
      return {
        Corpus: `${name}, K = ${k}`,
        Fit: fit,
        Seconds: figure(seconds),
        Perplexity: figure(perplexity, 4),
        "Speed against the fastest peer": `${figure(fastest.seconds / seconds)} x`,
        "Perplexity against it": `${(100 * (perplexity / fastest.perplexity - 1)).toFixed(1)}%`,
      };
    };
    for (const peer of peers) yield row(`${peer.peer}, ${peer.passes} passes`, [peer]);

    // As for the peers, compiling is off the clock.
    await timeFit(bench, counts, { k, maxIterations: 2 });
    const defaults = [];
    const reaching = [];
    for (const seed of bench.seeds) {
      const byDefault = await timeFit(bench, counts, { k, seed, method: "fast" });
      defaults.push(byDefault);
      reaching.push(await timeToReach(bench, counts, { k, seed }, byDefault, fastest.perplexity));
    }
    yield row("ours, to the fastest peer's perplexity", reaching);
    yield row("ours, fast method", defaults);
    const seconds = fastest.passes * (await timePass(bench, counts, k, fastest.passes));
    const textbook = row(`ours, ${fastest.passes} textbook passes`, [{ seconds, perplexity: 0 }]);
    yield { ...textbook, Perplexity: "", "Perplexity against it": "" };
  }
}

/** Times the shortest fit that gets down to `target`. One that never does takes for ever.
 * @param {import("../main.mjs").Bench} bench
 * @param {import("../timing.mjs").Counts} counts
 * @param {{ k: number, seed: number }} options
 * @param {import("../timing.mjs").Timed} byDefault
 * @param {number} target */
async function timeToReach(bench, counts, options, byDefault, target) {
  const exactly = (/** @type {number} */ maxIterations) =>
    timeFit(bench, counts, {
      ...options,
      method: "fast",
      restarts: 1,
      tolerance: 0,
      maxIterations,
    });
  const long = await exactly(byDefault.perplexity <= target ? byDefault.perplexities.length : 300);
  const needed = long.perplexities.findIndex((perplexity) => perplexity <= target);
  return needed < 0 ? { ...long, seconds: Number.POSITIVE_INFINITY } : exactly(needed);
}
