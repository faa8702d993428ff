import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const selectProblems: Pack["selectProblems"] = {
  "fractional-count": ({ line, column }) =>
    `留出法要留出十分之一的词次，因此计数必须是整数，而第 ${line} 行第 ${column} 列不是。权重无法拆成词次，取整又会让结果依赖于单位。请使用原始计数。`,
  "too-many-tokens": ({ limit }) => `留出法要求计数之和不超过 ${amount(limit)}。`,
  "too-few-tokens": () =>
    "计数太少，无法留出：留出的词次只有在它所在的列也出现在训练数据中时才能预测。",
  "bad-ks": ({ limit }) => `请至少给出一个 K，每个都在 1 到 ${amount(limit)} 之间。`,
  "mismatched-topics": () => "此模型不是用含有这些列的表拟合的。",
  "bad-mixture": ({ k }) => `配比需要 ${amount(k)} 个数，不能为负，也不能全为零。`,
  "other-columns": ({ expected, found }) =>
    `模型有 ${amount(expected)} 列，而新的一行有 ${amount(found)} 列。`,
  "bad-runs": ({ limit }) => `运行次数必须是 1 到 ${limit} 之间的整数。`,

  "best-k": ({ k }) =>
    `建议取 K = ${k}：对留出数据的预测与最佳得分之差在噪声范围内的 K 中，它是最小的。`,
  "no-structure": () =>
    "建议取 K = 1：没有发现主题，因为更大的 K 对留出数据的预测都不比只用各列的合计更好。",
  "still-falling": ({ k }) =>
    `建议取 K = ${k} 或更大：直到试过的最大的 K，对留出数据的预测仍在改善。数量、金额等成批出现的值会偏向较大的 K：请看曲线的拐点，或把日志的权重设为“无”。`,
  "slowly-falling": ({ k, last }) =>
    `建议取 K = ${k}：它是与最佳得分之差在噪声范围内的最小的 K，不过直到试过的最大值 K = ${last}，得分仍在缓慢下降。`,
  "already-level": ({ k }) =>
    `建议取 K = ${k} 或更小：试过的最小的 K 对留出数据的预测，与最佳得分之差已在噪声范围内。`,
  "cannot-decide": ({ k, lowest }) =>
    `数据不足以在 K = ${k} 和 K = ${lowest} 之间做出选择：较大的得分更好，但差距也可能出于偶然。`,
  "too-little-data": ({ tokens }) =>
    `数据不足以做出选择：没有哪个 K 胜过 K = 1，但即使有，仅凭留出的 ${amount(tokens)} 词次也很难看出来。`,
  "only-one-k": ({ k }) => `只评估了 K = ${k}，没有可比较的对象。`,
  "lowest-criteria": ({ bic, aic, last }) =>
    `${bic === aic ? "BIC 和 AIC 都在" : `BIC 在 K = ${bic} 时最低，AIC 在`} K = ${aic} 时最低${aic === last ? "，这也是试过的最大的 K" : ""}。`,
  "criteria-of-weights": () =>
    "这些权重不是整数计数，AIC 和 BIC 会随单位而变，不能用来选 K：请寻找对数似然曲线的拐点。",
};
