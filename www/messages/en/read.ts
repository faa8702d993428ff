// Reading a table: its preview, errors and notices.

import type {
  CountsError,
  Decimal,
  Fault,
  Layout,
  Notice,
  NotText,
  Problem,
  Reason,
  Remark,
  Separator,
} from "#wasm/core";
import type { FileError } from "#wasm/files";
import { area, codedArea, type Wording } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

export const readSummary = area("readSummary", {
  size: (rows: number, columns: number, total: number) =>
    `${plural(rows, "row")} × ${plural(columns, "column")}, total ${amount(total)}`,
});

const layouts: Record<Layout, string> = {
  wide: "Wide table",
  long: "Long table",
  baskets: "Baskets",
  documents: "Documents",
  svmlight: "svmlight",
  "matrix-market": "Matrix Market",
  uci: "UCI",
  "lda-c": "LDA-C",
};

const separators: Record<Separator, string> = {
  comma: "Commas",
  semicolon: "Semicolons",
  tab: "Tabs",
  spaces: "Spaces",
  aligned: "Aligned",
  bar: "Bars",
  "wide-comma": "Commas ，、",
  colons: "::",
  ampersand: "LaTeX",
  brackets: "Brackets",
};

const decimals: Record<Decimal, string> = { point: "Decimal point", comma: "Decimal comma" };

/** Those that can decide between two close readings. */
const reasons: Partial<Record<Reason, string>> = {
  "words-over-numbers": "words stand over the numbers",
  "known-name": "a cell is a usual name of a column",
  "words-once": "the first line’s words never come again",
  years: "the numbers are years",
  rising: "the numbers rise",
  "even-steps": "their steps are even",
  "unlike-counts": "they are unlike the counts below",
  "word-ends-scale": "a word ends the scale",
  "total-among-numbers": "the line names a total",
  "named-corner": "the corner names the rows",
  "odd-corner": "the corner is unlike the cells below it",
  "counts-from-zero": "the line counts up from 0",
  "below-groups": "the line above does not name each column",
  "most-usual": "most tables have a line for each row",
  "labels-once": "each label comes once",
  "two-keys": "two columns name things",
  "names-both-sides": "columns are named like customer and item",
  "ends-in-count": "the last column is named like a count",
  "keys-repeat": "the first two columns repeat",
  "behave-as-ids": "they pair up as ids do",
  "items-move": "the same items stand at different places",
  "lines-of-any-length": "the lines differ in length",
  "prose-column": "a column holds sentences",
};

export const reading = area("reading", {
  guesses: "How the table was read",
  corner: "The corner of the table as read",
  layout: "Layout",
  layouts,
  separator: "Separator",
  separators,
  decimal: "Decimal mark",
  decimals,
  encoding: "Encoding",
  sheet: "Sheet",
  header: "Header",
  labelsFrom: "Labels",
  rowsFrom: "Rows",
  columnsFrom: "Columns",
  countsFrom: "Weight",
  none: "none",
  field: (number: number) => `column ${number}`,
  transpose: "Transpose",
  keepTotals: "Keep totals",
  subtractNegatives: "Subtract negatives as returns",
  skipNegatives: "Leave out negatives",
  fillDown: "Blank labels repeat the one above",
  namesFrom: "Names",
  skipLine: (line: number) => `Skip line ${amount(line)}`,
  skipBadLines: "Skip all bad lines",
  skippedLines: (lines: string) => `Lines skipped: ${lines}.`,
  useWeights: "Use the weights",
  leaveOut: "Leave it out",
  takenAs: { counts: "Taken as a table of counts.", text: "Taken as documents." },
  asText: "Read as text",
  asCounts: "Read as counts",
  point: "Mark rows and columns",
  source: "The first lines of the source",
  useOfColumn: (column: string) => `Use of ${column}`,
  useOfLine: (line: number) => `Use of line ${line}`,
  taken: "Read as",
  rival: "Or else",
  noSignOfMore: "it is the plainest reading",
  useRival: "Use this reading",
  withHeader: (line: number) => (line ? `header on line ${line}` : "no header"),
  because: (reasons: string[]) => `Because ${reasons.join("; ")}.`,
  uses: {
    header: "Header",
    data: "Data",
    labels: "Labels",
    counts: "Counts",
    rows: "Rows",
    columns: "Columns",
    names: "Names",
    weight: "Weight",
    text: "Text",
    title: "Title",
    group: "Group",
    out: "Left out",
  },
  reasons,
  reset: "Guess again",
});

type Each<Code extends string, Data> = { [One in Code]: Omit<Data, "code"> & { code: One } }[Code];

/** `file` is set when it matters which file is meant. */
export type ReadProblem = { file?: string } & (
  | Each<Problem, Fault>
  | Each<Remark, Notice>
  | CountsError
  | FileError
  | NotText
  | { code: "file-unreadable" }
  | { code: "damaged-characters" | "read-as-encoding"; encoding: string }
  | { code: "hidden-cells-read" | "formulas-without-values"; count: number }
  | { code: "tables-added-up" | "duplicate-documents"; count: number }
  | { code: "several-tables"; other: string }
  | { code: "list-left-out"; found: number; rows: number; columns: number }
);

type Place = { file?: string; line: number; column: number; text: string };
type Cases = { text: string; count: number };

const line = (at: Place): string => `${at.file ? `${at.file}, line` : "Line"} ${amount(at.line)}`;
const cell = (at: Place): string => `${line(at)}, column ${amount(at.column)}: “${at.text}”`;
const cases = ({ text, count }: Cases): string =>
  `“${text}”${count > 1 ? ` and ${amount(count - 1)} more` : ""}`;
const megabytes = (bytes: number): string => `${amount(Math.floor(bytes / 2 ** 20))} MB`;

const readWording: Wording<ReadProblem> = {
  "empty-input": () => "There is no table here. Paste counts, or open a file.",
  "no-counts": (at) =>
    `${line(at)}: found no counts in or below “${at.text}”. Give a table of numbers, or a line for each event. Documents go under Text.`,
  "too-much-text": ({ expected }) =>
    `The text is over the limit of ${megabytes(expected)}. Use a part of it.`,
  "not-a-number": (at) => `${cell(at)} is not a number. Correct it, or write 0.`,
  "other-decimal-mark": (at) =>
    `${cell(at)} has another decimal mark than the rest. Correct it, or change the decimal mark.`,
  "negative-number": (at) =>
    `${cell(at)} is negative, and a count cannot be. Correct it, or leave out or subtract negatives.`,
  "number-not-finite": (at) => `${cell(at)} is infinite or too large. Correct it.`,
  "uneven-line": (at) =>
    `${line(at)}, “${at.text}”, has ${plural(at.found, "cell")} where the table has ${amount(at.expected)}. Add or remove a cell, or put a label that holds the separator in "quotes".`,
  "unclosed-quote": (at) =>
    `${cell(at)} opens a quotation mark that is not closed. Close or remove it.`,
  "unclosed-bracket": (at) =>
    `${line(at)}: the array ends before its brackets close. Paste all of it.`,
  "elided-printout": (at) =>
    `${cell(at)} shows that this printout hides part of the table. Print all of it, or save it as CSV.`,
  "scaled-printout": (at) =>
    `${line(at)}: “${at.text}” shows that this printout is scaled and rounded. Save the table as CSV.`,
  "second-table": (at) => `${line(at)}: “${at.text}” seems to start another table. Keep just one.`,
  "not-a-plain-array": (at) =>
    `${line(at)}: “${at.text}” is more than plain rows of numbers, and code is not run here. Paste the printed table, or save it as CSV.`,
  "bad-column-choice": ({ expected }) =>
    `Rows, columns and counts must each come from a different column. This table has ${amount(expected)}.`,
  "malformed-line": (at) =>
    `${cell(at)} does not follow this file’s format. Correct it, or save the file again.`,
  "unsupported-matrix": (at) =>
    `${line(at)}: a “${at.text}” matrix cannot hold counts. Save it as real or integer, general.`,
  "index-out-of-range": (at) =>
    `${cell(at)} is not from 1 to ${amount(at.expected)}, as the header says. Correct one of them.`,
  "wrong-entry-count": (at) =>
    `${line(at)}: “${at.text}” promises ${plural(at.expected, "entry", "entries")}, but there are ${amount(at.found)}. The file may be cut short or edited: save it again.`,
  "size-too-large": (at) =>
    `${cell(at)} is over the limit of ${amount(at.expected)} for this file. Use a smaller table.`,

  "negative-count": ({ line, column }) => `The count in row ${line}, column ${column} is negative.`,
  "count-not-finite": ({ line, column }) =>
    `The count in row ${line}, column ${column} is not a finite number.`,
  "uneven-rows": ({ line, expected, found }) =>
    `Row ${line} has ${plural(found, "count")} where the first has ${amount(expected)}.`,
  "cell-outside-table": ({ line, column }) =>
    `Row ${line}, column ${column} lies outside the table.`,
  "all-zero": () => "No count is above zero, so there is nothing to fit.",
  "total-too-large": () => "The counts add up to more than 1e290. Scale them down.",
  "table-too-large": ({ limit }) =>
    `The table has more than ${amount(limit)} rows or columns. Use a part of it.`,
  "too-many-cells": ({ limit }) =>
    `The table has more than ${amount(limit)} non-zero cells. Use a part of it.`,
  "malformed-counts": () => "The arrays do not describe a sparse table.",

  "file-too-large": ({ limit }) =>
    `The file is over the limit of ${megabytes(limit)}, unzipped. Use a part of it.`,
  "file-unreadable": () => "The file has changed or moved since it was opened. Open it again.",
  "damaged-gzip": () => "The gzip file is damaged or cut short. Get it again.",
  "not-a-workbook": () =>
    "The file is not a workbook that can be read. Unzip it if it is an archive, remove any password, or save it as CSV.",
  "no-such-sheet": ({ sheet }) => `The workbook has no sheet “${sheet}”.`,
  "unknown-encoding": ({ encoding }) => `“${encoding}” is not a known encoding.`,
  "not-text": ({ file }) =>
    `${file ?? "The file"} is neither text nor a workbook. Save it as CSV in UTF-8.`,
  "not-utf8": () =>
    "This embedded copy reads only plain UTF-8 text. Save the file as that, or use the full site.",

  "damaged-characters": ({ encoding }) =>
    `Some bytes are not ${encoding} and show as �. Check the encoding.`,
  "list-left-out": ({ file, found, rows, columns }) =>
    `${file} was not used: its ${plural(found, "line")} cannot label ${plural(rows, "row")} or ${plural(columns, "column")}.`,
  "lines-left-out": (all) => `Left out as not data: ${cases(all)}.`,
  "columns-left-out": (all) => `Columns left out: ${cases(all)}.`,
  "totals-left-out": (all) => `Totals, means or shares left out: ${cases(all)}.`,
  "possible-total-kept": (all) => `Kept as data, but could be a total: ${cases(all)}.`,
  "negatives-left-out": (all) => `Negative counts left out: ${cases(all)}.`,
  "returns-subtracted": (all) => `Negative counts were subtracted as returns: ${cases(all)}.`,
  "below-zero-left-out": (all) =>
    `${plural(all.count, "cell")} ended below zero, left out: ${cases(all)}.`,
  "unlabelled-lines-left-out": (all) => `Lines with a missing label left out: ${cases(all)}.`,
  "possible-null-kept": (all) => `Kept as a label, but could be a missing value: ${cases(all)}.`,
  "labels-filled-down": (all) => `Given the label of the line above: ${cases(all)}.`,
  "labels-merged": (all) => `Repeated labels were added up: ${cases(all)}.`,
  "similar-labels": (all) => `Kept apart from a label that is nearly the same: ${cases(all)}.`,
  "short-header": () =>
    "The header is one cell short, so the first column was taken to have no name.",
  "missing-as-zero": (all) => `Missing values count as 0: ${cases(all)}.`,
  "short-lines-padded": (all) => `Short lines were filled up with zeros: ${cases(all)}.`,
  "blocks-joined": () => "The printout’s blocks of columns were joined into one table.",
  "units-ignored": (all) => `Percent and currency signs are ignored: ${cases(all)}.`,
  "read-as-thousands": ({ text }) =>
    `“${text}” could be read two ways, and was read as ${text.replace(/[.,]/, "")}. If it is a fraction, change the decimal mark.`,
  "read-as-decimal": ({ text }) =>
    `“${text}” could be read two ways, and was read as a fraction. If it means ${text.replace(/[.,]/, "")}, change the decimal mark.`,
  "first-column-as-labels": ({ text }) =>
    `The first column (“${text}”) was read as labels, not counts.`,
  "first-column-as-counts": ({ text }) =>
    `The first column (“${text}”) was read as counts, but could be labels.`,
  "first-line-as-header": ({ text }) => `“${text}” was read as the header, but could be data.`,
  "first-line-as-data": ({ text }) => `“${text}” was read as data, but could be a header.`,
  "read-as-long": () =>
    "Two columns repeat as ids do, so each line was read as one cell of a long table.",
  "could-be-long": () =>
    "Each line was read as a row, but this could be a long table with ids in two columns.",
  "columns-picked": (all) => `Check which columns are used. Left out: ${cases(all)}.`,
  "read-as-weight": ({ text }) =>
    `“${text}” was read as the weight. To count each line once, change the weight to none.`,
  "not-counts-left-out": (all) =>
    `Left out, since these are years, ids or sizes and no counts: ${cases(all)}.`,
  "bad-lines-skipped": (all) => `${plural(all.count, "bad line")} skipped, for ${cases(all)}.`,
  "column-dominates": (all) =>
    `The counts of ${cases(all)} dwarf all others, and will take up the topics. They may be in another unit.`,
  "lines-counted": ({ text }) =>
    `Each line counts once. The weights of “${text}” dwarf all others, as if in another unit, and would take up the topics.`,
  "fractions-among-counts": (all) =>
    `Kept, but fractions among whole numbers may be no counts: ${cases(all)}.`,
  "duplicate-rows": (all) =>
    `Many rows are copies of earlier ones, and all were kept: ${cases(all)}.`,
  "duplicate-lines": ({ text }) =>
    `Many lines come twice, and each was counted, such as “${text}”.`,
  "duplicate-documents": ({ count }) =>
    `${plural(count, "document")} repeat earlier ones, and were kept.`,
  "could-be-documents": () => "This was read as counts, but one column could hold documents.",
  "read-as-encoding": ({ encoding }) =>
    `The file was read as ${encoding}. If letters look wrong, change the encoding.`,
  "hidden-cells-read": ({ count }) =>
    `The sheet has ${plural(count, "hidden row or column", "hidden rows or columns")}, read like the rest.`,
  "formulas-without-values": ({ count }) =>
    `The sheet has ${plural(count, "formula")} saved with no value, which count as 0. Open the workbook in a spreadsheet and save it again.`,
  "tables-added-up": ({ count }) => `${plural(count, "table")} were added up by their labels.`,
  "several-tables": ({ file, other }) =>
    `${file} and ${other} are both tables, with columns too different to add up. Open one of them.`,
  "one-column": () => "There is only one column of counts. Check the separator.",
  "empty-rows": (all) => `Rows with no counts keep their place: ${cases(all)}.`,
  "empty-columns": (all) => `Columns with no counts keep their place: ${cases(all)}.`,
};

export const readProblems = codedArea("readProblems", readWording);
