// Counts as text that reads back to the same table, and holds nothing else.
import { quoted } from "../files/csv.ts";
import { type FileJob, textFile } from "../files/text-file.ts";
import type { Counts } from "../library/counts.ts";
import type { ReadOptions } from "../library/read-counts.ts";

export interface Labels {
  rows: string[];
  columns: string[];
  /** What the source calls its rows, its columns and its counts, where it says. */
  names: [rows?: string, columns?: string, counts?: string];
  /** A further column of a long table, with a value for each row. */
  beside?: { name: string; values: string[] };
}

export interface TableText {
  content: Blob;
  /** They leave nothing to guess, so a later release reads it the same. */
  readOptions: ReadOptions;
}

const CSV = { separator: "comma", decimal: "point", header: true, keepTotals: true } as const;

/** Wide where that is not much longer, since people may read it. A log keeps its columns' names. */
export function tableText(counts: Counts, labels: Labels, job: FileJob): Promise<TableText> {
  const cells = labels.rows.length * labels.columns.length;
  const isDense = cells < Math.max(400, 8 * counts.sparse.values.length);
  return isDense && !labels.names[1] ? wide(counts, labels, job) : longText(counts, labels, job);
}

/** Bare, a label such as NA could be taken for a missing one, and # for a comment. */
function cell(label: string): string {
  return /^(na|nan|null|none)$|^\W/i.test(label)
    ? `"${label.replaceAll('"', '""')}"`
    : quoted(label);
}

async function wide(
  counts: Counts,
  { rows, columns, names }: Labels,
  job: FileJob,
): Promise<TableText> {
  const at = (x: number): string => {
    const dense = new Float64Array(columns.length);
    const row = counts.row(x);
    for (const [index, y] of row.columns.entries()) dense[y] = row.values[index] as number;
    return `\n${cell(rows[x] as string)},${dense}`;
  };
  const head = [names[0] ?? "", ...columns].map(cell).join();
  const content = await textFile(head, { length: rows.length, at }, job);
  return { content, readOptions: { ...CSV, layout: "wide", rowsFrom: 1 } };
}

/** Labels take their order from their first line, so zeros hold the places of those yet to come. */
export async function longText(
  counts: Counts,
  { rows, columns, names, beside }: Labels,
  job: FileJob,
): Promise<TableText> {
  const labels = columns.map(cell);
  let named = 0;
  const at = (x: number): string => {
    const label = cell(rows[x] as string);
    const row = counts.row(x);
    const end = beside ? `,${cell(beside.values[x] ?? "")}` : "";
    let lines = "";
    const holdPlaces = (until: number): void => {
      while (named < until) lines += `\n${label},${labels[named++]},0${end}`;
    };
    for (const [index, y] of row.columns.entries()) {
      holdPlaces(y);
      lines += `\n${label},${labels[y]},${row.values[index]}${end}`;
      named = Math.max(named, y + 1);
    }
    if (row.columns.length === 0) lines += `\n${label},${labels[0]},0${end}`;
    if (x === rows.length - 1) holdPlaces(labels.length);
    return lines;
  };
  const head = [
    names[0] ?? "row",
    names[1] ?? "column",
    names[2] ?? "count",
    ...(beside ? [beside.name] : []),
  ]
    .map(cell)
    .join();
  const content = await textFile(head, { length: rows.length, at }, job);
  const parts = { rowsFrom: 1, columnsFrom: 2, countsFrom: 3 };
  return { content, readOptions: { ...CSV, layout: "long", ...parts } };
}

/** The reader adds up labels that repeat, so a repeat gets its number. */
export function distinct(labels: string[]): string[] {
  const seen = new Set<string>();
  return labels.map((label, index) => {
    const plain = label.trim().normalize();
    const unique = plain && !seen.has(plain) ? plain : `${plain} (${index + 1})`.trim();
    seen.add(unique);
    return unique;
  });
}
