// What the embed script carries: fitting, the main views and stepping through EM.

import type { Approach, FitError, FitNotice, SettingError, StepError } from "#wasm/core";
import type { EngineProblem } from "../../engine/protocol.ts";
import type { SeedProblem } from "../../library/seed-words.ts";
import { area, codedArea, type Wording } from "../catalogue.ts";
import { amount, many, plural, significant } from "../format.ts";

/** What one row and one column of the data are called. */
export interface Nouns {
  row: string;
  column: string;
}

export const common = area("common", {
  topic: (number: number) => `Topic ${number}`,
  iteration: "iteration",
  logLikelihood: "log-likelihood",
  cancel: "Cancel",
  close: "Close",
  tryAgain: "Try again",
  undo: "Undo",
  noData: "no data",
  downloading: "Downloading…",
  cancelled: "Cancelled.",
  working: "Working…",
  embed: "Embed",
});

export const controls = area("controls", {
  counts: "Counts",
  placeholder: "Paste a table of counts, or drop a file here",
  openFile: "Open a file…",
  addFile: "Add a vocabulary or titles…",
  removeFiles: "Back to the text box",
  pasted: "pasted.txt",
  replaced: "Your earlier input was replaced.",
  showPlace: "Show me",
  lastGood: "The figures show the last good result.",
  topics: "Topics (K)",
  fewer: "One topic fewer",
  more: "One topic more",
  moreSettings: "More settings",
  seed: "Seed",
  newSeed: "New",
  method: "Method",
  automaticMethod: "Auto",
  fast: "Fast",
  textbook: "Textbook EM",
  restarts: "Starts",
  maxIterations: "Iteration limit",
  tolerance: "Relative tolerance",
  absoluteTolerance: "Absolute tolerance",
  beta: "Tempering (β)",
  background: "Background share",
  seedWords: "Seed words",
  seedWordsHint: "A line for each topic, such as: refund, late, broken",
  betaAuto: "Choose β on held-out counts",
  automatic: "auto",
  off: "off",
  reset: "Reset to defaults",
  reading: "Reading…",
  fitting: "Fitting…",
  starting: "Fitting: finding a good start",
  refining: "This is a first answer, and is being refined",
  choosingBeta: (passes: number) => `Choosing β: pass ${amount(passes)}`,
  fittingAt: (iteration: number, start: number, starts: number) =>
    `Fitting: iteration ${amount(iteration)}${starts > 1 ? `, start ${start} of ${starts}` : ""}`,
  resume: "Fit again",
  opening: (file: string) => `Opening ${file}…`,
  writing: (file: string) => `Writing ${file}…`,
  cleared: "Cleared from this device.",
  excluded: (word: string) => `“${word}” was excluded.`,
  exclude: (word: string) => `Exclude “${word}”`,
  suggested: "suggested",
  suggesting: "Finding a K that suits the data…",
});

export const results = area("results", {
  table: "Table",
  grouped: "Group by topic",
  label: "Label",
  hint: "Point at or tap a cell for its exact value",
  overview: "Overview of the whole table. Click to go there.",
  firstRows: (shown: number, all: number) => `First ${amount(shown)} of ${amount(all)}`,
  topicsTitle: "what each topic is made of",
  share: "Share of all counts, P(z)",
  topColumns: "Top",
  moreTopics: (count: number) => `Show ${plural(count, "more topic")}`,
  likelihoodTitle: "how well the model fits",
  likelihood: "Log-likelihood",
  perplexity: "Perplexity",
  seed: "Seed",
  agreedBy: (starts: number) => `agreed among ${amount(starts)} starts`,
  returns: (found: number, starts: number) =>
    `Found by ${amount(found)} of ${amount(starts)} starts`,
  smoothed: "The fit raises a smoothed objective, so the log-likelihood may dip.",
  bestOf: (starts: number) => `best of ${amount(starts)} starts`,
  stops: {
    relative: (iterations: number) => `Converged in ${plural(iterations, "iteration")}.`,
    absolute: (iterations: number) => `Converged in ${plural(iterations, "iteration")}.`,
    levelled: (iterations: number) => `Levelled off after ${plural(iterations, "iteration")}.`,
    limit: (iterations: number) =>
      `Stopped at the limit, after ${plural(iterations, "iteration")}.`,
  },
  reasons: {
    relative: "The relative gain fell below the tolerance.",
    absolute: "The gain fell below the absolute tolerance.",
    levelled: "It still gains a little with each one.",
    limit: "It has not converged.",
  },
  tempered: (beta: number) =>
    `At β = ${beta} the fit raises a tempered objective, so the log-likelihood may dip.`,
  continue: "Continue",
  relevance: "Rank from most distinctive to most probable",
  distinctive: "Distinctive",
  probable: "Probable",
  slide: "the rows at a glance, grouped by their main topic",
  nouns: {
    table: { row: "row", column: "column" },
    text: { row: "document", column: "word" },
    baskets: { row: "basket", column: "item" },
  },
  tables: {
    pzGivenX: ({ row }: Nouns) => `how much of each ${row} belongs to each topic`,
    pzGivenY: ({ column }: Nouns) => `how much of each ${column} belongs to each topic`,
    pxGivenZ: ({ row }: Nouns) => `how each topic is spread over the ${many(row)}`,
    pyGivenZ: ({ column }: Nouns) => `how each topic is spread over the ${many(column)}`,
  },
  slideAxis: (shown: number, all: number, { row }: Nouns) =>
    `${shown < all ? `${amount(shown)} evenly spaced ${many(row)} of ` : ""}${amount(all)}${shown < all ? "" : ` ${many(row)}`}, grouped by main topic`,
  playHint: "Watch EM find these topics",
  stop: "Stop",
  replaying: (iteration: number) =>
    iteration ? `EM, iteration ${iteration}` : "EM starts from noise",
});

export const step = area("step", {
  title: "EM, step by step",
  eStep: "E-step",
  mStep: "M-step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  timeline: "Timeline",
  more: (iterations: number) => `${iterations} more iterations`,
  reset: "Reset",
  moment: (iteration: number, phase: "e" | "m") =>
    iteration === 0
      ? "Iteration 0, the start"
      : `Iteration ${iteration}, ${phase === "e" ? "E" : "M"}-step`,
  starting: "The parameters are a guess, and no count is split yet.",
  splitting: "Each count is split among the topics that could explain it.",
  summing: "The pieces are summed along rows and columns, then normalised.",

  form: "Form",
  forms: { symmetric: "Symmetric", asymmetric: "Asymmetric" },
  start: "Start",
  starts: { random: "Random", uniform: "Uniform" },
  newSeed: "New seed",
  seed: (seed: number) => `seed ${seed}`,

  picture: "The counts and the model",
  counts: "the counts",
  rowsOfTopic: "a topic's rows",
  topicsOfRow: "a row's topics",
  columnsOfTopic: "a topic's columns",
  topicSizes: "topic sizes",

  arithmetic: "Arithmetic",
  thisEStep: "This E-step",
  nextEStep: "The next E-step",
  thisMStep: "This M-step",
  nextMStep: "The next M-step",
  startingValue: "A starting value",
  selectHint: "Select any number to see its arithmetic. Dashes mark the cells that it reads.",
  notYetComputed:
    "This number was chosen, not computed. Each M-step will replace it by this formula.",
  impossibleCell: "No topic can produce this cell, and it has no count to split.",
  emptyRow: "This row has no counts, so it takes the topic sizes P(z).",
  emptyTopic: "No count went to this topic, so there is nothing to normalise.",
  otherRows: "other rows",
  otherColumns: "other columns",

  likelihood: "Log-likelihood",
  likelihoodTitle: "how well the model explains the counts",
  saturated: "saturated: no model can pass this",
  oneTopic: "K = 1",
  bound: "lower bound",

  thetaBars: "the topics of each row",
  phiBars: "the leading columns of each topic",
  thetaTrace: (row: string) => `${row}, over the iterations`,
  phiTrace: (topic: string) => `${topic}, over the iterations`,
  previous: "Previous",
  next: "Next",
  tracedRow: "Row to trace",
  tracedTopic: "Topic to trace",
  typed: "Typed",
  typing: "Type the parameters. Each distribution is scaled to sum to 1.",
  notANumber: "Type a number of 0 or more, such as 0.25, 1/4 or 25%.",
  notation: "Notation",
  showing: ([rows, allRows, columns, allColumns, topics, allTopics]: number[]) =>
    `Choose what to show: now ${rows} of ${amount(allRows ?? 0)} rows, ${columns} of ${amount(allColumns ?? 0)} columns, ${topics} of ${allTopics} topics`,
  add: { rows: "Add a row", columns: "Add a column", topics: "Add a topic" },
  remove: (label: string) => `Remove ${label}`,

  computed: (done: number, all: number) => `${amount(done)} of ${amount(all)} iterations computed`,
  changeData: "Change the data",
  present: "Present",
  leave: "Leave",
  keys: "→ or Page Down steps, ← or Page Up goes back, P plays, R resets, F presents",
  beside: "Beside the picture",

  showBound: "Show EM's lower bound",
  log: "Log of the iterations",
  change: "change",
  tables: { observed: "observed", fitted: "fitted", residual: "residual" },
  downloadLog: "Download the log",
  thetaTable: "θ trace",
  phiTable: "φ trace",
  download: (table: string) => `Download the ${table}`,
  fitTitle: "Observed, fitted and residual counts",
  typedMisfit:
    "The typed start has another size than this table and K, so the run starts at random until they agree.",
});

export const openProblems = codedArea("openProblems", {
  "src-failed": ({ src }: { src: string }) =>
    `Could not load ${src}. It must exist, and be on this site or allow CORS; from file://, put the data inline.`,
  "src-not-text": ({ src }: { src: string }) =>
    `${src} is not UTF-8 text, which is all that an embed reads. Save it as UTF-8 CSV.`,
  "files-too-large": ({ limit }: { limit: number }) =>
    `This is over the limit of ${amount(limit / 1e6)} MB in all, so it was not opened.`,
  "method-changed": ({ before, now }: { before: number; now: number }) =>
    `The fitting method has changed since this link was made, so the topics may differ from its sender's. The log-likelihood was ${significant(before)}, and is now ${significant(now)}. A project file keeps a fit exactly.`,
  "counts-changed": ({ before, now }: { before: number; now: number }) =>
    `This version of PLSA Lab counts this input differently from the one that saved it, so the topics may differ. The log-likelihood was ${significant(before)}, and is now ${significant(now)}.`,
});

const engineWording: Wording<EngineProblem> = {
  cancelled: () => "Cancelled.",
  "engine-stopped": ({ mayLackMemory, detail }) =>
    mayLackMemory
      ? "The computation stopped, perhaps for lack of memory. Your input is kept: try again, or with a smaller table or K."
      : `The computation stopped on a fault in PLSA Lab (${detail}). Your input is kept.`,
  "assets-not-found": ({ asset }) =>
    `This bundle does not say where ${asset} is. Copy the package's dist/assets/, and pass that folder to setAssetsFolder.`,
  "wasm-unavailable": () =>
    "WebAssembly cannot run here. It needs Chrome 111, Firefox 115, Safari 16.4 or later, and a page whose Content Security Policy allows 'wasm-unsafe-eval'.",
  "bad-argument": ({ detail }) => `An argument is not of the expected kind: ${detail}`,
  "download-failed": ({ asset, reason, status }) =>
    `Could not download ${asset}: ${
      {
        unreachable: "the server could not be reached.",
        refused: `the server answered ${status}.`,
        missing: "it is missing, or the server could not be reached.",
        stalled: "the download stalled.",
        damaged: "it came cut off, or as something else.",
        "web-page": "a web page came in its place, as it does on a network that wants a sign-in.",
      }[reason]
    }`,
  "not-included": ({ asset, script }) =>
    script
      ? `This needs ${script} beside plsa-lab.js, and could not load it.`
      : `This copy of PLSA Lab leaves out ${asset} to stay small. Use the full site for this.`,
};

export const engineProblems = codedArea("engineProblems", engineWording);

const fitWording: Wording<FitError | SettingError | SeedProblem | FitNotice | Approach> = {
  "bad-k": ({ limit }) => `The number of topics must be a whole number from 1 to ${amount(limit)}.`,
  "model-too-large": ({ limit, largest }) =>
    `This table allows at most ${plural(largest, "topic")}: (rows + columns) × K must stay within ${amount(limit)}.`,
  "bad-seed": ({ limit }) => `The seed must be a whole number from 0 to ${amount(limit)}.`,
  "bad-method": () => 'The method must be "auto", "fast" or "em".',
  "bad-restarts": ({ limit }) =>
    `The number of starts must be a whole number from 1 to ${amount(limit)}.`,
  "bad-max-iterations": ({ limit }) =>
    `The iteration limit must be a whole number from 0 to ${amount(limit)}.`,
  "bad-tolerance": () => "The relative tolerance must be a number, 0 or more.",
  "bad-absolute-tolerance": () => "The absolute tolerance must be a number, 0 or more.",
  "bad-beta": () => "Beta must be a number from 0.001 to 1.",
  "bad-background": () => "The background’s share must be from 0 to below 1, such as 0.5.",
  "bad-seed-columns": () => "Each list of seed words needs one or more columns that have counts.",
  "too-few-topics": ({ least }) =>
    `The background and the seed words need K to be at least ${least}.`,
  "unknown-seed-words": ({ words }) =>
    `These seed words are not among the columns: ${words.join(", ")}. Check their spelling, and that no filter removed them.`,
  "bad-start-shape": ({ rows, columns, k }) =>
    `The start needs P(z|x) as ${plural(rows, "row")} of ${amount(k)}, and P(y|z) as ${plural(k, "row")} of ${amount(columns)}.`,
  "bad-start-value": ({ table, line, column }) =>
    `Row ${line}, column ${column} of the start's ${table} must be a number, 0 or more.`,
  "empty-start-row": ({ table, line }) =>
    `Row ${line} of the start's ${table} is all zero, so it cannot sum to 1.`,
  "impossible-start": ({ line, column }) =>
    `The start gives probability 0 to the count in row ${line}, column ${column}, and EM never revives a zero.`,
  "other-columns": ({ expected, found }) =>
    `The model has ${plural(expected, "column")}, but a new row has ${amount(found)}.`,
  "many-maxima": ({ line, topic, low, high }) =>
    `This table has more than one best fit. Equally good starts give row ${amount(line)} a share of topic ${topic} from ${low.toFixed(2)} to ${high.toFixed(2)}, so do not read the shares too finely.`,
  "small-table": () => "The table is small, so this is the plain maximum-likelihood fit.",
  "plentiful-counts": () => "Counts are plentiful, so this is the plain maximum-likelihood fit.",
  weights: () => "These weights are not whole counts, so this is the plain maximum-likelihood fit.",
  smoothed: () =>
    "Counts are scarce for this many topics, so the fit is smoothed, by as much as best predicted a tenth of the counts that were set aside.",
  "k-above-table-size": ({ k, enough }) =>
    `${plural(enough, "topic")} can already reproduce this table exactly, so the data cannot determine ${amount(k)}: other seeds will give other topics that fit just as well.`,
};

export const fitProblems = codedArea("fitProblems", fitWording);

type StepProblem =
  | StepError
  | { code: "unknown-start" }
  | { code: "bad-symmetric-start"; rows: number; columns: number; k: number }
  | { code: "bad-iteration"; first: number; limit: number };

const stepWording: Wording<StepProblem> = {
  "bad-window": () => "A chosen row, column or topic does not exist, or is chosen twice.",
  "window-too-large": ({ limit }) =>
    `Choose fewer rows or columns: rows × columns × K must stay within ${amount(limit)}.`,
  "bad-symmetric-start": ({ rows, columns, k }) =>
    `The start needs P(z) as ${plural(k, "number")}, P(x|z) as ${plural(k, "row")} of ${amount(rows)}, and P(y|z) as ${plural(k, "row")} of ${amount(columns)}.`,
  "unknown-start": () => 'The start must be "random", "uniform" or tables of probabilities.',
  "bad-iteration": ({ first, limit }) =>
    `Iterations are whole numbers from ${first} to ${amount(limit)}.`,
};

export const stepProblems = codedArea("stepProblems", stepWording);
