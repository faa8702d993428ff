// Model-written, from ../en/choose.ts.
import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const choose: Pack["choose"] = {
  sweep: "选择 K",
  candidatesTitle: "用多少个主题来读",
  suggesting: "正在尝试不同的 K…",
  fittingCandidates: "正在拟合各个候选…",
  runSuggestion: "推荐一个 K",
  suggested: "推荐",
  isOpen: (k) => `已打开 K = ${k}`,
  bases: {
    "no-structure": (k) =>
      `建议取 K = ${k}：没有发现主题。主题再多，也不能由一行的其余部分更好地预测被隐藏的单元格。`,
    clear: (k) => `建议取 K = ${k}：主题更少，对隐藏计数的预测会变差；更多也不会变好。`,
    balance: (k) => `建议先取 K = ${k}：它在预测、稳定性、词语连贯性与要读的主题数之间最为平衡。`,
  },
  chooseByWords: "文本的主题层层嵌套，没有唯一正确的 K：请选择主题词最能回答你的问题的候选。",
  chooseByColumns: "这张表在粗细不同的层次上都有结构：请选择列的分组对你最有用的候选。",
  lumps: "这些计数像数量或金额那样成批出现，这一点已考虑在内。",
  splitsTitle: "K 增大时主题如何分化",
  splitsNote:
    "每个竖条是一个主题，高度为其占比 P(z)。色带连接包含相同行的两个主题，较弱的联系未画出。",
  scores: "留出曲线、AIC、BIC 与退火",
  sweepHeading: "各个 K 的得分",
  sweepTitle: "数据能支持多少个主题",
  mode: "评分方式",
  heldOutMode: "留出法",
  classicMode: "经典法",
  values: "K 的取值",
  automatic: "自动",
  range: "范围",
  list: "列表",
  from: "从",
  to: "到",
  step: "步长",
  runSweep: "比较各个 K",
  useClassic: "改用经典法比较",
  further: "尝试更大的 K",
  scored: (done, all) => (all > 0 ? `已完成 ${done} / ${all}。` : "正在启动…"),
  timeLeft: (seconds) =>
    seconds < 90 ? `还需约 ${seconds} 秒。` : `还需约 ${Math.round(seconds / 60)} 分钟。`,
  partial: "比较已取消，因此结论只依据已算完的 K。",
  kAxis: "主题数（K）",
  heldOutAxis: "留出困惑度（越低越好）",
  criteriaAxis: "信息准则（越低越好）",
  trainingAxis: "训练对数似然（不能用来选 K）",
  heldOutNote:
    "每个 K 都取各自最好的 β，用九成计数拟合，再用其余一成评分。竖线向下触及最低分的 K，与最低分之差在噪声范围内。",
  classicNote:
    "每个 K 都用普通的最大似然法拟合全部计数。AIC 和 BIC 对每个参数施加惩罚；数据稀疏时，BIC 的惩罚过重。",
  clickNote: "点击某个 K 即可打开它的模型。",
  open: (k) => `打开 K = ${k}`,
  opened: (k) => `已打开 K = ${k}。`,
  explore: "在“探索”中查看",
  table: "各个 K 的得分和主题词",
  download: "下载 CSV",
  perplexity: "留出困惑度",
  standardError: "标准误",
  excess: "高出最低分",
  noise: "噪声",
  training: "训练对数似然",
  seconds: "秒",
  topWords: "主题词",

  tempering: "退火 EM",
  temperingTitle: (k) => `K = ${k} 时 β 如何抑制过拟合`,
  bestBeta: "留出数据上的最佳值",
  useBeta: "用这个 β 拟合",
  runTempering: "绘制曲线",
  tracing: "正在拟合…",
  trainingPerplexity: "训练困惑度",
  trainingPerplexityAxis: "训练困惑度（越低拟合越紧）",
  temperingResult: (beta, tempered, plain) =>
    beta < 1
      ? `β = ${beta} 时，留出困惑度最终为 ${amount(tempered)}；普通 EM 则为 ${amount(plain)}。`
      : `β = 1 就是普通 EM，其留出困惑度最终为 ${amount(plain)}。`,
  temperingNote:
    "β 小于 1 时，每次迭代都上升的是退火目标函数 Σ n(x,y) ln Σ (P(z|x) P(y|z))ᵝ，它偏好更柔和的分配。似然本身可能下降。",

  stability: "稳定性",
  stabilityTitle: (k) => `K = ${k} 时哪些主题能复现`,
  otherSeeds: "其他种子的个数",
  runStability: "换随机种子重新拟合",
  refitted: (done, all) => `已完成 ${done} / ${all} 次运行。`,
  stabilityResult: (always, mostly, topics, runs) =>
    always === topics
      ? `每个主题都在全部 ${runs} 次运行中复现。`
      : `${amount(topics)} 个主题中，${always} 个在全部 ${runs} 次运行中复现，另有 ${mostly} 个在多数运行中复现。${always + mostly < topics ? "其余主题取决于随机种子，不宜过度解读。" : ""}`,
  topic: "主题",
  similarity: "相似度",
  meanSimilarity: "各次运行的平均相似度",
  returns: "复现次数",
  outOf: (part, all) => `${part} / ${all}`,
  seed: "随机种子",
  run: "运行",
  runsAxis: "每次运行的对数似然",
  thisModel: "当前模型",
  stabilityNote: (threshold) =>
    `每次运行的主题都与当前模型的主题一一配对，每个点代表一对。相似度不低于 ${threshold} 即算复现；互不相关的主题，相似度接近 0。`,
};

export const selectProblems: Pack["selectProblems"] = {
  "fractional-count": ({ line, column }) =>
    `留出法要留出十分之一的词次，因此计数必须是整数，而第 ${line} 行第 ${column} 列不是。权重无法拆成词次，取整又会让结果依赖于单位。请使用原始计数。`,
  "too-many-tokens": ({ limit }) => `留出法要求计数之和不超过 ${amount(limit)}。`,
  "too-few-tokens": () =>
    "计数太少，无法留出：留出的词次只有在它所在的列也出现在训练数据中时才能预测。",
  "bad-ks": ({ limit }) => `请至少给出一个 K，每个都在 1 到 ${amount(limit)} 之间。`,
  "mismatched-topics": () => "此模型不是用含有这些列的表拟合的。",
  "bad-mixture": ({ k }) => `配比需要 ${amount(k)} 个数，不能为负，也不能全为零。`,
  "bad-runs": ({ limit }) => `运行次数必须是 1 到 ${limit} 之间的整数。`,

  "best-k": ({ k }) =>
    `建议取 K = ${k}：对留出数据的预测与最佳得分之差在噪声范围内的 K 中，它是最小的。`,
  "no-structure": () =>
    "建议取 K = 1：没有发现主题，因为更大的 K 对留出数据的预测都不比只用各列的合计更好。",
  "still-falling": ({ k }) =>
    `直到试过的最大值 K = ${k}，对留出数据的预测仍在改善。真实数据常常如此，而少得多的主题可能更好读。`,
  lumps: ({ k, favoured }) =>
    `建议取 K = ${k}。得分偏向 K = ${favoured}，只是因为计数成批出现：隐藏整个单元格时，更多的主题并不能预测得更好。`,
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
