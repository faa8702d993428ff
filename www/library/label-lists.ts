// Lists that label a table: vocabularies, row titles, and tables from ids to names.
import type { Notice } from "#wasm/core";
import type { FileOptions } from "#wasm/files";
import { PlsaError } from "../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import { decodeFile, type ReadCounts } from "./read-counts.ts";

export type Side = "rows" | "columns";

const COLUMNS = /vocab|word|term|token|dict|feature|gene|col|item/i;
const ROWS = /title|row|doc|name|label|barcode/i;
/** The header of the field that holds the labels. */
const NAME =
  /(^|[\W_])(name|title|description|label|word|term|token|symbol|vocab(ulary)?|x)s?$|名|単語|词/i;
const INTEGER = /^\d+$/;

export interface List {
  name: string;
  /** For each field, its values from the first line on. Plain lines are one field. */
  fields: string[][];
}

export interface Match {
  side: Side;
  /** For each row or column, its line of the list, if it has one. */
  lines: (number | undefined)[];
  /** The field with the labels. There is none if the list only describes the rows. */
  field?: string[];
  /** Whether lines were found by the table's own labels, and not by place. */
  byKey: boolean;
  hasHeader: boolean;
}

export async function readList(file: File, options: FileOptions & JobOptions): Promise<List> {
  const { text } = await decodeFile(file, options).catch((error: PlsaError) => {
    throw new PlsaError({ ...error.problem, file: file.name });
  });
  // gensim opens its dictionary with the number of documents.
  const lines = text.trimEnd().replace(/^\d+(\r\n?|\n)(?=\d+\t)/, "");
  const split = await run("splitRecords", { text: lines }, splitOptions(options)[1]).catch(
    () => {},
  );
  // A spreadsheet may save empty rows and columns around a list.
  const records = split?.records.filter((record) => record.some(Boolean)) ?? [];
  const isEven = records.every(({ length }) => length === records[0]?.length);
  const all = (isEven ? (records[0] ?? []) : []).map((_, at) =>
    records.map((record) => record[at] as string),
  );
  const fields = all.filter((field) => field.some(Boolean));
  // Titles have commas and spaces too, but no field of numbers, and a space after each comma.
  const hasNumbers = fields.some((field) => field.slice(1).every((value) => INTEGER.test(value)));
  const isSpaced = split?.separator === "spaces" || split?.separator === "aligned";
  const hasFields = isSpaced
    ? fields.length === 2 && fields.some(isNumbering)
    : hasNumbers || !/^[^\t\n]*[,;] /.test(lines);
  if (all.length > 1 && hasFields) return { name: file.name, fields };
  const unquoted = (line: string): string => line.trim().replace(/^"(.*)"$/, "$1");
  return { name: file.name, fields: [lines.split(/\r\n?|\n/).map(unquoted)] };
}

/** The side that the list is for: by its ids if it has the table's, and else by its length. */
export function matchLabels(
  counts: ReadCounts,
  list: List,
  labelled: Set<Side>,
  transposed: boolean,
): Match | undefined {
  const [documents, words]: Side[] = transposed ? ["columns", "rows"] : ["rows", "columns"];
  const isTitles = ROWS.test(list.name) && !COLUMNS.test(list.name);
  const sides = (isTitles ? [documents, words] : [words, documents]) as Side[];
  const free = sides.filter((side) => !labelled.has(side));
  const keyed = free.flatMap((side) => matchByKey(counts, list, side) ?? []);
  // Small ids of customers and of items overlap, so the header or else the share that is found decides.
  const [best] = keyed.sort((a, b) => b.merit - a.merit);
  if (best) return best;
  const hasHeader = isHeaded(list);
  const { lines, field } = inOrder(list, hasHeader);
  const size = (side: Side): number => labelsOf(counts, side).length;
  // LDA-C and svmlight do not say how many words there are, and the last ones may never occur.
  const isOpen = ["lda-c", "svmlight"].includes(counts.reading.layout) && !isTitles;
  const isLonger = isOpen && lines.length > size(words as Side);
  const fits = (side: Side): boolean =>
    size(side) === lines.length && (side === words || !isLonger || !COLUMNS.test(list.name));
  const side = free.find(fits);
  if (side) return { side, lines, field, hasHeader, byKey: false };
  // The first word of a vocabulary may well be "name", and a header may be any word.
  const other = inOrder(list, !hasHeader);
  const otherSide = free.find((side) => size(side) === other.lines.length);
  if (otherSide && !isLonger)
    return { side: otherSide, ...other, hasHeader: !hasHeader, byKey: false };
  const open = isLonger ? free.find((side) => side === words) : undefined;
  return open && { side: open, lines, field, hasHeader, byKey: false };
}

/** Labels the side that the list matches, or says in a notice that it fits neither. */
export function applyLabels(counts: ReadCounts, list: List, match: Match | undefined): void {
  const { notices, rowLabels, columnLabels, sparse } = counts;
  if (!match) {
    const sizes = {
      found: list.fields[0]?.length,
      rows: rowLabels.length,
      columns: columnLabels.length,
    };
    notices.unshift({ code: "list-left-out", file: list.name, ...sizes } as { code: string });
    return;
  }
  const { side, lines, field, byKey, hasHeader } = match;
  const old = labelsOf(counts, side);
  const valuesOf = (values: string[]): string[] => lines.map((line) => values[line ?? -1] ?? "");
  const names = valuesOf(field ?? []);
  const labels = byKey
    ? tellApart(names, old)
    : names.map((name, at) => name || (old[at] ?? `${at + 1}`));
  if (hasHeader && !isHeaded(list) && !byKey) {
    notices.push({ code: "first-line-as-header", text: field?.[0], count: 1 } as Notice);
  }
  for (const [at, other] of list.fields.entries()) {
    if (side !== "rows" || other === field || list.fields.length < 3 || !hasHeader) continue;
    counts.otherColumns.push({ name: other[0] || `${at + 1}`, values: valuesOf(other) });
  }
  const unused = labels.length - old.length;
  const empty = notices.find(({ code }) => code === `empty-${side}`) as Notice | undefined;
  if (empty)
    Object.assign(empty, { text: labels[old.indexOf(empty.text)], count: empty.count + unused });
  else if (unused > 0)
    notices.push({ code: `empty-${side}`, text: labels[old.length], count: unused } as Notice);
  // Other notices name the one column that they are about.
  for (const notice of notices as Notice[]) {
    const isOfColumn =
      side === "columns" && ["lines-counted", "column-dominates"].includes(notice.code);
    if (isOfColumn) notice.text = labels[old.indexOf(notice.text)] ?? notice.text;
  }
  labels.forEach((label, at) => {
    old[at] = label;
  });
  sparse.columns = columnLabels.length;
  const rowStarts = new Uint32Array(rowLabels.length + 1).fill(sparse.values.length);
  rowStarts.set(sparse.rowStarts);
  sparse.rowStarts = rowStarts;
}

function labelsOf(counts: ReadCounts, side: Side): string[] {
  return side === "rows" ? counts.rowLabels : counts.columnLabels;
}

function matchByKey(
  counts: ReadCounts,
  list: List,
  side: Side,
): (Match & { merit: number }) | undefined {
  const labels = labelsOf(counts, side);
  const { fields, rowsFrom, columnsFrom } = counts.reading;
  const keyName = fields[((side === "rows" ? rowsFrom : columnsFrom) ?? 0) - 1];
  const matches = list.fields.flatMap((key) => {
    const lineOf = new Map(key.map((value, line) => [value, line]));
    const lines = labels.map((label) => lineOf.get(label));
    const share = lines.filter((line) => line !== undefined).length / labels.length;
    if (list.fields.length < 2 || lineOf.size < 0.95 * key.length || share < 0.5) return [];
    const hasHeader = !lines.includes(0);
    const named = nameField(list.fields.filter((field) => field !== key));
    // An age group or a region is no name for a customer.
    const isName = side === "columns" || new Set(named).size > 0.8 * key.length;
    const merit = share + Number(key[0] === keyName);
    return named
      ? [{ side, lines, field: isName ? named : undefined, hasHeader, byKey: true, merit }]
      : [];
  });
  return matches.sort((a, b) => b.merit - a.merit)[0];
}

function isHeaded({ fields }: List): boolean {
  const headsNumbers = ([first = "", ...values]: string[]): boolean =>
    !INTEGER.test(first) && values.length > 0 && values.every((value) => INTEGER.test(value));
  const isName = ([first = ""]: string[]): boolean => first.length < 20 && NAME.test(first);
  return fields.some(headsNumbers) || fields.some(isName);
}

/** The lines below any header, in the order of their ids if a field numbers them. */
function inOrder({ fields }: List, hasHeader: boolean): Pick<Match, "lines" | "field"> {
  const first = Number(hasHeader);
  const lines = Array.from({ length: (fields[0]?.length ?? 0) - first }, (_, line) => line + first);
  const ids =
    fields.length > 1 ? fields.find((field) => isNumbering(field.slice(first))) : undefined;
  if (ids) lines.sort((a, b) => Number(ids[a]) - Number(ids[b]));
  return { lines, field: nameField(fields) ?? fields.find((field) => field !== ids) };
}

/** Whether the values are the whole numbers from 0 or from 1, in any order. */
function isNumbering(values: string[]): boolean {
  const sorted = values
    .map((value) => (INTEGER.test(value) ? Number(value) : -2))
    .sort((a, b) => a - b);
  return [0, 1].some((start) => sorted.every((value, at) => value === start + at));
}

/** The field that reads best: many different values, made of letters, and best of all named so. */
function nameField(fields: string[][]): string[] | undefined {
  const merit = (field: string[]): number => {
    const text = field.slice(Math.min(1, field.length - 1), 1000).join("");
    const letters = (text.match(/\p{L}/gu)?.length ?? 0) / (text.length || 1);
    return letters ** 2 * Math.log(1 + new Set(field).size) * (NAME.test(field[0] ?? "") ? 2 : 1);
  };
  return fields.filter((field) => merit(field) > 0).sort((a, b) => merit(b) - merit(a))[0];
}

/** A name that several ids share is followed by the id, and an id with no name stays. */
function tellApart(names: string[], ids: string[]): string[] {
  const times = new Map<string, number>();
  for (const name of names) times.set(name, (times.get(name) ?? 0) + 1);
  return ids.map((id, at) => {
    const name = names[at];
    return !name ? id : times.get(name) === 1 ? name : `${name} (${id})`;
  });
}
