import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

const converged = (iterations: number): string => `${amount(iterations)} 次迭代后收敛。`;

export const results: Pack["results"] = {
  tables: {
    pzGivenX: "每一行属于各主题的比例",
    pzGivenY: "每一列属于各主题的比例",
    pxGivenZ: "每个主题在各行上的分布",
    pyGivenZ: "每个主题在各列上的分布",
  },
  table: "表",
  grouped: "按主题分组",
  label: "标签",
  hint: "指向单元格可查看精确值",
  overview: "整张表的概览。点击可跳到相应位置。",
  firstRows: (shown, all) => `共 ${amount(all)} 项，显示前 ${amount(shown)} 项`,
  topicsTitle: "每个主题由什么构成",
  share: "在全部计数中的占比 P(z)",
  topColumns: "显示前",
  moreTopics: (count) => `再显示 ${amount(count)} 个主题`,
  likelihoodTitle: "模型拟合得有多好",
  likelihood: "对数似然",
  perplexity: "困惑度",
  seed: "随机种子",
  bestOf: (starts) => `（${amount(starts)} 组初始值中最优）`,
  stops: {
    relative: converged,
    absolute: converged,
    levelled: (iterations) => `${amount(iterations)} 次迭代后趋于平缓。`,
    limit: (iterations) => `达到 ${amount(iterations)} 次迭代的上限，已停止。`,
  },
  reasons: {
    relative: "相对增量已小于容差。",
    absolute: "增量已小于绝对容差。",
    levelled: "每次迭代仍有少许提升。",
    limit: "尚未收敛。",
  },
  tempered: (beta) => `β = ${beta} 时，拟合提升的是退火目标函数，因此对数似然可能略有下降。`,
  continue: "继续",
};
