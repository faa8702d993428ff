// Vocabularies and row titles: files with a label on each line, which come beside a table.
import type { Notice } from "#wasm/core";
import type { ReadCounts } from "./read-counts.ts";

const TABLE = /docword|\.(mtx|mm|uci|lda-?c|blei|dat|xls.?|ods)(\.gz)?$/i;
const ASIDE = /^(readme|licen[cs]e|\.)/i;
const LIST =
  /vocab|titles|labels|(^|\.)(words|terms|tokens|dict|dictionary|features|genes|barcodes|rows|columns|docs|names)(\.|$)/i;
const COLUMNS = /vocab|word|term|token|dict|feature|gene|col|item/i;
const ROWS = /title|row|doc|name|label|barcode/i;

/** Whether a file is named like a vocabulary or a list of row titles. */
export function isLabelList({ name }: File): boolean {
  return LIST.test(name) && !TABLE.test(name) && (!/\.csv/i.test(name) || /vocab/i.test(name));
}

/** Names decide, and then size: a table is larger than its labels. */
export function byLikelihoodOfTable(files: File[]): File[] {
  const rank = (file: File): number =>
    TABLE.test(file.name) ? 2 : isLabelList(file) || ASIDE.test(file.name) ? 0 : 1;
  return [...files].sort((a, b) => rank(b) - rank(a) || b.size - a.size);
}

/** Labels the side that the list is as long as, or says in a notice that it fits neither. */
export function applyLabels(
  counts: ReadCounts,
  { name, text }: { name: string; text: string },
  labelled: Set<"rows" | "columns">,
  transposed: boolean,
): void {
  const labels = labelsIn(text);
  const sides = { rows: counts.rowLabels, columns: counts.columnLabels };
  const [documents, words] = transposed
    ? (["columns", "rows"] as const)
    : (["rows", "columns"] as const);
  const isTitles = ROWS.test(name) && !COLUMNS.test(name);
  const free = (isTitles ? [documents, words] : [words, documents]).filter(
    (side) => !labelled.has(side),
  );
  // LDA-C does not say how many words there are, and the last ones may never occur.
  const isLonger =
    counts.reading.layout === "lda-c" && !isTitles && labels.length > sides[words].length;
  const side =
    free.find(
      (side) =>
        sides[side].length === labels.length &&
        (side === words || !isLonger || !COLUMNS.test(name)),
    ) ?? (isLonger ? free.find((side) => side === words) : undefined);
  if (!side) {
    const sizes = { found: labels.length, rows: sides.rows.length, columns: sides.columns.length };
    const notice = { code: "list-left-out", file: name, ...sizes };
    counts.notices.unshift(notice);
    return;
  }
  labelled.add(side);
  const old = sides[side];
  const empty = counts.notices.find(({ code }) => code === `empty-${side}`) as Notice | undefined;
  const unused = labels.length - old.length;
  if (empty)
    Object.assign(empty, { text: labels[old.indexOf(empty.text)], count: empty.count + unused });
  else if (unused > 0)
    counts.notices.push({
      code: `empty-${side}`,
      text: labels[old.length],
      count: unused,
    } as Notice);
  labels.forEach((label, index) => {
    old[index] = label || (old[index] ?? String(index + 1));
  });
  const { sparse } = counts;
  sparse.columns = sides.columns.length;
  const rowStarts = new Uint32Array(sides.rows.length + 1).fill(sparse.values.length);
  rowStarts.set(sparse.rowStarts);
  sparse.rowStarts = rowStarts;
}

/** One label a line, or `id<tab>label` in any order, as gensim saves a dictionary. */
function labelsIn(text: string): string[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const entries = lines.slice(/^\d+$/.test(lines[0] ?? "") ? 1 : 0).map((line) => line.split("\t"));
  const isNumbered =
    entries.length > 0 && entries.every(([id, label]) => /^\d+$/.test(id ?? "") && label);
  if (!isNumbered) return lines.map((line) => line.trim());
  return entries.sort((a, b) => Number(a[0]) - Number(b[0])).map(([, label]) => label as string);
}
