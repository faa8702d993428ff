import type { DocumentFormat, Filter } from "#wasm/text";
import { area } from "../catalogue.ts";
import { plural } from "../format.ts";

const formats: Record<DocumentFormat, string> = {
  lines: "one a line",
  paragraphs: "between blank lines",
  files: "one a file",
  table: "rows of a table",
  json: "JSON records",
  smart: "SMART records",
};

const filters: Record<Filter, string> = {
  numbers: "Numbers",
  partsOfSpeech: "Parts of speech",
  stopWords: "Stop list",
  stopPattern: "Stop pattern",
  excludedWords: "Excluded by you",
  maxShare: "Maximum share of documents",
  minCount: "Minimum count",
  minDocuments: "Minimum documents",
};

export const text = area("text", {
  text: "Text",
  placeholder:
    "Paste documents, one a line or with blank lines between them. Or drop text files, a folder, JSON Lines or a table.",
  openFiles: "Open files…",
  openFolder: "Open a folder…",
  moreFiles: (count: number) => `and ${plural(count, "more file")}`,
  size: (documents: number, words: number, total: number) =>
    `${plural(documents, "document")} × ${plural(words, "word")}, ${plural(total, "token")}`,

  documents: (format?: string, column?: string) =>
    column ? `Documents: the column “${column}”` : format ? `Documents: ${format}` : "Documents",
  format: "Documents are",
  formats,
  header: "The first row names the columns",
  textColumn: "Text column",
  titleColumn: "Title column",
  groupColumn: "Group column",
  none: "none",
  automatic: "automatic",

  wordSettings: (language?: string) => (language ? `Word settings: ${language}` : "Word settings"),
  language: "Language",
  languages: { en: "English, or spaced", ja: "Japanese", zh: "Chinese" },
  splitAtSpaces: "Already split: cut at spaces only",
  keepNumbers: "Keep numbers",
  minCount: "Minimum count",
  minDocuments: "Minimum documents",
  maxShare: "Maximum share of documents (%)",
  automaticValue: (value?: number) => (value === undefined ? "auto" : `auto: ${value}`),
  partsOfSpeech: "Parts of speech (IPADIC tags)",
  stopList: "Stop list",
  addStopWords: "Add a stop-word file…",
  stopPattern: "Stop pattern (regular expression)",
  stopPatternHint: "^http|\\d",
  phrases: "Phrases to keep together, one a line",
  phrasesHint: "new york",
  variants: "Variants to merge, one group a line",
  variantsHint: "colour, color, colours",
  reset: "Reset the word settings",

  vocabulary: "Vocabulary",
  findWord: "Find a word",
  clickToExclude: "Pick a word to exclude it and fit again.",
  noSuchWord: "No word that was kept matches.",
  moreWords: "More words",
  downloadCounts: "Download the counts (CSV)",
  exclude: (word: string) => `Exclude “${word}”`,
  restore: (word: string) => `Bring back “${word}”`,
  excluded: "Excluded:",

  removed: "What the filters removed",
  filters,
  removedSize: (words: number, total: number) =>
    `${plural(words, "word")}, ${plural(total, "token")}`,
});
