import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const stepProblems: Pack["stepProblems"] = {
  "bad-window": () => "所选的行、列或主题不存在，或被重复选择。",
  "window-too-large": ({ limit }) =>
    `请少选一些行或列：行数 × 列数 × K 不能超过 ${amount(limit)}。`,
  "bad-symmetric-start": ({ rows, columns, k }) =>
    `初始值需要含 ${amount(k)} 个数的 P(z)、${amount(k)} 行 ${amount(rows)} 列的 P(x|z)，以及 ${amount(k)} 行 ${amount(columns)} 列的 P(y|z)。`,
  "unknown-start": () => '初始值必须是 "random"、"uniform" 或概率表。',
  "bad-iteration": ({ first, limit }) => `迭代序号必须是 ${first} 到 ${amount(limit)} 之间的整数。`,
};
