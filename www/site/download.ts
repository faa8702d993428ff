// Hands a file to the user.

export type Row = (string | number)[];

/** What a view's `tables()` offer to Export, as its `figures()` offer figures. */
export interface NamedTable {
  /** For the file: lower case, with hyphens. */
  name: string;
  title: string;
  /** The header comes first. */
  rows(): Iterable<Row>;
}

/** Excel reads CSV by its user's region: where 0.5 is written 0,5, it splits at semicolons. */
export const csvStyle = { decimalComma: (0.5).toLocaleString(region()).includes(",") };

/** A browser started without a locale reports "C" or "en-US@posix", which Intl refuses. */
function region(): string | undefined {
  return /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?\b/i.exec(navigator.language)?.[0];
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
  const { decimalComma } = csvStyle;
  const cell = (value: string | number): string => {
    if (typeof value === "number") return decimalComma ? `${value}`.replace(".", ",") : `${value}`;
    // Excel in Japanese and Chinese also takes the full-width signs for a formula.
    return quoted(/^\s*[=+\-@＝＋－＠]/.test(value) ? `'${value}` : value);
  };
  const lines = Array.from(rows, (row) => `${row.map(cell).join(decimalComma ? ";" : ",")}\r\n`);
  // Without the byte order mark, Excel assumes its region's old encoding.
  download(name, new Blob(["\ufeff", ...lines], { type: "text/csv" }));
}

/** Safe as a CSV field, whichever separator its reader expects. */
export function quoted(text: string): string {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
