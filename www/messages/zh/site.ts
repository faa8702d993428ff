// Model-written, from ../en/site.ts.

import { amount, percent, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const site: Pack["site"] = {
  tabs: { explore: "探索", step: "逐步演示", choose: "选择 K", lessons: "课程" },
  share: "分享",
  export: "导出",
  language: "语言",
  about: "概率潜在语义分析（Hofmann, 1999），在此浏览器中计算。你的数据不会发送到任何地方。",
  links: { post: "嵌入博客", offline: "离线版", licences: "许可证" },
  input: "输入",
  sources: { counts: "计数", text: "文本", examples: "示例" },
  purpose: "粘贴一张计数表或一些文本，看看其中隐藏着哪些主题。",
};

const MODEL_WRITTEN = "由语言模型撰写。MIT 许可证。";

export const examples: Pack["examples"] = {
  examples: "示例",
  about: {
    "five-by-four": {
      title: "五家店，四种商品",
      summary: "小到可以手算核对的表。",
      credit: "虚构的计数。MIT 许可证。",
    },
    bank: {
      title: "“bank”的两种意思",
      summary: "十一个英文句子，同一个词分属不同的主题。",
      credit: MODEL_WRITTEN,
    },
    "state-of-the-union": {
      title: "美国国情咨文",
      summary: "六位美国总统的 630 段讲话（英文，1990–2021 年）。",
      credit: "美国政府，取自 stdlib 的 datasets-sotu。CC0。",
    },
    flights: {
      title: "美国航班",
      summary: "非文本数据：2008 年的出发地 × 目的地。",
      credit: "美国运输统计局和 FAA，取自 vega-datasets。公有领域。",
    },
    "japanese-news": {
      title: "日文简讯",
      summary: "56 篇短文。需加载 6 MB 的词典。",
      credit: MODEL_WRITTEN,
    },
    "chinese-news": {
      title: "中文简讯",
      summary: "56 篇短文。需加载 2 MB 的词典。",
      credit: MODEL_WRITTEN,
    },
  },
};

export const topics: Pack["topics"] = {
  details: "详情",
  name: "名称",
  share: (share) => `占全部计数的 ${percent(share)}`,
  mixture: (symbol) => `主题配比 ${symbol}`,
  noCounts: "它没有计数，因此这里显示的是总体占比 P(z)。",
  largestCounts: "最大的计数",
  text: "正文（每个词按最可能的主题着色）P(z|x,y)",
  inContext: "结合上下文",
  passagesTitle: "文中的每个词来自哪个主题",
  firstDocuments: (shown, all) => `共 ${amount(all)} 篇文档，显示前 ${amount(shown)} 篇`,
  readOn: "继续阅读",
  noMatch: "没有匹配的标签。",
  topRows: ({ row }) => `最属于该主题的${row}，P(z|x)`,
  similar: ({ row }) => `主题最相似的${row}`,
  unseen: ({ column }) => `尚未出现、最有可能的${column}`,
  search: ({ row, column }) => `查找${row}或${column}`,
  moreMatches: (count) => `还有 ${amount(count)} 项匹配，继续输入可缩小范围。`,
  readDocuments: "阅读它的文档",
  moreDocuments: "更多文档",
};

export const topicMap: Pack["topicMap"] = {
  unfold: "在地图上查看各行",
  title: "各行在主题之间的位置",
  reading: "每个点是一行。离某个主题越近，该主题的占比越大。",
  ambiguous: "主题超过三个时，不同的配比可能落在同一处。",
  some: (shown, all) => `共 ${amount(all)} 行，显示其中 ${amount(shown)} 行。`,
};

export const foldIn: Pack["foldIn"] = {
  title: "它属于哪些主题",
  textLabel: "新文本",
  rowLabel: "新的一行",
  textHint: "输入或粘贴一段新文本",
  rowHint: (columns, example) => `输入 ${amount(columns)} 个计数或列名，如 ${example}`,
  wrongLength: (found, expected) =>
    `一行计数需要 ${amount(expected)} 个数，每列一个，而这里有 ${amount(found)} 个。`,
  severalRows: "请一次只输入一行。",
  noneKnown: "这些词模型都没见过，因此无法判断主题。",
  noCounts: "这里没有可供模型判断的计数。",
  unknown: (words, more) =>
    `不在模型中，已忽略：${words}${more > 0 ? `，另有 ${amount(more)} 个` : ""}`,
  mixture: "主题配比",
  similar: "最相似的行",
  alike: (share) => `相似度 ${share}`,
};

export const keep: Pack["keep"] = {
  kept: "你的工作只保存在这台设备上。",
  notKept: "此浏览器无法保存你的工作。请在“分享”中保存项目文件。",
  clear: "清除已保存的工作",
  earlier: (count) => `以前的工作（${count}）`,
  untitled: "未命名",
  keptInTab: "保存在设备上的内容可被其他本地网页读取，因此工作只保留到此标签页关闭。",
  keepOnDevice: "保存在此设备上",
  opening: "正在打开…",
};

export const fileProblems: Pack["fileProblems"] = {
  "too-long-for-excel": ({ limit }) =>
    `Excel 工作表最多容纳 ${amount(limit)} 行。请将此表保存为 CSV。`,
};

export const share: Pack["share"] = {
  title: "分享",
  copy: "复制",
  copied: "已复制",
  copyByHand: "已选中，请按 Ctrl+C",
  preparing: "正在准备…",
  link: "链接",
  longLink: (length) => `链接长达 ${amount(length)} 个字符，有些邮件和聊天软件会把它截断。`,
  tooLong: "数据太长，无法放进链接。请保存项目文件，再发送该文件。",
  publicCopy: "本站公开副本的地址",
  localOnly:
    "此页面位于你自己的电脑上，因此它的地址只在本机有效。请在上方填写地址，或发送项目文件。",
  project: "项目文件",
  saveProject: "保存项目",
  openProject: "打开项目…",
  embed: "嵌入网页",
  needsFit: "拟合完成后才有内容可以嵌入。",
  tooLargeToEmbed: "这张表太大，不适合让网页的每位读者都下载并拟合。请使用图片。",
  views: "显示内容",
  theme: "外观",
  themes: { auto: "跟随页面", light: "浅色", dark: "深色" },
  script: "嵌入代码",
  besideFile: "表太大，无法写进代码。请把此文件放在网页所在的目录：",
  ownScript: "请从完整版网站或 npm 包中取得 plsa-lab.js 和 plsa-lab.zh.js，放在网页所在的目录。",
  iframe: "iframe 代码",
  iframeTooLong: "这张表太长，无法放进 iframe 的地址。",
  image: "图片代码",
  preview: "预览",
  openInLab: "在 PLSA Lab 中打开",
  holds: {
    nothing: "其中不含你的数据。",
    counts: "其中含有计数、列标签和显示出的标题，不含文档正文。",
    labelled: "其中只含计数及其标签，不含输入的其他内容。",
    text: "其中含有文档全文和标题，不含输入的其他内容。",
    typed: "其中含有输入框里的全部内容。",
  },
  holdsGroups: "但用于给主题分组的那一列也包含在内。",
  afterHash: "数据位于 # 之后，服务器看不到，但拿到链接的人都能读取。",
  needsReading: "输入读取成功后才能生成链接。",
  projectNote: "其中含有图所用的数据、设置和拟合好的模型。",
  wholeProjectNote: "其中含有全部输入（工作簿则为正在使用的工作表）、设置和拟合好的模型。",
  saveWhole: "包含未使用的列",
  noFigure: "本页没有可嵌入的图。",
  figure: "图",
  withText: "包含文档正文",
  viewNames: {
    counts: "表格",
    text: "文本",
    topics: "K",
    settings: "设置",
    heatmap: "热图",
    words: "主题",
    likelihood: "似然",
    map: "地图",
    groups: "分组",
    passages: "着色的词",
    "fold-in": "新的一行",
    step: "逐步演示",
    "step-fit": "拟合情况",
    traces: "轨迹",
    candidates: "选择 K",
    sweep: "各个 K 的得分",
    tempering: "退火",
    stability: "稳定性",
  },
  iframeNote: "所含内容相同。用于禁止脚本的网站：那一行脚本只用来调整高度。",
  imageLinks: "其链接所含内容相同。",
  imageAlone: "数据太长，放不进链接，因此图片不带链接。",
  imageNote: "用于连 iframe 也禁止的网站。请一并上传这张图片：",
};

export const shareProblems: Pack["shareProblems"] = {
  "link-cut-off": () => "链接不完整，因此没有打开。请复制完整的链接，或向发送者索取项目文件。",
  "link-damaged": () => "链接已损坏，因此没有打开。请向发送者索取新的链接或项目文件。",
  "link-newer": () => "此链接由较新版本的 PLSA Lab 生成。请刷新页面，或用较新的版本打开。",
  "not-a-project": () => "这不是 PLSA Lab 的项目文件。",
  "project-damaged": () => "项目文件已损坏或不完整，因此没有打开。",
  "project-newer": () => "此项目文件由较新版本的 PLSA Lab 保存。请刷新页面，或用较新的版本打开。",
  "too-large-unpacked": ({ limit }) =>
    `内容过大：解压后超过了 ${amount(limit / 2 ** 20)} MB 的上限。`,
  "work-unreadable": () => "浏览器未能读出已保存的工作。",
  "cannot-share": () => "无法在去掉图未使用的内容后重写这些数据。请保存包含未使用列的项目文件。",
  "no-such-figure": ({ name }) => `课程中没有名为“${name ?? ""}”的图。`,
  "no-row-named": ({ label }) => `此文件中没有哪一列是各行的名称（第一行是“${label}”）。`,
};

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
  dark: "深色",
  onwards: "供其他程序使用",
  model: "模型",
  counts: "计数（Matrix Market 格式）",
  vocabulary: "对应的词表（列标签）",
  titles: "对应的行标签",
  methods: "论文的“方法”段落",
  headers: {
    text: "正文",
    row: "行",
    group: "分组",
    column: "列",
    topic: "主题",
    name: "名称",
    rank: "排名",
    note: "备注",
  },
  workbook: "保存工作簿",
  workbookNote: "所有表格合为一个 Excel 文件，第一张是附有主题占比的原始数据。",
  saveReport: "保存报告",
  reportNote: "一个网页，包含主题、图、方法和参考文献。",
  singleFiles: "单个表格、图和其他格式",
  data: "你的数据",
  dataNote: "附各主题占比",
  mainTopic: "主要主题",
  next: "接下来是什么",
  report: "主题",
  topics: "主题一览",
  methodsHeading: "方法",
  references: "参考文献",
  ranked: (relevance) =>
    `各主题的标签按 λ = ${relevance} 的相关度排序（Sievert and Shirley, 2014）。`,
  intervals:
    "各组的主题占比是组内成员 P(z|x) 的简单平均。95% 区间为 Wilson（1927）区间，有效样本量由成员的方差得出。该区间假定成员相互独立，且未计入主题本身的不确定性。",
};

const converged = (iterations: number): string => `拟合经 ${amount(iterations)} 次迭代后收敛。`;

export const methods: Pack["methods"] = {
  table: (rows, columns, total) =>
    `我们分析了一张 ${amount(rows)} 行 ${amount(columns)} 列的表，总计数为 ${amount(total)}。`,
  text: (documents, words, tokens) =>
    `我们分析了 ${amount(documents)} 篇文档，包含 ${amount(words)} 个不同的词，共 ${amount(tokens)} 词次。`,
  cleaned: "去除了标记、网址和邮件头。",
  mergedForms: "借助 Snowball 词干提取器合并了词形变化。",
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
  unsmoothed: "所得为最大似然估计，未使用退火或先验。",
  grouped: (starts, seed) =>
    `初始值取自由随机种子 ${seed} 得到的 ${amount(starts)} 种行分组的共识；每种分组先对 tf-idf 权重做球面 k 均值聚类，再用多项分布混合模型改进。`,
  smoothed: (power, rowPower, row, column) =>
    `E 步将 P(y|z) 取 ${power} 次幂${rowPower < 1 ? `，将 P(z|x) 取 ${rowPower} 次幂` : ""}，M 步为每行的每个主题加上 ${significant(row)} 的计数，为每个主题的每列加上 ${significant(column)} 的计数。这些值依据留出的一成计数选定，随后用全部计数拟合。`,
  background: (share) =>
    `最后一个主题是固定的背景主题，其分布为各列的总体频率，在每行中的占比为 ${significant(share)}。`,
  seeded: (topic, words) =>
    `主题 ${topic} 以“${words.join("、")}”为种子词，其狄利克雷先验取含有这些词的各行的平均分布，伪计数与一个平均主题的计数相当。`,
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
  suggestedK: "K 取程序根据留出预测、各次拟合的一致性和主题连贯性给出的建议值。",
  ownK: "K 由分析者设定。",
  returned: (topics, k, starts) =>
    `${amount(k)} 个主题中有 ${amount(topics)} 个在 ${amount(starts)} 个独立初始值的多数中重现。`,
};

export const groups: Pack["groups"] = {
  groups: "分组",
  title: (column) => (column ? `按${column}看各主题的占比` : "按组或按时间比较主题"),
  column: "分组依据",
  none: "无",
  ownGroups: "组",
  order: "原始顺序",
  addTable: "从文件添加列…",
  whichFirst: (date) => `在 ${date} 这样的日期里，哪个在前？`,
  dateOrder: "日期顺序",
  dayFirst: "日",
  monthFirst: "月",
  scales: {
    categories: "",
    numbers: "按区间",
    days: "按日",
    weeks: "按周",
    months: "按月",
    quarters: "按季度",
    years: "按年",
  },
  axes: (column, scale, { row }) =>
    `每个${row}的平均占比 P(z|x) 及其 95% 区间，对照${column}${scale && `（${scale}）`}。各主题刻度不同。`,
  sizes: (least, most) => `每点 n = ${amount(least)}${most > least ? ` 至 ${amount(most)}` : ""}。`,
  leftOut: (count, { row }) => `有 ${amount(count)} 个${row}的取值为空或罕见，未计入。`,
  caveat: ({ row }) => `区间假定各${row}相互独立，且未计入主题本身的估计误差。`,
  headers: ["n", "主题", "名称", "均值", "95% 下限", "95% 上限"],
  visit: (row, column) => `${row}与${column}的组合`,
};
