import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const fitProblems: Pack["fitProblems"] = {
  "bad-k": ({ limit }) => `主题数必须是 1 到 ${amount(limit)} 之间的整数。`,
  "model-too-large": ({ limit, largest }) =>
    `这张表最多可用 ${amount(largest)} 个主题：(行数 + 列数) × K 不能超过 ${amount(limit)}。`,
  "bad-seed": ({ limit }) => `随机种子必须是 0 到 ${amount(limit)} 之间的整数。`,
  "bad-method": () => '方法必须是 "fast" 或 "em"。',
  "bad-restarts": ({ limit }) => `初始值组数必须是 1 到 ${amount(limit)} 之间的整数。`,
  "bad-max-iterations": ({ limit }) => `迭代上限必须是 0 到 ${amount(limit)} 之间的整数。`,
  "bad-tolerance": () => "相对容差必须是不小于 0 的数。",
  "bad-absolute-tolerance": () => "绝对容差必须是不小于 0 的数。",
  "bad-beta": () => "β 必须是 0.001 到 1 之间的数。",
  "bad-start-shape": ({ rows, columns, k }) =>
    `初始值需要 ${amount(rows)} 行 ${amount(k)} 列的 P(z|x)，以及 ${amount(k)} 行 ${amount(columns)} 列的 P(y|z)。`,
  "bad-start-value": ({ table, line, column }) =>
    `初始值中 ${table} 的第 ${line} 行第 ${column} 列必须是不小于 0 的数。`,
  "empty-start-row": ({ table, line }) =>
    `初始值中 ${table} 的第 ${line} 行全为 0，无法归一化为 1。`,
  "impossible-start": ({ line, column }) =>
    `在这组初始值下，第 ${line} 行第 ${column} 列的计数概率为 0，而在 EM 中零永远是零。`,
  "k-above-table-size": ({ k, enough }) =>
    `${amount(enough)} 个主题就能精确还原这张表，所以数据无法确定 ${amount(k)} 个主题：换一个随机种子，会得到拟合得同样好的另一组主题。`,
};
