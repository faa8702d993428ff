// `chooseK` in Chromium beside the fastest peer's fits, at K = 3, 13, ... up to the corpus's K.
import { extent, range, sum } from "d3-array";
import { loadCorpus, saveForPeers } from "../corpus.mjs";
import { runPeers } from "../peers.mjs";
import { figure } from "../report.mjs";

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  for (const corpus of bench.corpora) {
    const ks = range(3, Math.max(3, corpus.k) + 1, 10);
    console.error(`Sweeping ${corpus.name} at ${ks.length} values of K`);
    const counts = await loadCorpus(bench, corpus);
    const ours = await bench.plsa.evaluate(sweepBothWays, { counts, ks });
    /** @type {{ seconds: number, perplexity: number }[]} */
    const peer = runPeers("sweep.py", [await saveForPeers(bench, counts), ...ks]);
    const peerSeconds = sum(peer, ({ seconds }) => seconds);
    const changes = peer.map(
      ({ perplexity }, at) => Number(ours.perplexities[at]) / perplexity - 1,
    );

    /** @type {(sweep: string, seconds: number) => {}} */
    const row = (sweep, seconds) => ({
      Corpus: `${corpus.name}, K = 3 to ${ks.at(-1)}`,
      Sweep: sweep,
      Seconds: figure(seconds),
      "Speed against the peer": `${figure(peerSeconds / seconds)} x`,
    });
    const span = extent(changes).map((change) => `${(100 * Number(change)).toFixed(1)}%`);
    yield row("enstop-blocks, 100 passes a fit", peerSeconds);
    yield { ...row("ours, classic", ours.classic), "Perplexity against it": span.join(" to ") };
    yield row("ours, held-out", ours.heldOut);
  }
}

/** Runs in the page. Gives each mode's seconds, and the perplexity of each classic fit.
 * @param {import("../main.mjs").Library} library
 * @param {{ counts: import("../corpus.mjs").Counts, ks: number[] }} sweep */
async function sweepBothWays({ chooseK, fit }, { counts, ks }) {
  // As for the peer, compiling is off the clock.
  await chooseK(counts, { ks: [2, 3] });
  const begun = performance.now();
  const { results } = await chooseK(counts, { ks, seed: 1, mode: "classic" });
  const between = performance.now();
  await chooseK(counts, { ks, seed: 1 });
  const heldOut = (performance.now() - between) / 1000;
  // One fit's perplexity and log-likelihood turn any other log-likelihood into a perplexity.
  const known = await fit(counts, { k: 1 });
  const perplexities = results.map(
    ({ logLikelihood }) =>
      known.perplexity * Math.exp((known.logLikelihood - logLikelihood) / counts.total),
  );
  return { classic: (between - begun) / 1000, heldOut, perplexities };
}
