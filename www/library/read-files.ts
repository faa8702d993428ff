// Several files at once: tables that add up, and lists that label them.
import type { DataKind } from "#wasm/core";
import { isCancellation, PlsaError } from "../engine/error.ts";
import { checkJob, type JobOptions, run, splitOptions } from "../engine/run.ts";
import { addUp, canAddUp } from "./add-up.ts";
import { applyLabels, matchLabels, readList, type Side } from "./label-lists.ts";
import { checkFiles, type ReadCounts, type ReadOptions, readCounts } from "./read-counts.ts";

export type { DataKind };

const TABLE = /docword|\.(mtx|mm|uci|lda-?c|blei|dat)(\.gz)?$/i;
const ASIDE = /(^|\/)(readme|licen[cs]e|\.)[^/]*$/i;
const LIST =
  /vocab|titles|labels|(^|[./])(words|terms|tokens|dict|dictionary|features|genes|barcodes|rows|columns|docs|names)(\.|$)/i;
const MARKED_UP = /\.(x?html?|eml|mbox)(\.gz)?$/i;
const PACKED = /\.(gz|xls[bmx]?|ods)$/i;
/** A longer text is judged by its opening, which spares loading it twice. */
const BYTES_JUDGED = 8 * 2 ** 20;
/** A folder is judged by this many of its files at most. */
const FILES_TRIED = 5;

/** Whether text or files hold counts or documents. It is undefined if they could be either. */
export async function kindOf(
  source: string | File[],
  job: JobOptions = {},
): Promise<DataKind | undefined> {
  checkJob(job);
  if (typeof source === "string") return run("kindOf", { source }, job);
  for (const file of byLikelihoodOfTable(source).slice(0, FILES_TRIED)) {
    if (MARKED_UP.test(file.name)) return "documents";
    const isLongText = file.size > BYTES_JUDGED && !PACKED.test(file.name);
    const source = isLongText ? file.slice(0, BYTES_JUDGED) : file;
    const kind = await run("kindOf", { source }, job).catch(unlessCancelled);
    if (typeof kind === "string") return kind;
  }
  return undefined;
}

/** Reads a table together with more of it, and with lists of its labels, in any order. */
export async function readFiles(
  files: File[],
  options: ReadOptions & JobOptions = {},
): Promise<ReadCounts> {
  checkJob(options);
  const ordered = byLikelihoodOfTable(files);
  const [first] = ordered;
  if (!first) throw new PlsaError({ code: "bad-argument", detail: "files must not be empty" });
  if (files.length === 1) return readCounts(first, { ...options, name: undefined });
  // Names and sizes may mislead, so the table is the first file that finds a use for all the others.
  let fallback: ReadCounts | PlsaError | undefined;
  for (const main of ordered.slice(0, FILES_TRIED)) {
    const counts = await readCounts(main, { ...options, name: main.name }).catch(unlessCancelled);
    const isCandidate = !(counts instanceof PlsaError) && (main === first || isTable(counts));
    const others = files.filter((file) => file !== main);
    const joined =
      isCandidate && (await join(counts, main, others, options).catch(unlessCancelled));
    const outcome = joined || counts;
    const usesAll =
      !(outcome instanceof PlsaError) &&
      !outcome.notices.some(({ code, ...notice }) => code === "list-left-out" && !isAside(notice));
    if (joined && usesAll) return outcome as ReadCounts;
    const hasNoCounts = fallback instanceof PlsaError && fallback.code === "no-counts";
    if (!fallback || (joined && hasNoCounts)) fallback = outcome;
  }
  if (fallback instanceof PlsaError) throw fallback;
  return fallback as ReadCounts;
}

/** Whether a file is named like a vocabulary or a list of row titles. */
export function isLabelList({ name }: File): boolean {
  return LIST.test(name) && !TABLE.test(name);
}

/** Whether `file` is a list of labels for `counts`, and not a table of its own. */
export async function labelsTable(
  file: File,
  counts: ReadCounts,
  job: JobOptions = {},
): Promise<boolean> {
  const own = await readCounts(file, job).catch(unlessCancelled);
  const list = await readList(file, job).catch(unlessCancelled);
  if (list instanceof PlsaError) return false;
  const match = matchLabels(counts, list, new Set(), false);
  if (!(own instanceof PlsaError) && isTable(own)) return isLookUp(match, counts, own);
  if (isLabelList(file) || match?.byKey) return true;
  // Any file may have as many lines as the table has rows, so only missing labels are filled in so.
  return Boolean(
    match?.field?.some((label) => /\p{L}/u.test(label)) && counts.hasMadeUpLabels(match.side),
  );
}

async function join(
  table: ReadCounts,
  main: File,
  others: File[],
  options: ReadOptions & JobOptions,
): Promise<ReadCounts> {
  const [{ encoding, transpose }, job] = splitOptions(options);
  const [parts, lists] = [[table], [] as [File, ReadCounts | undefined][]];
  for (const file of others) {
    const own = await readLike(table, file, options);
    if (own && canAddUp(table, own)) parts.push(own);
    else lists.push([file, own && isTable(own) ? own : undefined]);
  }
  const counts = parts.length > 1 ? addUp(parts) : table;
  // Lists label whole rows, and not their parts.
  if (options.splitRowsBy) return counts;
  const labelled = new Set<Side>();
  for (const [file, own] of lists) {
    const list = await readList(file, { encoding, ...job });
    const match = isAside({ file: file.name })
      ? undefined
      : matchLabels(counts, list, labelled, Boolean(transpose));
    if (own && !isLookUp(match, counts, own)) {
      throw new PlsaError({ code: "several-tables", file: file.name, other: main.name });
    }
    applyLabels(counts, list, match);
    if (match) labelled.add(match.side);
  }
  return counts;
}

/** `file` as counts, if it has any. Under the same header as `table`, it is read in the same way. */
async function readLike(
  table: ReadCounts,
  file: File,
  options: ReadOptions & JobOptions,
): Promise<ReadCounts | undefined> {
  const [{ skipLines, headerLine, sheet, ...shared }, job] = splitOptions(options);
  const { encoding, transpose, skipNegatives, subtractNegatives, skipBadLines } = shared;
  const guessed = { encoding, transpose, skipNegatives, subtractNegatives, skipBadLines, ...job };
  const own = await readCounts(file, { ...guessed, name: file.name }).catch(unlessCancelled);
  const { fields = [] } = (own as Partial<ReadCounts>).reading ?? {};
  const { layout, rowsFrom, columnsFrom, countsFrom, namesFrom } = table.reading;
  if (!fields.some(Boolean) || fields.join() !== table.reading.fields.join()) {
    return own instanceof PlsaError ? undefined : own;
  }
  const picks = layout === "long" && { layout, rowsFrom, columnsFrom, countsFrom, namesFrom };
  return readCounts(file, { ...shared, ...picks, ...job, name: file.name });
}

/** A list reads as counts too, but with one column or with one cell for each label. */
function isTable({ reading, sparse, rowLabels, columnLabels }: ReadCounts): boolean {
  if (reading.layout === "wide") return columnLabels.length > 1 && rowLabels.length > 1;
  if (reading.layout === "baskets") return reading.reasons.includes("items-move");
  const sides = Math.max(rowLabels.length, columnLabels.length);
  return reading.layout !== "long" || sparse.values.length > sides;
}

/** A catalogue with prices passes for a table, and yet names the codes of a log. */
function isLookUp(
  match: { byKey: boolean } | undefined,
  counts: ReadCounts,
  own: ReadCounts,
): boolean {
  return (
    Boolean(match?.byKey) && (counts.reading.layout !== "wide" || own.reading.layout !== "wide")
  );
}

function isAside({ file = "" }: { file?: string }): boolean {
  return ASIDE.test(file);
}

/** Names decide, and then size: a table is mostly larger than its labels. */
function byLikelihoodOfTable(files: File[]): File[] {
  checkFiles(files);
  const rank = ({ name }: File): number =>
    TABLE.test(name) ? 2 : LIST.test(name) || ASIDE.test(name) ? 0 : 1;
  return [...files].sort((a, b) => rank(b) - rank(a) || b.size - a.size);
}

function unlessCancelled(error: PlsaError): PlsaError {
  if (isCancellation(error)) throw error;
  return error;
}
