// The counts as text that an embed, which has only the core module, reads back to the same table.

import { quoted } from "../files/csv.ts";
import type { Counts } from "../library/counts.ts";
import { type ReadOptions, readCounts } from "../library/read-counts.ts";
import type { Lab } from "../state/lab.ts";
import { sameItems } from "../state/same-items.ts";
import type { Job } from "../state/task.ts";

export interface EmbedTable {
  text: string;
  readOptions: ReadOptions;
}

/** Each way of writing the table is tried on the reader. Gives nothing if none comes back whole. */
export async function embedTable(
  lab: Lab,
  counts: Counts,
  job: Job,
): Promise<EmbedTable | undefined> {
  for (const table of candidates(lab, counts)) {
    const options = { ...table.readOptions, ...job };
    const read = await readCounts(table.text, options).catch(() => undefined);
    if (read && sameTable(read, counts)) return table;
  }
}

function* candidates({ work }: Lab, counts: Counts): Generator<EmbedTable> {
  const typed = work.source.text.replace(/^\s*\n|\n\s*$/g, "");
  // A blank line would end the element in Markdown.
  if (work.input === "counts" && work.source.files.length === 0 && !/\n\s*\n/.test(typed)) {
    yield { text: typed, readOptions: work.readOptions };
  }
  const plain = { separator: "comma", decimal: "point", header: true, keepTotals: true } as const;
  const { rowLabels, columnLabels, sparse } = counts;
  if (rowLabels.length * columnLabels.length < Math.max(400, 8 * sparse.values.length)) {
    const text = wide(counts);
    yield { text, readOptions: {} };
    yield { text, readOptions: { ...plain, layout: "wide", rowsFrom: 1 } };
  }
  const text = long(counts);
  yield { text, readOptions: {} };
  yield {
    text,
    readOptions: { ...plain, layout: "long", rowsFrom: 1, columnsFrom: 2, countsFrom: 3 },
  };
}

function wide(counts: Counts): string {
  const rows = counts.toArray().map((row, x) => `${quoted(counts.rowLabels[x] ?? "")},${row}`);
  return [`,${counts.columnLabels.map(quoted)}`, ...rows].join("\n");
}

/** Labels take their order from their first line, so zeros hold the places of those yet to come. */
function long(counts: Counts): string {
  const labels = counts.columnLabels.map(quoted);
  const lines = ["row,column,count"];
  let named = 0;
  for (const [x, label] of counts.rowLabels.map(quoted).entries()) {
    const { columns, values } = counts.row(x);
    const holdPlaces = (end: number): void => {
      while (named < end) lines.push(`${label},${labels[named++]},0`);
    };
    columns.forEach((y, cell) => {
      holdPlaces(y);
      lines.push(`${label},${labels[y]},${values[cell]}`);
      named = Math.max(named, y + 1);
    });
    if (columns.length === 0) lines.push(`${label},${labels[0]},0`);
    if (x === counts.rowLabels.length - 1) holdPlaces(labels.length);
  }
  return lines.join("\n");
}

function sameTable(a: Counts, b: Counts): boolean {
  const arrays = ["rowStarts", "columnIndices", "values"] as const;
  return (
    sameItems(a.rowLabels, b.rowLabels) &&
    sameItems(a.columnLabels, b.columnLabels) &&
    arrays.every((name) => sameItems(a.sparse[name], b.sparse[name]))
  );
}
