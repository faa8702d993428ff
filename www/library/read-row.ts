// Reads a new row for a fitted table in the way in which the table was read.
import { checkArgument } from "../engine/error.ts";
import { type JobOptions, run } from "../engine/run.ts";
import { Counts } from "./counts.ts";
import { type ReadCounts, readCounts } from "./read-counts.ts";

/** A name, or a number with its marks, and whether a colon or the like stands before it. */
const TOKEN = /([:=×]\s*)?(\d+(?:[.,']\d+)*(?![^\s,;:=×、。])|[^\s,;:=×、。]+)/gu;

type Cell = [label: string, count: number];

interface Names {
  /** The label that a name stands for, whatever its case and spacing. */
  lookUp(name: string): string | undefined;
  mostParts: number;
}

/** Built once a table, not at every keystroke. */
const namesOfTables = new WeakMap<Counts, Names>();

/**
 * A row for `foldIn`, from a copy of a row of the source, bare numbers in the order of the columns,
 * or names of columns, each with its count or once for each time.
 */
export async function readRow(
  text: string,
  table: Counts,
  job: JobOptions = {},
): Promise<Counts | number[][]> {
  checkArgument(typeof text === "string", "text must be a string");
  checkArgument(Array.isArray(table?.rowLabels) && table.sparse, "table must be Counts");
  const { reading } = table as Partial<ReadCounts>;
  const numbersIn = async (cells: string[]): Promise<number[]> => [
    ...(await run("readNumbers", { cells, options: { decimal: reading?.decimal } }, job)),
  ];
  const copy = reading && (await readCopy(text, table as ReadCounts, numbersIn, job));
  if (copy) return oneRow(copy);
  const names = namesOf(table);
  // `101,102` is two names if the table has both, and otherwise one number.
  const tokens = [...text.normalize("NFKC").matchAll(TOKEN)].flatMap(([, mark, part = ""]) =>
    !mark && part.split(",").every(names.lookUp)
      ? part.split(",").map((name) => ({ part: name, isMarked: false }))
      : { part, isMarked: Boolean(mark) },
  );
  const parts = tokens.map(({ part }) => part);
  const isMarked = tokens.map((token) => token.isMarked);
  const named = findNames(parts, await numbersIn(parts), isMarked, names);
  // Only numbers, or a row's name and then several.
  const first = parts.findIndex((part) => /^[[(|+-]*\d/.test(part));
  const areNumbers =
    first >= 0 && parts.slice(first).every((part) => /^[\d.,'|()[\]eE+-]+$/.test(part));
  if (!areNumbers || (first > 0 && parts.length === first + 1)) return oneRow(named.cells);
  // A comma that waits for the next number is no empty cell.
  const typed = text.replace(/[,;] ?$/, "");
  const options = {
    layout: "wide",
    header: false,
    keepTotals: true,
    decimal: reading?.decimal,
    ...job,
  } as const;
  const rows = (await readCounts(typed, options)).toArray();
  const row = rows.every(({ length }) => length === 1) ? [rows.flat()] : rows;
  // Columns may be named by numbers, such as years or product codes.
  return row[0]?.length !== table.columnLabels.length && named.allKnown ? oneRow(named.cells) : row;
}

/** The cells of `text`, if it has the form of the source's own lines. */
async function readCopy(
  text: string,
  table: ReadCounts,
  numbersIn: (cells: string[]) => Promise<number[]>,
  job: JobOptions,
): Promise<Cell[] | undefined> {
  const { layout, separator, places, fields, rowsFrom, columnsFrom, countsFrom } = table.reading;
  const { columnLabels } = table;
  if ((layout === "lda-c" || layout === "svmlight") && /^\S+\s+\d+:\d/.test(text.trim())) {
    const pairs = [...text.matchAll(/(?<=\s)(\d+):(\S+)/g)];
    const counts = await numbersIn(pairs.map(([, , count]) => count as string));
    const first = table.reading.firstIndex ?? 0;
    return pairs.map(([, id], at) => [
      columnLabels[Number(id) - first] ?? `${id}`,
      counts[at] || 0,
    ]);
  }
  // A spreadsheet copies with tabs, whatever its file has.
  const options = { separator: text.includes("\t") ? ("tab" as const) : separator };
  const split = await run("splitRecords", { text, options }, job).catch(() => {});
  const records = split?.records.filter((record) => record.some(Boolean)) ?? [];
  if (!separator || records.length === 0 || table.reading.transpose) return undefined;
  if (layout === "long") {
    const itemsFrom = table.reading.namesFrom || (columnsFrom as number);
    if (records.some(({ length }) => length !== fields.length)) return undefined;
    const counts = await numbersIn(records.map((record) => record[(countsFrom ?? 0) - 1] ?? "1"));
    const labelOf = (record: string[]): string =>
      itemLabel(
        record[itemsFrom - 1] as string,
        record[(columnsFrom as number) - 1] as string,
        table,
      );
    // `tea,jam` lists two items, though it is as wide as a log of events.
    const listsItems =
      columnLabels.includes(records[0]?.[(rowsFrom as number) - 1] as string) &&
      !table.rowLabels.includes(records[0]?.[(rowsFrom as number) - 1] as string);
    if (listsItems || counts.some(Number.isNaN)) return undefined;
    const cells = records.map((record, at): Cell => [labelOf(record), counts[at] as number]);
    return cells.some(([label]) => columnLabels.includes(label)) ? cells : undefined;
  }
  const [record = []] = records;
  if (layout !== "wide" || records.length > 1) return undefined;
  const counted = places.flatMap((place, at) => (place > 0 ? [at] : []));
  // The whole line, that from its first count on, or either without the blank cells at its end.
  const hasLabel = (counted[0] ?? 0) > 0 && Number.isNaN((await numbersIn(record.slice(0, 1)))[0]);
  const isWhole = record.length === places.length;
  const fromFirst = record.length === places.length - (counted[0] ?? 0);
  const isTrimmed =
    options.separator === "tab" && record.length < places.length && record.length > 1;
  if (!isWhole && !fromFirst && !isTrimmed) return undefined;
  const shift = isWhole || hasLabel ? 0 : (counted[0] ?? 0);
  if (hasLabel && !isWhole && !isTrimmed) return undefined;
  // Exactly as many numbers as columns are those columns, whatever stood between them in the source.
  if (!hasLabel && !isWhole && record.length === columnLabels.length) {
    const counts = await numbersIn(record);
    return counts.some(Number.isNaN)
      ? undefined
      : counts.map((count, y) => [columnLabels[y] as string, count]);
  }
  const counts = await numbersIn(counted.map((at) => record[at - shift] ?? ""));
  if (counts.some(Number.isNaN)) return undefined;
  return counted.map((at, cell) => [
    columnLabels[(places[at] as number) - 1] as string,
    counts[cell] as number,
  ]);
}

/** An item goes by its name, by its name and code, or by its code alone. */
function itemLabel(name: string, code: string, { columnLabels }: Counts): string {
  const withCode = columnLabels.find((label) => label.endsWith(` (${code})`));
  return columnLabels.includes(name) ? name : (withCode ?? code);
}

function partsOf(text: string): string[] {
  return [...text.normalize("NFKC").matchAll(TOKEN)].map(([, , part]) => part as string);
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

/**
 * Takes the longest name that fits at each place. A number after it is its count, unless it names a
 * column too and no colon marks it as a count.
 */
function findNames(
  parts: string[],
  numbers: number[],
  isMarked: boolean[],
  { lookUp, mostParts }: Names,
): { cells: Cell[]; allKnown: boolean } {
  const cells: Cell[] = [];
  let allKnown = true;
  for (let at = 0; at < parts.length; ) {
    const nameOf = (length: number): string => parts.slice(at, at + length).join(" ");
    let length = Math.min(mostParts, parts.length - at);
    while (length > 1 && !lookUp(nameOf(length))) length--;
    const [label, next] = [lookUp(nameOf(length)), at + length];
    const isNumber = /\d/.test(parts[next] ?? "") && !Number.isNaN(numbers[next]);
    const isCount = isNumber && (isMarked[next] || !lookUp(parts[next] as string));
    cells.push([label ?? nameOf(length), isCount ? (numbers[next] as number) : 1]);
    allKnown &&= label !== undefined;
    at = next + Number(isCount);
  }
  return { cells, allKnown };
}

/** One row of counts, which a model matches by label. */
export function oneRow(cells: Cell[]): Counts {
  const totals = new Map<string, number>();
  for (const [label, count] of cells) {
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
