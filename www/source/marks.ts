// What a mark on a row or a column of a table of counts means in the reader's options.
import type { Reading, ReadOptions } from "../library/read-counts.ts";
import type { Lab } from "../state/lab.ts";
import { markRedirected } from "./door.ts";
import { lineMarks, pointer, type ReadingMessages, type Use } from "./pointer.ts";

export const PARTS = {
  rows: "rowsFrom",
  columns: "columnsFrom",
  weight: "countsFrom",
  names: "namesFrom",
} as const;
export type Part = (typeof PARTS)[keyof typeof PARTS];

export function countsPointer(lab: Lab, t: ReadingMessages, reading: Reading): unknown {
  const options = lab.work.readOptions;
  const { layout, dataLine = 0, dataLines } = reading;
  const isData = (line: number): boolean =>
    dataLines.length > 0 ? dataLines.includes(line) : line >= dataLine;
  const lines = lineMarks(options, reading.headerLine, isData, (patch, wasLeftOutByReader) =>
    lab.set("readOptions", { ...patch, ...(wasLeftOutByReader && { keepTotals: true }) }),
  );
  const isWide = layout === "wide";
  const offered: Use[] = isWide ? ["labels", "counts"] : (Object.keys(PARTS) as Use[]);
  const mark = (column: number, use: Use): void => {
    if (use === "text") takeAsText(lab, reading, column);
    else lab.update({ readOptions: (isWide ? markWide : markLog)(options, reading, column, use) });
  };
  const columns = {
    offered: [...offered, ...(lab.fillsPage ? ["text" as const] : []), "out" as const],
    useOf: (column: number) => useOf(reading, column),
    mark,
  };
  return layout === "baskets"
    ? undefined
    : pointer(t, reading.preview, reading.fields, lines, columns);
}

function useOf(reading: Reading, column: number): Use {
  if (reading.layout === "wide") {
    return reading.labelColumns.includes(column)
      ? "labels"
      : reading.places[column - 1]
        ? "counts"
        : "out";
  }
  const [use = "out"] = Object.entries(PARTS).find(([, part]) => reading[part] === column) ?? [];
  return use as Use;
}

export function markWide(
  options: ReadOptions,
  reading: Reading,
  column: number,
  use: Use,
): ReadOptions {
  const listed = (columns: number[] = [], wanted: Use): number[] | undefined => {
    const list = [
      ...columns.filter((other) => other !== column),
      ...(use === wanted ? [column] : []),
    ];
    return list.length > 0 ? list : undefined;
  };
  const rowsFrom =
    use === "labels" ? column : reading.rowsFrom === column ? undefined : options.rowsFrom;
  const [skipColumns, keepColumns] = [
    listed(options.skipColumns, "out"),
    listed(options.keepColumns, "counts"),
  ];
  return { ...options, rowsFrom, skipColumns, keepColumns };
}

function markLog(options: ReadOptions, reading: Reading, column: number, use: Use): ReadOptions {
  const skipColumns = (options.skipColumns ?? []).filter((other) => other !== column);
  const had = Object.values(PARTS).find((part) => reading[part] === column);
  if (use !== "out") {
    return withPart({ ...options, skipColumns }, reading, PARTS[use as keyof typeof PARTS], column);
  }
  // A log can do without weights and names. For its rows or columns another column is guessed.
  const isNeeded = had === "rowsFrom" || had === "columnsFrom";
  const without = had && !isNeeded ? withPart(options, reading, had, 0) : options;
  return {
    ...without,
    ...(isNeeded && { [had]: undefined }),
    skipColumns: [...skipColumns, column],
  };
}

/** The other parts stay as they are shown, and one that had this column takes the old one. */
export function withPart(
  options: ReadOptions,
  reading: Reading,
  part: Part,
  column: number,
): ReadOptions {
  const kept = (other: Part): number | undefined => {
    const isTaken = column > 0 && reading[other] === column;
    if (other === "namesFrom")
      return isTaken || part === "columnsFrom" ? undefined : reading[other] || undefined;
    if (isTaken) return reading[part] || undefined;
    return reading[other] || (other === "countsFrom" && reading.layout === "long" ? 0 : undefined);
  };
  const others = Object.fromEntries(Object.values(PARTS).map((other) => [other, kept(other)]));
  return { ...options, ...others, layout: "long", [part]: column };
}

/** With a `column`, that holds the texts. */
export function takeAsText(lab: Lab, reading?: Reading, column?: number): void {
  const { encoding, sheet, skipLines, headerLine } = lab.work.readOptions;
  const picked = column && {
    format: "table" as const,
    headerLine: reading?.headerLine,
    textColumn: `${column}`,
    sheet: reading?.sheet,
  };
  markRedirected(lab.workId);
  lab.update({
    input: "text",
    documentOptions: { encoding, sheet, skipLines, headerLine, ...picked },
  });
}
