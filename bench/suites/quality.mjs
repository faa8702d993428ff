// How good are the topics? Our default fit beside LDA, NMF and LSA, on texts whose classes are known.
// A file is JSON Lines, gzipped or not, with a `text` and its `category` or `label` on each line.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { group, mean } from "d3-array";
import { loadCorpus, saveForPeers } from "../corpus.mjs";
import { runPeers } from "../peers.mjs";
import { figure } from "../report.mjs";

/** @typedef {import("../main.mjs").Bench} Bench
 * @typedef {{ peer: string, nmi: number, agreement: number, coherence: number, held_out: number, seconds: number }} Scores */

const OURS = "ours";
const PEERS = "lda,nmf,lsa-kmeans";

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  const given = bench.corpora.filter(({ name }) => name !== "generated.ldac");
  if (given.length === 0 || bench.seeds.length < 2)
    throw new Error("The quality suite needs labelled files, and at least two seeds");
  /** @type {Scores[]} */
  const relative = [];
  for (const corpus of given) {
    console.error(`Scoring ${corpus.name}`);
    const { scores, k, suggested, oneTopic } = await score(bench, corpus);
    const lda = scores.find(({ peer }) => peer === "lda");
    for (const own of scores) {
      const ratios = lda && {
        held_out: own.held_out / lda.held_out,
        seconds: own.seconds / lda.seconds,
      };
      const ours = own.peer === OURS && {
        "At K = 1": figure(oneTopic, 4),
        "Suggested K": suggested.join(", "),
      };
      relative.push({ ...own, held_out: Number.NaN, seconds: Number.NaN, ...ratios });
      const absolute = {
        "Held-out perplexity": figure(own.held_out, 4),
        Seconds: figure(own.seconds),
      };
      yield {
        ...row(`${corpus.name}, K = ${k}`, own.peer, relative.slice(-1)),
        ...absolute,
        ...ours,
      };
    }
  }
  for (const [peer, all] of group(relative, ({ peer }) => peer)) yield row("Mean", peer, all);
}

/** Means over `all`, whose perplexities and times are ratios to LDA's. Those of ratios are geometric.
 * @type {(corpus: string, fit: string, all: Scores[]) => Record<string, string>} */
function row(corpus, fit, all) {
  const plain = (/** @type {"nmi" | "agreement" | "coherence"} */ key) =>
    (mean(all, (scores) => scores[key]) ?? Number.NaN).toFixed(3);
  const geometric = (/** @type {"held_out" | "seconds"} */ key) =>
    Math.exp(mean(all, (scores) => Math.log(scores[key])) ?? Number.NaN);
  return {
    Corpus: corpus,
    Fit: fit,
    NMI: plain("nmi"),
    "Between seeds": plain("agreement"),
    Coherence: plain("coherence"),
    "Perplexity against LDA's": figure(geometric("held_out")),
    "Speed against LDA": `${figure(1 / geometric("seconds"))} x`,
  };
}

/** @param {Bench} bench
 * @param {import("../corpus.mjs").Corpus} corpus */
async function score(bench, { name, bytes }) {
  const { plsa, scratch, seeds } = bench;
  const lines = (name.endsWith(".gz") ? gunzipSync(bytes()) : bytes())
    .toString()
    .trim()
    .split("\n");
  const documents = lines.map((line) => JSON.parse(line));
  const classes = documents.map(({ category, label }) => String(category ?? label));
  const k = new Set(classes).size;
  const texts = documents.map(({ text }) => String(text));
  const counts = await plsa.evaluateHandle(({ countWords }, texts) => countWords(texts), texts);
  writeFileSync(join(scratch, "classes.txt"), classes.join("\n"));
  const files = [await saveForPeers(bench, counts), join(scratch, "classes.txt")];

  // The peers' script splits the tokens, and scores every model, ours too.
  const common = [...files, "--seeds", seeds.length];
  const peers = runPeers("quality.py", [
    ...common,
    "--only",
    bench.peers ?? PEERS,
    "--split",
    scratch,
  ]);
  const saved = readFileSync(join(scratch, "train.mtx"));
  const training = await loadCorpus(bench, { name: "training.mtx", k, bytes: () => saved });
  const { runs, suggested } = await plsa.evaluate(fitEachSeed, { training, k, seeds });
  writeFileSync(join(scratch, "ours.json"), runs);
  const [ours] = runPeers("quality.py", [
    ...common,
    "--only",
    "",
    "--ours",
    join(scratch, "ours.json"),
  ]);
  /** @type {Scores[]} */
  const scores = [ours, ...peers];
  return { scores, k, suggested, oneTopic: ours.one_topic };
}

/** Runs in the page.
 * @param {import("../main.mjs").Library} library
 * @param {{ training: import("../corpus.mjs").Counts, k: number, seeds: number[] }} task */
async function fitEachSeed({ fit, suggestK }, { training, k, seeds }) {
  // As for the peers, compiling is off the clock.
  await fit(training, { k, seed: 0 });
  const runs = [];
  const suggested = [];
  for (const seed of seeds) {
    const begun = performance.now();
    const { pzGivenX, pyGivenZ, relevantColumns } = await fit(training, { k, seed });
    const seconds = (performance.now() - begun) / 1000;
    runs.push({
      seconds,
      theta: pzGivenX.toArray(),
      phi: pyGivenZ.toArray(),
      words: relevantColumns,
    });
    suggested.push((await suggestK(training, { seed })).best);
  }
  return { runs: JSON.stringify(runs), suggested };
}
