// Reads what was typed as one row for the model: text, a row of counts, or column names.
import type { JobOptions } from "../../engine/run.ts";
import { findWords, WordCounts } from "../../library/count-words.ts";
import { Counts } from "../../library/counts.ts";
import { readCounts } from "../../library/read-counts.ts";

/** What a number, or the gap between two, is made of. */
const NUMERIC = /^[\d.|()[\]+-]+([eE][+-]?\d+)?$/;
const COUNT = /^\d+(\.\d+)?$/;
/** What parts one name from the next, or a name from its count. */
const BETWEEN = /[\s,;:=×、。]+/;

interface Names {
  /** The label that a name stands for, whatever its case and spacing. */
  lookUp(name: string): string | undefined;
  mostParts: number;
}

/** Built once a table, not at every keystroke. */
const namesOfTables = new WeakMap<Counts, Names>();

/** Rows of numbers, which match the model by position, or counts, which match it by label. */
export async function readNewRow(
  text: string,
  table: Counts,
  job: JobOptions,
): Promise<Counts | number[][]> {
  if (table instanceof WordCounts) {
    const words = await findWords(text, table.wordOptions, job);
    return oneRow(words.map(({ word }) => [word, 1]));
  }
  const named = findNames(text, namesOf(table));
  if (!looksLikeNumbers(text)) return oneRow(named.counts);
  // A comma that waits for the next number is no empty cell.
  const typed = text.replace(/[,;] ?$/, "");
  const rows = (await readCounts(typed, { layout: "wide", header: false, ...job })).toArray();
  const numbers = rows.every((row) => row.length === 1) ? [rows.flat()] : rows;
  // Columns may be named by numbers, such as years or product codes.
  const isRow = numbers[0]?.length === table.columnLabels.length;
  return !isRow && named.allKnown ? oneRow(named.counts) : numbers;
}

/** Only numbers, or a row's name and then several. */
function looksLikeNumbers(text: string): boolean {
  const numeric = partsOf(text).map((part) => NUMERIC.test(part));
  const first = numeric.indexOf(true);
  return (
    first >= 0 && !numeric.includes(false, first) && (first === 0 || numeric.length > first + 1)
  );
}

function partsOf(text: string): string[] {
  return text.normalize("NFKC").split(BETWEEN).filter(Boolean);
}

function namesOf(table: Counts): Names {
  const known = namesOfTables.get(table);
  if (known) return known;
  const exact = new Map<string, string>();
  let mostParts = 1;
  for (const label of table.columnLabels) {
    const parts = partsOf(label);
    exact.set(parts.join(" "), label);
    mostParts = Math.max(mostParts, parts.length);
  }
  const caseless = new Map([...exact].map(([name, label]) => [name.toLowerCase(), label]));
  const lookUp = (name: string): string | undefined =>
    exact.get(name) ??
    caseless.get(name.toLowerCase()) ??
    caseless.get(name.toLowerCase().replace(/^["'“‘(]|["'”’).!?]{1,3}$/g, ""));
  namesOfTables.set(table, { lookUp, mostParts });
  return { lookUp, mostParts };
}

/** Takes the longest name that fits at each place, and a number after it as its count. */
function findNames(text: string, { lookUp, mostParts }: Names) {
  const parts = partsOf(text);
  const counts: [label: string, count: number][] = [];
  let allKnown = true;
  for (let at = 0; at < parts.length; ) {
    const nameOf = (length: number): string => parts.slice(at, at + length).join(" ");
    let length = Math.min(mostParts, parts.length - at);
    while (length > 1 && !lookUp(nameOf(length))) length--;
    const label = lookUp(nameOf(length));
    const next = parts[at + length] ?? "";
    const counted = COUNT.test(next) && !lookUp(next);
    counts.push([label ?? nameOf(length), counted ? Number(next) : 1]);
    allKnown &&= label !== undefined;
    at += length + Number(counted);
  }
  return { counts, allKnown };
}

function oneRow(counts: [label: string, count: number][]): Counts {
  const totals = new Map<string, number>();
  for (const [label, count] of counts) {
    if (count > 0) totals.set(label, (totals.get(label) ?? 0) + count);
  }
  const values = Float64Array.from(totals.values());
  const sparse = {
    columns: totals.size,
    rowStarts: Uint32Array.of(0, totals.size),
    columnIndices: Uint32Array.from(values.keys()),
    values,
  };
  const total = values.reduce((sum, count) => sum + count, 0);
  return new Counts({ sparse, total, rowLabels: [""], columnLabels: [...totals.keys()] });
}
