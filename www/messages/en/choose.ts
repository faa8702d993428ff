// Choosing K, and judging a model.

import type { SelectError, Verdict } from "#wasm/select";
import { area, codedArea, type Wording } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

export const choose = area("choose", {
  sweep: "Choose K",
  candidatesTitle: "how many topics to read",
  suggesting: "Trying values of K…",
  fittingCandidates: "Fitting the candidates…",
  runSuggestion: "Suggest a K",
  suggested: "suggested",
  isOpen: (k: number) => `K = ${k} is open`,
  bases: {
    "no-structure": (k: number) =>
      `Use K = ${k}: no topics were found. With more, the rest of a row does not predict its hidden cells any better.`,
    clear: (k: number) =>
      `Use K = ${k}: fewer topics predict hidden counts worse, and more predict them no better.`,
    balance: (k: number) =>
      `Start with K = ${k}: it best balances prediction, stability and coherence against the number of topics to read.`,
  },
  chooseByWords:
    "Texts have themes within themes, so no K is the one right answer: take the candidate whose words answer your question.",
  chooseByColumns:
    "This table has structure at more than one scale: take the candidate whose groups of columns you can put to use.",
  lumps: "The counts come in lumps, as quantities or money do. That has been allowed for.",
  splitsTitle: "How topics split as K grows",
  splitsNote:
    "A bar is a topic, as tall as its share P(z). A band joins two topics that hold the same rows. Faint links are left out.",
  scores: "Held-out curves, AIC, BIC and tempering",
  sweepHeading: "Scores by K",
  sweepTitle: "how many topics the data can support",
  mode: "Score",
  heldOutMode: "Held-out",
  classicMode: "Classic",
  values: "Values of K",
  automatic: "Automatic",
  range: "Range",
  list: "List",
  from: "from",
  to: "to",
  step: "step",
  runSweep: "Run the sweep",
  useClassic: "Run the classic sweep instead",
  further: "Try larger K",
  scored: (done: number, all: number) => (all > 0 ? `${done} of ${all} done.` : "Starting…"),
  timeLeft: (seconds: number) =>
    seconds < 90 ? `About ${seconds} s left.` : `About ${Math.round(seconds / 60)} min left.`,
  partial: "The sweep was cancelled, so this rests on the values that were finished.",
  kAxis: "topics (K)",
  heldOutAxis: "Held-out perplexity (lower is better)",
  criteriaAxis: "Penalised fit (lower is better)",
  trainingAxis: "Training log-likelihood (cannot choose K)",
  heldOutNote:
    "Each K is fitted to nine tenths of the counts, at its best β, and scored on the rest. A K whose bar reaches down to the lowest score is within noise of it.",
  classicNote:
    "Each K is fitted to all the counts by plain maximum likelihood. AIC and BIC charge for every parameter, and on sparse data BIC charges too much.",
  clickNote: "Click a K to open its model.",
  open: (k: number) => `Open K = ${k}`,
  opened: (k: number) => `K = ${k} is open.`,
  explore: "See it in Explore",
  table: "Scores and top words of each K",
  download: "Download as CSV",
  perplexity: "Held-out perplexity",
  standardError: "Standard error",
  excess: "Above lowest",
  noise: "Noise",
  training: "Training log-likelihood",
  seconds: "Seconds",
  topWords: "Top words",

  tempering: "Tempered EM",
  temperingTitle: (k: number) => `how β holds back overfitting at K = ${k}`,
  bestBeta: "Best on held-out counts",
  useBeta: "Fit with this β",
  runTempering: "Draw the curves",
  tracing: "Fitting…",
  trainingPerplexity: "Training perplexity",
  trainingPerplexityAxis: "Training perplexity (lower fits closer)",
  temperingResult: (beta: number, tempered: number, plain: number) =>
    beta < 1
      ? `Held-out perplexity ends at ${amount(tempered)} with β = ${beta}, and at ${amount(plain)} with plain EM.`
      : `β = 1 is plain EM. Its held-out perplexity ends at ${amount(plain)}.`,
  temperingNote:
    "Below β = 1, what rises at every iteration is the tempered objective Σ n(x,y) ln Σ (P(z|x) P(y|z))ᵝ, which favours softer assignments. The likelihood itself may fall.",

  stability: "Stability",
  stabilityTitle: (k: number) => `which topics come back at K = ${k}`,
  otherSeeds: "Other seeds",
  runStability: "Fit again from other seeds",
  refitted: (done: number, all: number) => `${done} of ${all} runs done.`,
  stabilityResult: (always: number, mostly: number, topics: number, runs: number) =>
    always === topics
      ? `Every topic came back in all ${plural(runs, "run")}.`
      : `Of ${plural(topics, "topic")}, ${always} came back in all ${plural(runs, "run")} and ${mostly} more in most of them.${always + mostly < topics ? " Read less into the rest: they depend on the seed." : ""}`,
  topic: "Topic",
  similarity: "Similarity",
  meanSimilarity: "Mean similarity over the runs",
  returns: "Came back",
  outOf: (part: number, all: number) => `${part} of ${all}`,
  seed: "Seed",
  run: "run",
  runsAxis: "Log-likelihood of each run",
  thisModel: "this model",
  stabilityNote: (threshold: number) =>
    `Each run's topics are paired one to one with this model's, and each dot is one pair. A topic has come back if the pair's similarity is at least ${threshold}; unrelated topics score near 0.`,
});

const selectWording: Wording<SelectError | Verdict> = {
  "fractional-count": ({ line, column }) =>
    `Held-out scores set aside a tenth of the tokens, so they need whole counts, and row ${line}, column ${column} is not one. Weights have no tokens, and rounding them would make the answer depend on their unit. Use the raw counts.`,
  "too-many-tokens": ({ limit }) =>
    `Held-out scores need counts that add up to at most ${amount(limit)}.`,
  "too-few-tokens": () =>
    "There are too few counts to hold any out: a held-out token can only be predicted if its column occurs in training too.",
  "bad-ks": ({ limit }) => `Give at least one value of K, each from 1 to ${amount(limit)}.`,
  "mismatched-topics": () => "The model was not fitted to a table with these columns.",
  "bad-mixture": ({ k }) =>
    `The mixture needs ${plural(k, "number")}, none negative and not all zero.`,
  "bad-runs": ({ limit }) => `The number of runs must be a whole number from 1 to ${limit}.`,

  "best-k": ({ k }) =>
    `Use K = ${k}: it is the smallest K that predicts held-out data within noise of the best.`,
  "no-structure": () =>
    "Use K = 1: no topics were found, since none of the larger K predicts held-out data better than the column totals do.",
  "still-falling": ({ k }) =>
    `Predictions of held-out data were still improving at K = ${k}, the largest tried. That is usual for real data, and far fewer topics may read better.`,
  lumps: ({ k, favoured }) =>
    `Use K = ${k}. The scores favour K = ${favoured} only because the counts come in lumps: with whole cells hidden, more topics predict no better.`,
  "slowly-falling": ({ k, last }) =>
    `Use K = ${k}: it is the smallest K within noise of the best, though the score was still creeping down at K = ${last}, the largest tried.`,
  "already-level": ({ k }) =>
    `Use K = ${k} or fewer: the smallest K tried already predicts held-out data within noise of the best.`,
  "cannot-decide": ({ k, lowest }) =>
    `The data cannot decide between K = ${k} and K = ${lowest}: the larger scores better, but by no more than chance could give.`,
  "too-little-data": ({ tokens }) =>
    `The data cannot decide: nothing beats K = 1, but ${plural(tokens, "held-out token")} could hardly show it if something did.`,
  "only-one-k": ({ k }) => `Only K = ${k} was scored, so there is nothing to compare it with.`,
  "lowest-criteria": ({ bic, aic, last }) =>
    `${bic === aic ? `BIC and AIC are both lowest at K = ${bic}` : `BIC is lowest at K = ${bic}, and AIC at K = ${aic}`}${aic === last ? ", the largest K tried" : ""}.`,
  "criteria-of-weights": () =>
    "These weights are not whole counts, so AIC and BIC change with their unit and cannot choose K: look for the bend in the log-likelihood.",
};

export const selectProblems = codedArea("selectProblems", selectWording);
