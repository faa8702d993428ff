// Hands a file to the user.
import { csvFormatRows } from "d3-dsv";

export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Strings are the user's text, and stay text in a spreadsheet. */
export function downloadCsv(name: string, rows: Iterable<(string | number)[]>): void {
  const cell = (value: string | number): string =>
    typeof value === "string" && /^\s*[=+\-@]/.test(value) ? `'${value}` : String(value);
  const lines = Array.from(rows, (row) => `${csvFormatRows([row.map(cell)])}\r\n`);
  download(name, new Blob(["\ufeff", ...lines], { type: "text/csv" }));
}
