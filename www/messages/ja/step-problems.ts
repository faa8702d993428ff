import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const stepProblems: Pack["stepProblems"] = {
  "bad-window": () => "選んだ行、列、トピックに、存在しないものか重複があります。",
  "window-too-large": ({ limit }) =>
    `選ぶ行か列を減らしてください。行数 × 列数 × K の上限は ${amount(limit)} です。`,
  "bad-symmetric-start": ({ rows, columns, k }) =>
    `初期値には、${amount(k)} 個の P(z)、${amount(k)} 行 ${amount(rows)} 列の P(x|z)、${amount(k)} 行 ${amount(columns)} 列の P(y|z) が必要です。`,
  "unknown-start": () => '初期値は "random"、"uniform"、または確率の表にしてください。',
  "bad-iteration": ({ first, limit }) =>
    `反復の番号は ${first} から ${amount(limit)} までの整数です。`,
};
