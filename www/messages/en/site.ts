// The page around the views: examples, details, keeping, sharing and exporting.
import { area, codedArea } from "../catalogue.ts";
import { amount, many, percent, plural, significant } from "../format.ts";
import type { Nouns } from "./core.ts";

export const site = area("site", {
  tabs: { explore: "Explore", step: "Step through", choose: "Choose K", lessons: "Lessons" },
  share: "Share",
  export: "Export",
  language: "Language",
  about:
    "Probabilistic latent semantic analysis (Hofmann, 1999), computed in this browser. Your data is never sent anywhere.",
  links: { post: "Embed it in a blog", offline: "Offline copy", licences: "Licences" },
  input: "Input",
  sources: { counts: "Counts", text: "Text", examples: "Examples" },
  purpose: "Paste a table of counts or some text, and see the topics hidden in it.",
});

export const examples = area("examples", {
  examples: "Examples",
  about: {
    "five-by-four": {
      title: "Five shops, four goods",
      summary: "A table small enough to check by hand.",
      credit: "Made-up counts. MIT licence.",
    },
    bank: {
      title: "Two meanings of “bank”",
      summary: "Eleven sentences in which one word changes topic.",
      credit: "Model-written. MIT licence.",
    },
    "state-of-the-union": {
      title: "State of the Union",
      summary: "630 passages by six US presidents, 1990–2021.",
      credit: "US government, through stdlib’s datasets-sotu. CC0.",
    },
    flights: {
      title: "US flights",
      summary: "Not text: origins by destinations in 2008.",
      credit:
        "US Bureau of Transportation Statistics and FAA, through vega-datasets. Public domain.",
    },
    "japanese-news": {
      title: "Japanese news briefs",
      summary: "56 short texts. Loads a 6 MB dictionary.",
      credit: "Model-written. MIT licence.",
    },
    "chinese-news": {
      title: "Chinese news briefs",
      summary: "56 short texts. Loads a 2 MB dictionary.",
      credit: "Model-written. MIT licence.",
    },
  },
});

export const topics = area("topics", {
  details: "Details",
  name: "Name",
  share: (share: number) => `${percent(share)} of all counts`,
  mixture: (symbol: string) => `Its topics, ${symbol}`,
  noCounts: "It has no counts, so these are the overall shares P(z).",
  largestCounts: "Its largest counts",
  text: "Its text, each word marked with its likeliest topic, P(z|x,y)",
  inContext: "In context",
  passagesTitle: "which topic each word comes from, where it stands",
  firstDocuments: (shown: number, all: number) =>
    `The first ${amount(shown)} of ${amount(all)} documents`,
  readOn: "Read on",
  noMatch: "Nothing has that in its label.",
  topRows: ({ row }: Nouns) => `The ${many(row)} that belong most to it, P(z|x)`,
  similar: ({ row }: Nouns) => `The ${many(row)} with the most similar topics`,
  unseen: ({ column }: Nouns) => `The likeliest ${many(column)} not yet seen`,
  search: ({ row, column }: Nouns) => `Find a ${row} or ${column}`,
  moreMatches: (count: number) =>
    `${amount(count)} more ${count === 1 ? "matches" : "match"}. Type more to narrow it down.`,
  readDocuments: "Read its documents",
  moreDocuments: "More documents",
});

export const topicMap = area("topicMap", {
  unfold: "Show the rows on a map",
  title: "the rows among the topics",
  reading: "Each point is a row. The nearer a topic, the larger its share.",
  ambiguous: "With more than three topics, different mixtures can fall on one spot.",
  some: (shown: number, all: number) => `${amount(shown)} of ${amount(all)} rows are shown.`,
});

export const foldInWords = area("foldIn", {
  title: "the topics of something new",
  textLabel: "New text",
  rowLabel: "New row",
  textHint: "Type or paste a new text",
  rowHint: (columns: number, example: string) =>
    `Type ${plural(columns, "count")}, or column names: ${example}`,
  wrongLength: (found: number, expected: number) =>
    `A row of counts needs ${plural(expected, "number")}, one for each column. This has ${amount(found)}.`,
  severalRows: "Enter one row at a time.",
  noneKnown: "The model knows none of these words, so it cannot place them.",
  noCounts: "There is nothing here for the model to go on.",
  unknown: (words: string, more: number) =>
    `Not in the model, and ignored: ${words}${more > 0 ? ` and ${amount(more)} more` : ""}`,
  mixture: "Topic mixture",
  similar: "Most similar rows",
  alike: (share: string) => `${share} alike`,
});

export const keep = area("keep", {
  kept: "Your work is kept on this device only.",
  notKept: "This browser would not keep your work. Save a project file under Share.",
  clear: "Clear saved work",
  earlier: (count: number) => `Earlier work (${count})`,
  untitled: "Untitled",
  keptInTab:
    "Your work is kept only until this tab closes, since other local pages could read more.",
  keepOnDevice: "Keep it on this device",
  opening: "Opening…",
});

export const fileProblems = codedArea("fileProblems", {
  "too-long-for-excel": ({ limit }: { limit: number }) =>
    `An Excel sheet holds at most ${amount(limit)} rows. Save this table as CSV.`,
});

export const share = area("share", {
  title: "Share",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: press Ctrl+C",
  preparing: "Preparing…",
  link: "Link",
  longLink: (length: number) =>
    `It is ${amount(length)} characters long, and some mail and chat programs cut such links.`,
  tooLong: "These data are too long for a link. Save a project file, and send that.",
  publicCopy: "Address of a public copy of the site",
  localOnly:
    "This page is on your own computer, so its addresses work only here. Fill in the address above, or send a project file.",
  project: "Project file",
  saveProject: "Save project",
  openProject: "Open a project…",
  embed: "Embed in a page",
  needsFit: "There is nothing to embed until a fit has finished.",
  tooLargeToEmbed:
    "This table is too large for every reader of a page to download and fit. Use the image.",
  views: "Show",
  theme: "Theme",
  themes: { auto: "As the page", light: "Light", dark: "Dark" },
  script: "Embed code",
  besideFile: "The table is too large to go inline. Put this file beside your page:",
  ownScript: "Put plsa-lab.js, from the full site or the npm package, beside your page.",
  iframe: "Iframe code",
  iframeTooLong: "This table is too long for an iframe's address.",
  image: "Image code",
  preview: "Preview",
  openInLab: "Open in PLSA Lab",
  holds: {
    nothing: "It holds none of your data.",
    counts:
      "It holds the counts, their column labels and any titles on show, and no document text.",
    labelled: "It holds the counts and their labels, and nothing else of your input.",
    text: "It holds the documents in full, with their titles, and nothing else of your input.",
    typed: "It holds all that is in the box.",
  },
  holdsGroups: "But it also holds the column that the topics are grouped by.",
  afterHash:
    "They sit after the #, which no server sees, and anyone who has the link can read them.",
  needsReading: "There is no link until the input has been read.",
  projectNote: "It holds the data that the figures use, the settings and the fitted model.",
  wholeProjectNote:
    "It holds your whole input (of a workbook, the sheet in use), the settings and the fitted model.",
  saveWhole: "Include the unused columns",
  noFigure: "This page has no figure to embed.",
  figure: "Figure",
  withText: "Include the documents’ text",
  viewNames: {
    counts: "Table",
    text: "Text",
    topics: "K",
    settings: "Settings",
    heatmap: "Heatmap",
    words: "Topics",
    likelihood: "Likelihood",
    map: "Map",
    groups: "Groups",
    passages: "Coloured words",
    "fold-in": "New row",
    step: "Step-through",
    "step-fit": "Fit",
    traces: "Traces",
    candidates: "Choose K",
    sweep: "Scores by K",
    tempering: "Tempering",
    stability: "Stability",
  },
  iframeNote:
    "It holds the same. For hosts that forbid scripts: its one line of script only sets the height.",
  imageLinks: "Its link holds the same.",
  imageAlone: "The data are too long for a link, so the image links nowhere.",
  imageNote: "For hosts that forbid iframes too. Upload this picture with it:",
});

export const shareProblems = codedArea("shareProblems", {
  "link-cut-off": () =>
    "This link is cut off, so it was not opened. Copy all of it, or ask its sender for a project file.",
  "link-damaged": () =>
    "This link is damaged, so it was not opened. Ask its sender for a new one, or for a project file.",
  "link-newer": () =>
    "This link was made by a newer version of PLSA Lab. Reload the page, or open it in a newer copy.",
  "not-a-project": () => "This is not a PLSA Lab project file.",
  "project-damaged": () => "This project file is damaged or cut off, so it was not opened.",
  "project-newer": () =>
    "This project file was saved by a newer version of PLSA Lab. Reload the page, or open it in a newer copy.",
  "too-large-unpacked": ({ limit }: { limit: number }) =>
    `This is too large: unpacked, it is over the limit of ${amount(limit / 2 ** 20)} MB.`,
  "work-unreadable": () => "This browser would not give back the saved work.",
  "cannot-share": () =>
    "These data could not be written anew without what the figures do not use. Save a project file that includes the unused columns.",
  "no-such-figure": ({ name }: { name?: string }) =>
    `The lessons have no figure named “${name ?? ""}”.`,
  "no-row-named": ({ label }: { label: string }) =>
    `No column of this file names the rows, as “${label}” names the first.`,
});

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
  dark: "Dark",
  onwards: "For other programs",
  model: "The model",
  counts: "The counts, as Matrix Market",
  vocabulary: "Their vocabulary (column labels)",
  titles: "Their row labels",
  methods: "Methods paragraph",
  headers: {
    text: "text",
    row: "row",
    group: "group",
    column: "column",
    topic: "topic",
    name: "name",
    rank: "rank",
    note: "note",
  },
  workbook: "Save the workbook",
  workbookNote:
    "Every table in one Excel file, beginning with your own data and their topic shares.",
  saveReport: "Save the report",
  reportNote: "One web page with the topics, the figures, the methods and references.",
  singleFiles: "Single tables, figures and other formats",
  data: "Your data",
  dataNote: "with each topic’s share",
  mainTopic: "main topic",
  next: "What comes next",
  report: "Topics",
  topics: "The topics",
  methodsHeading: "Methods",
  references: "References",
  ranked: (relevance: number) =>
    `Each topic’s labels are ranked by relevance at λ = ${relevance} (Sievert and Shirley, 2014).`,
  intervals:
    "A group’s share of a topic is the unweighted mean of P(z|x) over its members. Its 95% interval is Wilson’s (1927), at the effective size that the members’ variance gives. It takes the members as independent, and ignores the uncertainty of the topics.",
});

export const methods = area("methods", {
  table: (rows: number, columns: number, total: number) =>
    `We analysed a table of ${plural(rows, "row")} by ${plural(columns, "column")}, with a total count of ${amount(total)}.`,
  text: (documents: number, words: number, tokens: number) =>
    `We analysed ${plural(documents, "document")}, with ${plural(tokens, "token")} of ${plural(words, "distinct word")}.`,
  cleaned: "Markup, addresses and mail headers were removed.",
  mergedForms: "Inflected forms were merged with the help of Snowball’s stemmers.",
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
  unsmoothed: "The estimates are those of maximum likelihood, without tempering or priors.",
  grouped: (starts: number, seed: number) =>
    `The start was the consensus of ${plural(starts, "grouping")} of the rows from seed ${seed}, each made by spherical k-means on tf-idf weights and refined as a mixture of multinomials.`,
  smoothed: (power: number, rowPower: number, row: number, column: number) =>
    `The E-step raised P(y|z) to the power ${power}${rowPower < 1 ? ` and P(z|x) to ${rowPower}` : ""}, and the M-step added a count of ${significant(row)} to each topic of each row and ${significant(column)} to each column of each topic. These were chosen on a held-out tenth of the tokens, and all tokens were then fitted.`,
  background: (share: number) =>
    `The last topic was a fixed background, with the columns’ overall frequencies and a share of ${significant(share)} in every row.`,
  seeded: (topic: number, words: string[]) =>
    `Topic ${topic} was seeded with ${words.join(", ")}, by a Dirichlet prior with the mean distribution of the rows that hold them and the counts of an average topic.`,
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
  suggestedK:
    "K was the value that the program suggested, from held-out prediction, the agreement between fits and the topics’ coherence.",
  ownK: "K was set by the analyst.",
  returned: (topics: number, k: number, starts: number) =>
    `Of the ${plural(k, "topic")}, ${amount(topics)} came back in most of ${amount(starts)} independent starts.`,
});

export const groups = area("groups", {
  groups: "Groups",
  title: (column?: string) =>
    column ? `each topic’s share by ${column}` : "compare the topics by group or over time",
  column: "Group by",
  none: "nothing",
  ownGroups: "group",
  order: "order in the source",
  addTable: "Add columns from a file…",
  whichFirst: (date: string) => `In a date such as ${date}, which comes first?`,
  dateOrder: "Order in a date",
  dayFirst: "Day",
  monthFirst: "Month",
  scales: {
    categories: "",
    numbers: "in ranges",
    days: "by day",
    weeks: "by week",
    months: "by month",
    quarters: "by quarter",
    years: "by year",
  },
  axes: (column: string, scale: string, { row }: Nouns) =>
    `Mean share of a ${row}, P(z|x), with its 95% interval, against ${column}${scale && `, ${scale}`}. Each topic has its own scale.`,
  sizes: (least: number, most: number) =>
    `n = ${amount(least)}${most > least ? ` to ${amount(most)}` : ""} a point.`,
  leftOut: (count: number, { row }: Nouns) =>
    `${plural(count, row, many(row))} with a blank or rare value ${count === 1 ? "is" : "are"} left out.`,
  caveat: ({ row }: Nouns) =>
    `The intervals take the ${many(row)} as independent, and ignore that the topics are estimates too.`,
  headers: ["n", "topic", "name", "mean", "95% from", "95% to"],
  visit: (row: string, column: string) => `${row}–${column} pair`,
});
