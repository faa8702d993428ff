// CSV as Excel reads it.
import type { Row } from "./table.ts";
import { type FileJob, type Items, textFile } from "./text-file.ts";

/** Excel reads CSV by its user's region: where 0.5 is written 0,5, it splits at semicolons. */
export const csvStyle = { decimalComma: (0.5).toLocaleString(region()).includes(",") };

/** A browser started without a locale reports "C" or "en-US@posix", which Intl refuses. */
function region(): string | undefined {
  return /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?\b/i.exec(navigator.language)?.[0];
}

export function csvFile(rows: Items<Row>, job: FileJob): Promise<Blob> {
  return groupedCsvFile({ length: rows.length, at: (index) => [rows.at(index) ?? []] }, job);
}

/** For rows that are easier to make several at a time. */
export function groupedCsvFile(groups: Items<Row[]>, job: FileJob): Promise<Blob> {
  const { decimalComma } = csvStyle;
  const cell = (value: string | number): string => {
    if (typeof value === "number") return decimalComma ? `${value}`.replace(".", ",") : `${value}`;
    return quoted(isFormula(value) ? `'${value}` : value);
  };
  const line = (row: Row): string => `${row.map(cell).join(decimalComma ? ";" : ",")}\r\n`;
  const at = (index: number): string | undefined => groups.at(index)?.map(line).join("");
  // Without the byte order mark, Excel assumes its region's old encoding.
  return textFile("\ufeff", { length: groups.length, at }, job);
}

/** Whether a spreadsheet would compute it. After +, - or @ that takes a call, an operator or a cell's
 * name, so +81 and @name stay as they are. Excel in Japanese and Chinese takes full-width signs too. */
function isFormula(text: string): boolean {
  return /^\s*(=|[+\-@](.*[(|!+\-*/^&=<>[]|\$?[a-z]{1,3}\$?\d+\s*$))/is.test(
    text.normalize("NFKC"),
  );
}

/** Safe as a CSV field, whichever separator its reader expects. */
export function quoted(text: string): string {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
