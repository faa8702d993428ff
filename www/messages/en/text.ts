// From documents to words: the settings, errors and notices.
import type { DocumentError, DocumentFormat } from "#wasm/files";
import type { Filter, TextError, TextNotice } from "#wasm/text";
import { area, codedArea, type Wording } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

const formats: Record<DocumentFormat, string> = {
  lines: "one a line",
  paragraphs: "between blank lines",
  files: "one a file",
  table: "rows of a table",
  json: "JSON records",
  tagged: "Bibliographic records",
  smart: "SMART records",
  passages: "passages of one long text",
  mail: "mail messages",
};

const filters: Record<Filter, string> = {
  wrappers: "Licence and colophon of a book",
  mail: "Mail headers, attributions and signatures",
  markup: "Markup",
  entities: "Character codes",
  addresses: "Addresses and handles",
  lineBreaks: "Line breaks inside words",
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
  firstRules: "This work finds its words as release 0.1.0 did.",
  useLatestRules: "Use today’s rules",
  clean: "Remove markup, addresses and mail headers",
  mergeForms: "Merge plurals and other forms of a word",
  splitAtSpaces: "Already split: cut at spaces only",
  keepNumbers: "Keep numbers",
  minCount: "Minimum count",
  minDocuments: "Minimum documents",
  maxShare: "Maximum share of documents (%)",
  automaticValue: (value?: number) => (value === undefined ? "auto" : `auto: ${value}`),
  partsOfSpeech: "Japanese parts of speech",
  japaneseParts: {
    "名詞,一般": "Common nouns",
    "名詞,固有名詞": "Proper nouns",
    "名詞,サ変接続": "Verbal nouns",
    "名詞,形容動詞語幹": "Adjectival nouns",
    "名詞,ナイ形容詞語幹": "Nouns before ない",
    "名詞,数": "Numerals",
    "名詞,副詞可能": "Adverbial nouns",
    "名詞,代名詞": "Pronouns",
    "名詞,接尾": "Suffixes",
    "動詞,自立": "Verbs",
    "形容詞,自立": "Adjectives",
    副詞: "Adverbs",
    連体詞: "Adnominals",
    接続詞: "Conjunctions",
    感動詞: "Interjections",
    接頭詞: "Prefixes",
    助詞: "Particles",
    助動詞: "Auxiliary verbs",
  },
  chinesePartsOfSpeech: "Chinese parts of speech",
  chineseParts: {
    noun: "Nouns",
    name: "Names",
    time: "Time words",
    verb: "Verbs",
    adjective: "Adjectives",
    oneCharacter: "One-character verbs, adjectives, names",
    adverb: "Adverbs",
    numeral: "Numerals and measures",
    functionWord: "Function words",
  },
  stopList: "Stop list",
  addStopWords: "Add a stop-word file…",
  stopPattern: "Stop pattern (regular expression)",
  stopPatternHint: "\\d",
  phrases: "Phrases to keep together, one a line",
  phrasesHint: "new york",
  variants: "Variants to merge, one group a line",
  variantsHint: "colour, color",
  reset: "Reset the word settings",

  vocabulary: "Vocabulary",
  findWord: "Find a word",
  clickToExclude: "Pick a word to exclude it and fit again.",
  noSuchWord: "No word that was kept matches.",
  moreWords: "More words",
  downloadCounts: "Download the counts (CSV)",
  restore: (word: string) => `Bring back “${word}”`,
  excluded: "Excluded:",
  kept: "Kept:",
  keep: (word: string) => `Keep “${word}”`,
  stopKeeping: (word: string) => `Let the filters remove “${word}”`,

  suggestedPhrases: "Suggested phrases",
  clickToJoin: "Pick a phrase to count it as one word.",
  joined: "Phrases:",
  join: (word: string) => `Count “${word}” as one word`,
  split: (word: string) => `Count the words of “${word}” apart`,

  removed: "What the filters removed",
  clickToKeep: "Pick a word to keep it.",
  places: (count: number) => plural(count, "place"),
  filters,
  removedSize: (words: number, total: number) =>
    `${plural(words, "word")}, ${plural(total, "token")}`,
});

export type TextProblem =
  | TextError
  | TextNotice
  | DocumentError
  | { code: "no-text-files"; file: string }
  | { code: "text-files-too-large"; limit: number }
  | { code: "files-skipped" | "files-damaged"; file: string; count: number }
  | { code: "rows-above-header"; count: number }
  | { code: "text-too-long"; limit: number }
  | { code: "documents-without-words"; count: number };

const cleaned = "cleaning removed all the text. Turn cleaning off";

const lastFilter: Record<Filter, string> = {
  wrappers: cleaned,
  mail: cleaned,
  markup: cleaned,
  entities: cleaned,
  addresses: cleaned,
  lineBreaks: cleaned,
  numbers:
    "the text holds only numbers, and numbers are dropped. Keep numbers, or read it as counts",
  partsOfSpeech: "the part-of-speech filter removed the last ones. Choose more parts of speech",
  stopWords: "the stop list removed the last ones. Shorten the stop list",
  stopPattern: "the stop pattern removed the last ones. Change or clear the pattern",
  excludedWords: "the last ones were excluded. Bring some excluded words back",
  maxShare: "the maximum share of documents removed the last ones. Raise it",
  minCount: "the minimum count removed the last ones. Lower it",
  minDocuments: "the minimum number of documents removed the last ones. Lower it",
};

const optionValues: Record<string, string> = {
  language: '"en", "ja" or "zh"',
  rules: '"0.1" or "0.2"',
  languages: 'a list of language codes, such as ["de", "en"]',
  chinesePartsOfSpeech: 'a list of parts of speech, such as ["noun", "name"]',
  clean: "true or false",
  mergeForms: "true or false",
  spellings: "a list of lists of words",
  splitAtSpaces: "true or false",
  keepNumbers: "true or false",
  stopPattern: "a string",
  variants: "a list of lists of words",
  minCount: "a whole number, 0 or more",
  minDocuments: 'a whole number, 0 or more, or "auto"',
  maxShare: 'above 0 and at most 1, or "auto"',
};

const place = (file: string, line: number): string =>
  file ? `Line ${amount(line)} of ${file}` : `Line ${amount(line)}`;

const andOthers = (file: string, count: number): string =>
  count > 1 ? `${file} and ${plural(count - 1, "other file")}` : file;

const textWording: Wording<TextProblem> = {
  "no-documents": () => "There is no text yet. Paste some documents, or open files.",
  "no-words": () => "The text has no words in it, only spaces or punctuation.",
  "no-words-left": ({ filter }) => `No word is left: ${lastFilter[filter]}.`,
  "too-many-words": ({ limit }) =>
    `The text makes too large a table: the limit is ${amount(limit)}. Use fewer documents, or a higher minimum count.`,
  "text-too-long": ({ limit }) =>
    `The text is longer than the limit of ${amount(limit)} characters. Use a part of it.`,
  "bad-word-option": ({ option }) =>
    `The option ${option} must be ${optionValues[option] ?? "a list of strings"}.`,
  "bad-stop-pattern": ({ pattern }) =>
    `The stop pattern “${pattern}” is not a regular expression that can be used. Check its brackets; look-arounds and back-references are not supported.`,
  "unknown-part-of-speech": ({ tag }) =>
    `“${tag}” is not an IPADIC part of speech. Give one or two levels, such as 名詞 or 動詞,自立.`,
  "no-segmenter": () =>
    "The part that cuts Thai, Lao, Khmer and Burmese into words is missing. Try again.",
  "no-stop-list": () =>
    "No stop list fits much of this text, so its function words may lead the topics. Exclude them, or add a stop list in the word settings.",
  "korean-keeps-particles": () =>
    "Korean is cut at spaces only, so words keep their particles. For better topics, split it with a Korean analyser first.",
  "bad-dictionary": ({ language }) =>
    `The ${language === "ja" ? "Japanese" : "Chinese"} dictionary arrived damaged. Try again.`,
  "bad-json": ({ file, line, column }) =>
    `${place(file, line)} is not valid JSON, at character ${amount(column)}.`,
  "unclosed-text-quote": ({ file, line }) =>
    `${place(file, line)} opens a quotation mark that is never closed. Close it, or read the text as one document a line.`,
  "extra-text-cells": ({ file, line, expected, found }) =>
    `${place(file, line)} has ${found} cells, but the table has ${expected} columns. Put its text in quotation marks.`,
  "too-many-text-lines": ({ limit }) =>
    `The text has more than the limit of ${amount(limit)} lines. Use a part of it.`,
  "no-text-column": ({ file }) =>
    `No column of ${file || "the table"} holds text. A table of numbers belongs under Counts.`,
  "no-text-files": ({ file }) =>
    `${file} is not plain text. Save PDF and Word documents as text, or paste their text here.`,
  "text-files-too-large": ({ limit }) =>
    `The files hold more than the limit of ${amount(limit / 1e6)} MB. Use some of them.`,
  "files-skipped": ({ file, count }) => `Left out, as not plain text: ${andOthers(file, count)}.`,
  "files-damaged": ({ file, count }) =>
    `Some characters could not be read in ${andOthers(file, count)}. Saving as UTF-8 may help.`,
  "rows-above-header": ({ count }) =>
    `${plural(count, "line")} above the table ${count === 1 ? "was" : "were"} left out.`,
  "documents-without-words": ({ count }) =>
    `${plural(count, "document")} with no words left ${count === 1 ? "keeps its row" : "keep their rows"}, marked as having no data.`,
};

export const textProblems = codedArea("textProblems", textWording);
