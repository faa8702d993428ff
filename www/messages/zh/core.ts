// Model-written, from ../en/core.ts.

import { amount, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const common: Pack["common"] = {
  topic: (number) => `主题 ${number}`,
  iteration: "迭代",
  logLikelihood: "对数似然",
  cancel: "取消",
  close: "关闭",
  tryAgain: "重试",
  undo: "撤销",
  noData: "无数据",
  downloading: "正在下载…",
  cancelled: "已取消。",
  working: "处理中…",
  embed: "嵌入",
};

export const controls: Pack["controls"] = {
  counts: "计数",
  placeholder: "粘贴计数表，或把文件拖到这里",
  openFile: "打开文件…",
  addFile: "添加词表或行名…",
  removeFiles: "返回输入框",
  pasted: "粘贴内容.txt",
  replaced: "之前的输入已被替换。",
  showPlace: "查看位置",
  lastGood: "图中显示的是上一次成功的结果。",
  topics: "主题数（K）",
  fewer: "减少一个主题",
  more: "增加一个主题",
  moreSettings: "更多设置",
  seed: "随机种子",
  newSeed: "换一个",
  method: "方法",
  automaticMethod: "自动",
  fast: "快速",
  textbook: "教科书 EM",
  restarts: "初始值组数",
  maxIterations: "迭代上限",
  tolerance: "相对容差",
  absoluteTolerance: "绝对容差",
  beta: "退火（β）",
  background: "背景主题的占比",
  seedWords: "种子词",
  seedWordsHint: "每行一个主题，例如：退款, 延误, 损坏",
  betaAuto: "用留出数据选择 β",
  automatic: "自动",
  off: "不使用",
  reset: "恢复默认设置",
  reading: "正在读取…",
  fitting: "正在拟合…",
  starting: "正在拟合：寻找初始值",
  refining: "这是初步结果，正在继续改进",
  choosingBeta: (passes) => `正在选择 β：第 ${amount(passes)} 遍`,
  fittingAt: (iteration, start, starts) =>
    `正在拟合：第 ${amount(iteration)} 次迭代${starts > 1 ? `，初始值 ${start} / ${starts}` : ""}`,
  resume: "重新拟合",
  opening: (file) => `正在打开 ${file}…`,
  writing: (file) => `正在生成 ${file}…`,
  cleared: "已从这台设备上清除。",
  excluded: (word) => `已排除“${word}”。`,
  exclude: (word) => `排除“${word}”`,
  suggested: "建议值",
  suggesting: "正在寻找适合数据的 K…",
};

const converged = (iterations: number): string => `${amount(iterations)} 次迭代后收敛。`;

export const results: Pack["results"] = {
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
  agreedBy: (starts) => `（${amount(starts)} 组初始值的共识）`,
  returns: (found, starts) => `${amount(starts)} 组初始值中有 ${amount(found)} 组找到`,
  smoothed: "拟合提升的是平滑后的目标函数，因此对数似然可能略有下降。",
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
  relevance: "排序方式：从最有特色到概率最高",
  distinctive: "有特色",
  probable: "概率高",
  slide: "各行总览，按主要主题分组",
  nouns: {
    table: { row: "行", column: "列" },
    text: { row: "文档", column: "词" },
    baskets: { row: "购物篮", column: "商品" },
  },
  tables: {
    pzGivenX: ({ row }) => `各${row}属于各主题的比例`,
    pzGivenY: ({ column }) => `各${column}属于各主题的比例`,
    pxGivenZ: ({ row }) => `各主题在${row}上的分布`,
    pyGivenZ: ({ column }) => `各主题在${column}上的分布`,
  },
  slideAxis: (shown, all, { row }) =>
    `${row}共 ${amount(all)} 个${shown < all ? `，等距取 ${amount(shown)} 个` : ""}，按主要主题分组`,
  playHint: "观看 EM 如何找到这些主题",
  stop: "停止",
  replaying: (iteration) => (iteration ? `EM，第 ${iteration} 次迭代` : "EM 从噪声开始"),
};

export const step: Pack["step"] = {
  title: "一步一步看 EM",
  eStep: "E 步",
  mStep: "M 步",
  back: "后退一步",
  play: "播放",
  pause: "暂停",
  speed: "速度",
  timeline: "时间轴",
  more: (iterations) => `再迭代 ${iterations} 次`,
  reset: "重置",
  moment: (iteration, phase) =>
    iteration === 0 ? "第 0 次迭代：初始值" : `第 ${iteration} 次迭代：${phase.toUpperCase()} 步`,
  starting: "参数只是猜测，计数还没有拆分。",
  splitting: "把每个计数拆给能解释它的各个主题。",
  summing: "把份额按行、按列相加，再归一化。",

  form: "形式",
  forms: { symmetric: "对称", asymmetric: "非对称" },
  start: "初始值",
  starts: { random: "随机", uniform: "均匀" },
  newSeed: "换个种子",
  seed: (seed) => `种子 ${seed}`,

  picture: "计数与模型",
  counts: "计数",
  rowsOfTopic: "行的分布",
  topicsOfRow: "行的配比",
  columnsOfTopic: "列的分布",
  topicSizes: "总体占比",

  arithmetic: "算式",
  thisEStep: "本次 E 步",
  nextEStep: "下一次 E 步",
  thisMStep: "本次 M 步",
  nextMStep: "下一次 M 步",
  startingValue: "初始值",
  selectHint: "选中任意一个数即可查看它的算式。虚线标出算式用到的单元格。",
  notYetComputed: "这个数是选定的，不是算出来的。每次 M 步都会按此公式更新它。",
  impossibleCell: "没有任何主题能生成这个单元格，它也没有可拆分的计数。",
  emptyRow: "这一行没有计数，因此直接采用总体占比 P(z)。",
  emptyTopic: "这个主题没有分到任何份额，因此无从归一化。",
  otherRows: "其他行",
  otherColumns: "其他列",

  likelihood: "对数似然",
  likelihoodTitle: "模型对计数解释得有多好",
  saturated: "饱和模型：无法超越的上限",
  oneTopic: "K = 1",
  bound: "下界",

  thetaBars: "每一行的主题",
  phiBars: "各主题排在最前的列",
  thetaTrace: (row) => `“${row}”随迭代的变化`,
  phiTrace: (topic) => `“${topic}”随迭代的变化`,
  previous: "上一页",
  next: "下一页",
  tracedRow: "要跟踪的行",
  tracedTopic: "要跟踪的主题",
  typed: "手动输入",
  typing: "请输入参数。每个分布都会归一化，使总和为 1。",
  notANumber: "请输入不小于 0 的数，如 0.25、1/4 或 25%。",
  notation: "记号",
  showing: ([rows, allRows, columns, allColumns, topics, allTopics]) =>
    `选择显示范围：当前为 ${rows} / ${amount(allRows ?? 0)} 行，${columns} / ${amount(allColumns ?? 0)} 列，${topics} / ${allTopics} 个主题`,
  add: { rows: "添加行", columns: "添加列", topics: "添加主题" },
  remove: (label) => `移除“${label}”`,

  computed: (done, all) => `已计算 ${amount(done)} 次迭代，共 ${amount(all)} 次`,
  changeData: "更改数据",
  present: "放映",
  leave: "退出",
  keys: "→ 或 Page Down 前进，← 或 Page Up 后退，P 播放，R 重置，F 放映",
  beside: "图旁显示",

  showBound: "显示 EM 的下界",
  log: "迭代记录",
  change: "增量",
  tables: { observed: "观测值", fitted: "拟合值", residual: "残差" },
  downloadLog: "下载记录",
  thetaTable: "θ 的轨迹",
  phiTable: "φ 的轨迹",
  download: (table) => `下载 ${table}`,
  fitTitle: "计数的观测值、拟合值和残差",
  typedMisfit: "输入的初始值与此表和 K 的大小不符，在相符之前从随机初始值开始。",
};

export const openProblems: Pack["openProblems"] = {
  "src-failed": ({ src }) =>
    `无法加载 ${src}。该文件必须存在，且位于本站或允许 CORS；通过 file:// 打开时，请把数据直接写在页面里。`,
  "src-not-text": ({ src }) =>
    `${src} 不是 UTF-8 文本，而嵌入版只能读取这种文本。请另存为 UTF-8 编码的 CSV。`,
  "files-too-large": ({ limit }) => `总大小超过 ${amount(limit / 1e6)} MB 的上限，因此未打开。`,
  "method-changed": ({ before, now }) =>
    `此链接生成之后，拟合方法有过改动，因此主题可能与发送者看到的不同。对数似然原为 ${significant(before)}，现为 ${significant(now)}。项目文件可以原样保存拟合结果。`,
  "counts-changed": ({ before, now }) =>
    `此版本的 PLSA Lab 对这份输入的计数方式与保存时的版本不同，因此主题可能有差异。对数似然原为 ${significant(before)}，现为 ${significant(now)}。`,
};

export const engineProblems: Pack["engineProblems"] = {
  cancelled: () => "已取消。",
  "engine-stopped": ({ mayLackMemory, detail }) =>
    mayLackMemory
      ? "计算中止，可能是内存不足。输入仍然保留：请重试，或改用更小的表或 K。"
      : `计算因 PLSA Lab 的故障而中止（${detail}）。输入仍然保留。`,
  "assets-not-found": ({ asset }) =>
    `此打包文件未指明 ${asset} 的位置。请复制软件包的 dist/assets/，并把该文件夹传给 setAssetsFolder。`,
  "wasm-unavailable": () =>
    "此处无法运行 WebAssembly。需要 Chrome 111、Firefox 115、Safari 16.4 或更高版本，且页面的内容安全策略（CSP）允许 'wasm-unsafe-eval'。",
  "bad-argument": ({ detail }) => `参数类型不正确：${detail}`,
  "download-failed": ({ asset, reason, status }) =>
    `无法下载 ${asset}：${
      {
        unreachable: "无法连接服务器。",
        refused: `服务器返回 ${status}。`,
        missing: "文件不存在，或无法连接服务器。",
        stalled: "下载停滞了。",
        damaged: "文件不完整，或收到的是别的内容。",
        "web-page": "收到的是一个网页，当前网络可能需要登录。",
      }[reason]
    }`,
  "not-included": ({ asset, script }) =>
    script
      ? `需要将 ${script} 放在 plsa-lab.js 旁边，但未能加载。`
      : `为减小体积，这份 PLSA Lab 不含 ${asset}。请使用完整网站。`,
};

export const fitProblems: Pack["fitProblems"] = {
  "bad-k": ({ limit }) => `主题数必须是 1 到 ${amount(limit)} 之间的整数。`,
  "model-too-large": ({ limit, largest }) =>
    `这张表最多可用 ${amount(largest)} 个主题：(行数 + 列数) × K 不能超过 ${amount(limit)}。`,
  "bad-seed": ({ limit }) => `随机种子必须是 0 到 ${amount(limit)} 之间的整数。`,
  "bad-method": () => '方法必须是 "auto"、"fast" 或 "em"。',
  "bad-restarts": ({ limit }) => `初始值组数必须是 1 到 ${amount(limit)} 之间的整数。`,
  "bad-max-iterations": ({ limit }) => `迭代上限必须是 0 到 ${amount(limit)} 之间的整数。`,
  "bad-tolerance": () => "相对容差必须是不小于 0 的数。",
  "bad-absolute-tolerance": () => "绝对容差必须是不小于 0 的数。",
  "bad-beta": () => "β 必须是 0.001 到 1 之间的数。",
  "bad-background": () => "背景主题的占比必须不小于 0 且小于 1，如 0.5。",
  "bad-seed-columns": () => "每组种子词至少需要一个有计数的列。",
  "too-few-topics": ({ least }) => `这样的背景主题和种子词要求 K 至少为 ${least}。`,
  "unknown-seed-words": ({ words }) =>
    `这些种子词不在列中：${words.join("、")}。请检查写法，并确认它们没有被过滤掉。`,
  "bad-start-shape": ({ rows, columns, k }) =>
    `初始值需要 ${amount(rows)} 行 ${amount(k)} 列的 P(z|x)，以及 ${amount(k)} 行 ${amount(columns)} 列的 P(y|z)。`,
  "bad-start-value": ({ table, line, column }) =>
    `初始值中 ${table} 的第 ${line} 行第 ${column} 列必须是不小于 0 的数。`,
  "empty-start-row": ({ table, line }) =>
    `初始值中 ${table} 的第 ${line} 行全为 0，无法归一化为 1。`,
  "impossible-start": ({ line, column }) =>
    `在这组初始值下，第 ${line} 行第 ${column} 列的计数概率为 0，而在 EM 中零永远是零。`,
  "other-columns": ({ expected, found }) =>
    `模型有 ${amount(expected)} 列，而新的一行有 ${amount(found)} 列。`,
  "many-maxima": ({ line, topic, low, high }) =>
    `这张表的最佳拟合不止一个。在同样好的解之间，第 ${amount(line)} 行中主题 ${topic} 的占比从 ${low.toFixed(2)} 到 ${high.toFixed(2)} 不等，因此不要细究占比的差别。`,
  "small-table": () => "这张表较小，因此给出的是普通的最大似然拟合。",
  "plentiful-counts": () => "计数充足，因此给出的是普通的最大似然拟合。",
  weights: () => "这些权重不是整数计数，因此给出的是普通的最大似然拟合。",
  smoothed: () =>
    "相对于主题数，计数偏少，因此拟合做了平滑；平滑的强度以最能预测留出的一成计数为准。",
  "k-above-table-size": ({ k, enough }) =>
    `${amount(enough)} 个主题就能精确还原这张表，所以数据无法确定 ${amount(k)} 个主题：换一个随机种子，会得到拟合得同样好的另一组主题。`,
};

export const stepProblems: Pack["stepProblems"] = {
  "bad-window": () => "所选的行、列或主题不存在，或被重复选择。",
  "window-too-large": ({ limit }) =>
    `请少选一些行或列：行数 × 列数 × K 不能超过 ${amount(limit)}。`,
  "bad-symmetric-start": ({ rows, columns, k }) =>
    `初始值需要含 ${amount(k)} 个数的 P(z)、${amount(k)} 行 ${amount(rows)} 列的 P(x|z)，以及 ${amount(k)} 行 ${amount(columns)} 列的 P(y|z)。`,
  "unknown-start": () => '初始值必须是 "random"、"uniform" 或概率表。',
  "bad-iteration": ({ first, limit }) => `迭代序号必须是 ${first} 到 ${amount(limit)} 之间的整数。`,
};
