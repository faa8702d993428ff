import type { Decimal, Layout, Separator } from "#wasm/core";
import { area } from "../catalogue.ts";

const layouts: Record<Layout, string> = {
  wide: "Wide table",
  long: "Long table",
  "matrix-market": "Matrix Market",
  uci: "UCI",
  "lda-c": "LDA-C",
};

const separators: Record<Separator, string> = {
  comma: "Commas",
  semicolon: "Semicolons",
  tab: "Tabs",
  spaces: "Spaces",
  aligned: "Aligned",
  bar: "Bars",
  "wide-comma": "Commas ，、",
  ampersand: "LaTeX",
  brackets: "Brackets",
};

const decimals: Record<Decimal, string> = { point: "Decimal point", comma: "Decimal comma" };

export const reading = area("reading", {
  guesses: "How the table was read",
  corner: "The corner of the table as read",
  layout: "Layout",
  layouts,
  separator: "Separator",
  separators,
  decimal: "Decimal mark",
  decimals,
  encoding: "Encoding",
  sheet: "Sheet",
  header: "Header",
  labelsFrom: "Labels",
  rowsFrom: "Rows",
  columnsFrom: "Columns",
  countsFrom: "Weight",
  none: "none",
  field: (number: number) => `column ${number}`,
  transpose: "Transpose",
  keepTotals: "Keep totals",
  subtractNegatives: "Subtract negatives as returns",
  skipNegatives: "Leave out negatives",
  reset: "Guess again",
});
