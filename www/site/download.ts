// Hands a file to the user.
import { csvFormatRows } from "d3-dsv";

export type Row = (string | number)[];

/** What a view's `tables()` offer to Export, as its `figures()` offer figures. */
export interface NamedTable {
  /** For the file: lower case, with hyphens. */
  name: string;
  title: string;
  /** The header comes first. */
  rows(): Iterable<Row>;
}

export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Strings are the user's text, and stay text in a spreadsheet. */
export function downloadCsv(name: string, rows: Iterable<Row>): void {
  const cell = (value: string | number): string =>
    typeof value === "string" && /^\s*[=+\-@]/.test(value) ? `'${value}` : String(value);
  const lines = Array.from(rows, (row) => `${csvFormatRows([row.map(cell)])}\r\n`);
  download(name, new Blob(["\ufeff", ...lines], { type: "text/csv" }));
}
