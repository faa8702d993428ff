import { amount, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const exporting: Pack["exporting"] = {
  title: "导出",
  nothing: "拟合完成后才有内容可以导出。",
  stale: "这些内容来自上一次完成的拟合，与当前的输入和设置不符。",
  tables: "表格",
  dialect: "CSV 的小数点",
  shares: "各主题在全部计数中的占比",
  mainTopics: "主要主题",
  mainTopicsNote: "每行占比最大的主题",
  topWords: "主题词",
  topWordsNote: "各主题排在最前的列",
  curve: "对数似然",
  curveNote: "每次迭代的值",
  otherTabs: "打开“逐步演示”或“选择 K”时，还可以导出其中的表格和图。",
  figures: "图",
  overview: "各行总览，按主要主题分组",
  overviewAxis: (shown, all) =>
    shown < all ? `从 ${amount(all)} 行中等间隔选出的 ${amount(shown)} 行` : `${amount(all)} 行`,
  dark: "深色",
  onwards: "供其他程序使用",
  model: "模型",
  counts: "计数（Matrix Market 格式）",
  vocabulary: "对应的词表（列标签）",
  titles: "对应的行标签",
  methods: "论文的“方法”段落",
  headers: {
    row: "行",
    group: "分组",
    column: "列",
    topic: "主题",
    name: "名称",
    rank: "排名",
    note: "备注",
  },
};

const converged = (iterations: number): string => `拟合经 ${amount(iterations)} 次迭代后收敛。`;

export const methods: Pack["methods"] = {
  table: (rows, columns, total) =>
    `我们分析了一张 ${amount(rows)} 行 ${amount(columns)} 列的表，总计数为 ${amount(total)}。`,
  text: (documents, words, tokens) =>
    `我们分析了 ${amount(documents)} 篇文档，包含 ${amount(words)} 个不同的词，共 ${amount(tokens)} 词次。`,
  segmenters: {
    spaced: "文本按 Unicode 词边界分词，并统一了大小写。",
    spaces: "文本按空格分词。",
    ja: "文本用 Vibrato 和 IPADIC 分词，并还原为基本形。",
    zh: "文本用 jieba 分词。",
  },
  partsOfSpeech: (tags) => `保留的词性为${tags.map((tag) => `“${tag}”`).join("")}。`,
  leftOut: (filters) => `我们去除了${new Intl.ListFormat("zh").format(filters)}。`,
  stopWords: (count) => `停用词表中的 ${amount(count)} 个词`,
  stopPattern: (pattern) => `匹配 /${pattern}/ 的词`,
  minCount: (count) => `出现少于 ${amount(count)} 次的词`,
  minDocuments: (count) => `见于不足 ${amount(count)} 篇文档的词`,
  maxShare: (share) => `见于超过 ${amount(100 * share)}% 文档的词`,
  model: (k, version, revision) =>
    `使用 PLSA Lab ${version}（方法修订号 ${revision}）拟合了 K = ${k} 的概率潜在语义分析模型（Hofmann, 1999）。`,
  methods: {
    fast: "拟合采用 EM 算法，并以带保护措施的动量加速。",
    em: "拟合采用从随机初始值出发的标准 EM 算法。",
  },
  tempered: (beta, chosen) => `E 步以 β = ${beta} 退火${chosen ? "，该值依据留出数据选定" : ""}。`,
  starts: (starts, seed) =>
    starts > 1
      ? `由随机种子 ${seed} 生成 ${amount(starts)} 组初始值，保留其中最好的结果。`
      : `只使用一组初始值，由随机种子 ${seed} 生成。`,
  tolerance: (tolerance) => `相对容差为 ${significant(tolerance)}。`,
  absoluteTolerance: (gain) => `绝对容差为 ${significant(gain)}。`,
  stops: {
    relative: converged,
    absolute: converged,
    levelled: (iterations) => `拟合在 ${amount(iterations)} 次迭代后因增量趋于平缓而停止。`,
    limit: (iterations) => `拟合在达到 ${amount(iterations)} 次迭代的上限时停止，尚未收敛。`,
  },
  scores: (logLikelihood, perplexity) =>
    `联合对数似然（自然对数）为 ${amount(logLikelihood)}，同一数据上的困惑度为 ${amount(perplexity)}。`,
  join: (sentences) => sentences.join(""),
};
