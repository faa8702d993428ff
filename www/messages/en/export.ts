import { area } from "../catalogue.ts";
import { amount, plural, significant } from "../format.ts";

export const exporting = area("exporting", {
  title: "Export",
  nothing: "There is nothing to export until a fit has finished.",
  stale: "These are of the last finished fit, not of the present input and settings.",
  tables: "Tables",
  dialect: "Decimal mark in CSV",
  shares: "each topic's share of all counts",
  mainTopics: "Main topics",
  mainTopicsNote: "the one that each row belongs to most",
  topWords: "Top words",
  topWordsNote: "each topic's leading columns",
  curve: "Log-likelihood",
  curveNote: "at each iteration",
  otherTabs: "Step through and Choose K add their own tables and figures while they are open.",
  figures: "Figures",
  overview: "the rows at a glance, grouped by their main topic",
  overviewAxis: (shown: number, all: number) =>
    shown < all ? `${amount(shown)} evenly spaced rows of ${amount(all)}` : plural(all, "row"),
  dark: "Dark",
  onwards: "For other programs",
  model: "The model",
  counts: "The counts, as Matrix Market",
  vocabulary: "Their vocabulary (column labels)",
  titles: "Their row labels",
  methods: "Methods paragraph",
  headers: {
    row: "row",
    group: "group",
    column: "column",
    topic: "topic",
    name: "name",
    rank: "rank",
    note: "note",
  },
});

export const methods = area("methods", {
  table: (rows: number, columns: number, total: number) =>
    `We analysed a table of ${plural(rows, "row")} by ${plural(columns, "column")}, with a total count of ${amount(total)}.`,
  text: (documents: number, words: number, tokens: number) =>
    `We analysed ${plural(documents, "document")}, with ${plural(tokens, "token")} of ${plural(words, "distinct word")}.`,
  segmenters: {
    spaced: "Words were split at Unicode word boundaries and case-folded.",
    spaces: "Words were split at spaces.",
    ja: "Words were found by Vibrato with IPADIC, and reduced to their base forms.",
    zh: "Words were found by jieba.",
  },
  partsOfSpeech: (tags: string[]) => `The parts of speech kept were ${tags.join("; ")}.`,
  leftOut: (filters: string[]) => `We left out ${new Intl.ListFormat("en").format(filters)}.`,
  stopWords: (count: number) => `a list of ${plural(count, "stop word")}`,
  stopPattern: (pattern: string) => `words matching /${pattern}/`,
  minCount: (count: number) => `words seen fewer than ${amount(count)} times`,
  minDocuments: (count: number) => `words in fewer than ${amount(count)} documents`,
  maxShare: (share: number) => `words in over ${amount(100 * share)}% of documents`,
  model: (k: number, version: string, revision: number) =>
    `Probabilistic latent semantic analysis (Hofmann, 1999) with K = ${k} was fitted in PLSA Lab ${version} (method revision ${revision}).`,
  methods: {
    fast: "The method was EM, accelerated with safeguarded momentum.",
    em: "The method was textbook EM from a random start.",
  },
  tempered: (beta: number, chosen: boolean) =>
    `The E-step was tempered at β = ${beta}${chosen ? ", chosen on held-out counts" : ""}.`,
  starts: (starts: number, seed: number) =>
    starts > 1
      ? `We kept the best of ${amount(starts)} starts from seed ${seed}.`
      : `There was one start, from seed ${seed}.`,
  tolerance: (tolerance: number) => `The relative tolerance was ${significant(tolerance)}.`,
  absoluteTolerance: (gain: number) => `The absolute tolerance was ${significant(gain)}.`,
  stops: {
    relative: (iterations: number) => `The fit converged in ${plural(iterations, "iteration")}.`,
    absolute: (iterations: number) => `The fit converged in ${plural(iterations, "iteration")}.`,
    levelled: (iterations: number) =>
      `The fit was stopped after ${plural(iterations, "iteration")}, when its gains had levelled off.`,
    limit: (iterations: number) =>
      `The fit was stopped at its limit of ${plural(iterations, "iteration")}, without converging.`,
  },
  scores: (logLikelihood: number, perplexity: number) =>
    `The joint log-likelihood was ${amount(logLikelihood)} (natural logarithm), and the perplexity on the same data ${amount(perplexity)}.`,
  /** Sentences into a paragraph. */
  join: (sentences: string[]) => sentences.join(" "),
});
