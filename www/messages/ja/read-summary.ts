import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const readSummary: Pack["readSummary"] = {
  size: (rows, columns, total) =>
    `${amount(rows)} 行 × ${amount(columns)} 列、合計 ${amount(total)}`,
};
