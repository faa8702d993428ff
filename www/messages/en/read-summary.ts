import { area } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

export const readSummary = area("readSummary", {
  size: (rows: number, columns: number, total: number) =>
    `${plural(rows, "row")} × ${plural(columns, "column")}, total ${amount(total)}`,
});
