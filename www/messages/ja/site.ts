// Model-written, from ../en/site.ts.

import { amount, percent, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const site: Pack["site"] = {
  tabs: { explore: "探索", step: "ステップ実行", choose: "K を選ぶ", lessons: "レッスン" },
  share: "共有",
  export: "書き出し",
  language: "言語",
  about: "確率的潜在意味解析（Hofmann, 1999）をブラウザ内で計算します。データは一切送信しません。",
  links: { post: "ブログに埋め込む", offline: "オフライン版", licences: "ライセンス" },
  input: "入力",
  sources: { counts: "度数", text: "テキスト", examples: "サンプル" },
  purpose: "度数の表や文章を貼り付けると、そこに隠れたトピックが見えます。",
};

const MODEL_WRITTEN = "言語モデルが作成。MIT ライセンス。";

export const examples: Pack["examples"] = {
  examples: "サンプル",
  about: {
    "five-by-four": {
      title: "5 軒の店、4 種類の品物",
      summary: "手計算で確かめられる小さな表。",
      credit: "架空の度数。MIT ライセンス。",
    },
    bank: {
      title: "“bank” の 2 つの意味",
      summary: "同じ単語のトピックが文ごとに変わる、11 の英文。",
      credit: MODEL_WRITTEN,
    },
    "state-of-the-union": {
      title: "一般教書演説",
      summary: "米国大統領 6 人による 630 の文章（英語、1990–2021 年）。",
      credit: "米国政府（stdlib の datasets-sotu 経由）。CC0。",
    },
    flights: {
      title: "米国の航空便",
      summary: "テキスト以外の例。2008 年の出発地 × 到着地。",
      credit: "米国運輸統計局と FAA（vega-datasets 経由）。パブリックドメイン。",
    },
    "japanese-news": {
      title: "日本語の短いニュース",
      summary: "56 件の短文。6 MB の辞書を読み込みます。",
      credit: MODEL_WRITTEN,
    },
    "chinese-news": {
      title: "中国語の短いニュース",
      summary: "56 件の短文。2 MB の辞書を読み込みます。",
      credit: MODEL_WRITTEN,
    },
  },
};

export const topics: Pack["topics"] = {
  details: "詳細",
  name: "名前",
  share: (share) => `全度数の ${percent(share)}`,
  mixture: (symbol) => `トピックの配合 ${symbol}`,
  noCounts: "度数がないため、全体の割合 P(z) を示しています。",
  largestCounts: "度数の大きいもの",
  text: "本文（各単語を最も確率の高いトピックで色分け）P(z|x,y)",
  inContext: "文脈で見る",
  passagesTitle: "文中の各単語がどのトピックから来たか",
  firstDocuments: (shown, all) => `全 ${amount(all)} 文書のうち先頭の ${amount(shown)} 件`,
  readOn: "続きを読む",
  noMatch: "一致するラベルはありません。",
  topRows: ({ row }) => `このトピックに最も属する${row}、P(z|x)`,
  similar: ({ row }) => `トピックが最も似ている${row}`,
  unseen: ({ column }) => `まだ現れていない、最もありそうな${column}`,
  search: ({ row, column }) => `${row}や${column}を検索`,
  moreMatches: (count) => `ほかに ${amount(count)} 件あります。続けて入力すると絞り込めます。`,
  readDocuments: "文書をまとめて読む",
  moreDocuments: "さらに表示",
};

export const topicMap: Pack["topicMap"] = {
  unfold: "行をマップで見る",
  title: "トピックの間に置いた行",
  reading: "点は 1 つの行です。トピックに近いほど、その割合が大きいことを示します。",
  ambiguous: "トピックが 4 つ以上では、異なる配合が同じ場所に重なることがあります。",
  some: (shown, all) => `${amount(all)} 行のうち ${amount(shown)} 行を表示しています。`,
};

export const foldIn: Pack["foldIn"] = {
  title: "学習したトピックで読み解く",
  textLabel: "新しいテキスト",
  rowLabel: "新しい行",
  textHint: "新しいテキストを入力するか貼り付け",
  rowHint: (columns, example) => `${amount(columns)} 個の度数か、列名を入力（例 ${example}）`,
  wrongLength: (found, expected) =>
    `度数は列ごとに 1 つ、全部で ${amount(expected)} 個必要ですが、${amount(found)} 個あります。`,
  severalRows: "1 行ずつ入力してください。",
  noneKnown: "モデルの知っている単語が 1 つもないため、トピックを推定できません。",
  noCounts: "推定の手がかりになる度数がありません。",
  unknown: (words, more) =>
    `モデルにないため無視：${words}${more > 0 ? ` ほか ${amount(more)} 件` : ""}`,
  mixture: "トピックの配合",
  similar: "よく似た行",
  alike: (share) => `類似度 ${share}`,
};

export const keep: Pack["keep"] = {
  kept: "作業はこの端末にだけ保存します。",
  notKept:
    "このブラウザには作業内容を保存できませんでした。「共有」からプロジェクトファイルを保存してください。",
  clear: "保存した作業を消去",
  earlier: (count) => `以前の作業（${count}）`,
  untitled: "無題",
  keptInTab:
    "端末に保存するとほかのローカルページからも読めるため、作業はこのタブを閉じるまでだけ保持します。",
  keepOnDevice: "この端末に保存する",
  opening: "開いています…",
};

export const fileProblems: Pack["fileProblems"] = {
  "too-long-for-excel": ({ limit }) =>
    `Excel のシートに入るのは ${amount(limit)} 行までです。この表は CSV で保存してください。`,
};

export const share: Pack["share"] = {
  title: "共有",
  copy: "コピー",
  copied: "コピーしました",
  copyByHand: "選択しました。Ctrl+C を押してください",
  preparing: "準備中…",
  link: "リンク",
  longLink: (length) =>
    `長さが ${amount(length)} 文字あり、メールやチャットによっては途中で切れます。`,
  tooLong: "データが長すぎて、リンクにできません。プロジェクトファイルを保存して送ってください。",
  publicCopy: "公開されているこのサイトのアドレス",
  localOnly:
    "このページはお使いのコンピュータ上にあるため、アドレスはここでしか使えません。上にアドレスを入力するか、プロジェクトファイルを送ってください。",
  project: "プロジェクトファイル",
  saveProject: "プロジェクトを保存",
  openProject: "プロジェクトを開く…",
  embed: "ページに埋め込む",
  needsFit: "推定が終わるまで、埋め込めるものはありません。",
  tooLargeToEmbed:
    "この表は、ページの読者が毎回ダウンロードして推定するには大きすぎます。画像を使ってください。",
  views: "表示する内容",
  theme: "テーマ",
  themes: { auto: "ページに合わせる", light: "ライト", dark: "ダーク" },
  script: "埋め込みコード",
  besideFile:
    "表が大きいため、コードには含めません。次のファイルをページと同じ場所に置いてください：",
  ownScript:
    "完全版のサイトか npm パッケージにある plsa-lab.js と plsa-lab.ja.js を、ページと同じ場所に置いてください。",
  iframe: "iframe のコード",
  iframeTooLong: "この表は長すぎて、iframe のアドレスに入りません。",
  image: "画像のコード",
  preview: "プレビュー",
  openInLab: "PLSA Lab で開く",
  holds: {
    nothing: "あなたのデータは含まれません。",
    counts: "度数と列ラベル、表示されるタイトルを含み、文書の本文は含みません。",
    labelled: "度数とそのラベルだけを含み、入力のほかの部分は含みません。",
    text: "文書の全文とタイトルを含み、入力のほかの部分は含みません。",
    typed: "入力欄の内容をすべて含みます。",
  },
  holdsGroups: "ただし、トピックのグループ分けに使う列は含みます。",
  afterHash: "データは # の後ろにあり、サーバーには届きませんが、リンクを知る人は誰でも読めます。",
  needsReading: "入力を読み取れるまで、リンクは作れません。",
  projectNote: "図に使われるデータと設定、推定したモデルを含みます。",
  wholeProjectNote: "入力の全体（ブックの場合は使用中のシート）と設定、推定したモデルを含みます。",
  saveWhole: "使っていない列も含める",
  noFigure: "このページには埋め込める図がありません。",
  figure: "図",
  withText: "文書の本文を含める",
  viewNames: {
    counts: "表",
    text: "テキスト",
    topics: "K",
    settings: "設定",
    heatmap: "ヒートマップ",
    words: "トピック",
    likelihood: "尤度",
    map: "マップ",
    groups: "グループ",
    passages: "色分けした語",
    "fold-in": "新しい行",
    step: "ステップ実行",
    "step-fit": "当てはまり",
    traces: "推移",
    candidates: "K の選択",
    sweep: "K ごとの評価値",
    tempering: "温度付き EM",
    stability: "安定性",
  },
  iframeNote:
    "含む内容は同じです。スクリプトを禁止するサイト向けで、1 行のスクリプトは高さを合わせるだけです。",
  imageLinks: "リンクが含む内容は同じです。",
  imageAlone: "データがリンクには長すぎるため、画像にリンクは付きません。",
  imageNote: "iframe も禁止するサイト向けです。この画像を一緒にアップロードしてください:",
};

export const shareProblems: Pack["shareProblems"] = {
  "link-cut-off": () =>
    "リンクが途中で切れているため、開けませんでした。全体をコピーするか、送り主からプロジェクトファイルをもらってください。",
  "link-damaged": () =>
    "リンクが壊れているため、開けませんでした。送り主から新しいリンクか、プロジェクトファイルをもらってください。",
  "link-newer": () =>
    "このリンクは新しいバージョンの PLSA Lab で作られています。ページを再読み込みするか、新しいバージョンで開いてください。",
  "not-a-project": () => "これは PLSA Lab のプロジェクトファイルではありません。",
  "project-damaged": () =>
    "プロジェクトファイルが壊れているか途中で切れているため、開けませんでした。",
  "project-newer": () =>
    "このプロジェクトファイルは新しいバージョンの PLSA Lab で保存されています。ページを再読み込みするか、新しいバージョンで開いてください。",
  "too-large-unpacked": ({ limit }) =>
    `大きすぎます。展開すると上限の ${amount(limit / 2 ** 20)} MB を超えます。`,
  "work-unreadable": () => "保存した作業をブラウザから読み出せませんでした。",
  "cannot-share": () =>
    "図に使わない部分を除いてデータを書き直すことができませんでした。使っていない列も含めてプロジェクトを保存してください。",
  "no-such-figure": ({ name }) => `レッスンに「${name ?? ""}」という図はありません。`,
  "no-row-named": ({ label }) =>
    `このファイルには、行の名前（最初の行は「${label}」）を持つ列がありません。`,
};

export const exporting: Pack["exporting"] = {
  title: "書き出し",
  nothing: "推定が終わるまで、書き出せるものはありません。",
  stale: "これらは最後に完了した推定の結果で、現在の入力と設定によるものではありません。",
  tables: "表",
  dialect: "CSV の小数点",
  shares: "全度数に占める各トピックの割合",
  mainTopics: "主トピック",
  mainTopicsNote: "各行が最も強く属するトピック",
  topWords: "上位語",
  topWordsNote: "各トピックの上位の列",
  curve: "対数尤度",
  curveNote: "反復ごとの値",
  otherTabs: "「ステップ実行」や「K を選ぶ」を開いている間は、その表と図も書き出せます。",
  figures: "図",
  dark: "ダーク",
  onwards: "ほかのプログラム用",
  model: "モデル",
  counts: "度数（Matrix Market 形式）",
  vocabulary: "その語彙（列ラベル）",
  titles: "その行ラベル",
  methods: "論文の「方法」用の文章",
  headers: {
    text: "本文",
    row: "行",
    group: "グループ",
    column: "列",
    topic: "トピック",
    name: "名前",
    rank: "順位",
    note: "備考",
  },
  workbook: "ブックを保存",
  workbookNote:
    "すべての表を 1 つの Excel ファイルに。先頭はトピックの割合を付けた元のデータです。",
  saveReport: "レポートを保存",
  reportNote: "トピック、図、方法、参考文献をまとめた 1 枚のウェブページです。",
  singleFiles: "個別の表と図、その他の形式",
  data: "元のデータ",
  dataNote: "各トピックの割合つき",
  mainTopic: "主なトピック",
  next: "次に来るもの",
  report: "トピック",
  topics: "トピック一覧",
  methodsHeading: "方法",
  references: "参考文献",
  ranked: (relevance) =>
    `各トピックのラベルは λ = ${relevance} の関連度（Sievert and Shirley, 2014）で順位づけた。`,
  intervals:
    "グループごとのトピックの割合は、その成員の P(z|x) の単純平均である。95% 区間は、成員の分散から求めた有効サイズによる Wilson（1927）の区間である。成員どうしは独立とみなし、トピック自体の不確かさは含まない。",
};

const converged = (iterations: number): string => `推定は ${amount(iterations)} 反復で収束した。`;

/** In the plain style of a paper, where the rest of the product is polite. */
export const methods: Pack["methods"] = {
  table: (rows, columns, total) =>
    `${amount(rows)} 行 ${amount(columns)} 列、総度数 ${amount(total)} の表を分析した。`,
  text: (documents, words, tokens) =>
    `${amount(documents)} 件の文書（延べ語数 ${amount(tokens)}、異なり語数 ${amount(words)}）を分析した。`,
  cleaned: "マークアップ、アドレス、メールヘッダーは除いた。",
  mergedForms: "語形変化は Snowball のステマーを用いてまとめた。",
  segmenters: {
    spaced: "単語は Unicode の単語境界で分割し、大文字と小文字を同一視した。",
    spaces: "単語は空白で分割した。",
    ja: "形態素解析には Vibrato と IPADIC を用い、単語は基本形に直した。",
    zh: "単語の分割には jieba を用いた。",
  },
  partsOfSpeech: (tags) => `対象とした品詞は${tags.map((tag) => `「${tag}」`).join("")}である。`,
  leftOut: (filters) => `${filters.join("、")}は除外した。`,
  stopWords: (count) => `${amount(count)} 語のストップワード`,
  stopPattern: (pattern) => `正規表現 /${pattern}/ に一致する語`,
  minCount: (count) => `出現回数が ${amount(count)} 回未満の語`,
  minDocuments: (count) => `出現文書数が ${amount(count)} 件未満の語`,
  maxShare: (share) => `${amount(100 * share)}% を超える文書に現れる語`,
  model: (k, version, revision) =>
    `PLSA Lab ${version}（推定法リビジョン ${revision}）を用い、K = ${k} の確率的潜在意味解析（Hofmann, 1999）を行った。`,
  methods: {
    fast: "推定には、セーフガード付きのモメンタムで加速した EM アルゴリズムを用いた。",
    em: "推定には、ランダムな初期値から始める標準的な EM アルゴリズムを用いた。",
  },
  unsmoothed: "推定値は、温度も事前分布も用いない最尤推定値である。",
  grouped: (starts, seed) =>
    `初期値には、シード ${seed} から得た ${amount(starts)} 通りの行のグループ分け（tf-idf 重みの球面 k-means を混合多項分布で改良したもの）の合意を用いた。`,
  smoothed: (power, rowPower, row, column) =>
    `E ステップでは P(y|z) を ${power} 乗${rowPower < 1 ? `、P(z|x) を ${rowPower} 乗` : ""}し、M ステップでは各行の各トピックに ${significant(row)}、各トピックの各列に ${significant(column)} の度数を加えた。これらの値は度数の 1 割をホールドアウトして選び、その後すべての度数から推定した。`,
  background: (share) =>
    `最後のトピックは固定の背景トピックとし、列の全体頻度を分布に、各行での割合を ${significant(share)} とした。`,
  seeded: (topic, words) =>
    `トピック ${topic} にはシード語（${words.join("、")}）を与え、それらを含む行の平均分布と、平均的なトピックと同じ度数をもつディリクレ事前分布を置いた。`,
  tempered: (beta, chosen) =>
    `E ステップは${chosen ? "、ホールドアウトで選んだ" : ""} β = ${beta} の温度付きとした。`,
  starts: (starts, seed) =>
    starts > 1
      ? `シード ${seed} から生成した ${amount(starts)} 通りの初期値のうち、最良の結果を採用した。`
      : `初期値はシード ${seed} から生成した 1 通りである。`,
  tolerance: (tolerance) => `相対許容誤差は ${significant(tolerance)} とした。`,
  absoluteTolerance: (gain) => `絶対許容誤差は ${significant(gain)} とした。`,
  stops: {
    relative: converged,
    absolute: converged,
    levelled: (iterations) =>
      `推定は、増分が頭打ちになった ${amount(iterations)} 反復で打ち切った。`,
    limit: (iterations) => `推定は収束しないまま、上限の ${amount(iterations)} 反復で打ち切った。`,
  },
  scores: (logLikelihood, perplexity) =>
    `同時確率の対数尤度（自然対数）は ${amount(logLikelihood)}、同じデータでのパープレキシティは ${amount(perplexity)} であった。`,
  join: (sentences) => sentences.join(""),
  suggestedK:
    "K には、ホールドアウトでの予測、推定どうしの一致、トピックの一貫性からプログラムが提案した値を用いた。",
  ownK: "K は分析者が定めた。",
  returned: (topics, k, starts) =>
    `${amount(k)} 個のトピックのうち ${amount(topics)} 個が、独立な ${amount(starts)} 個の初期値の過半数で再現した。`,
};

export const groups: Pack["groups"] = {
  groups: "グループ",
  title: (column) =>
    column ? `${column}ごとの各トピックの割合` : "トピックをグループや時期で比べる",
  column: "分ける列",
  none: "なし",
  ownGroups: "グループ",
  order: "元の並び順",
  addTable: "ファイルから列を追加…",
  whichFirst: (date) => `${date} のような日付では、どちらが先ですか。`,
  dateOrder: "日付の順序",
  dayFirst: "日",
  monthFirst: "月",
  scales: {
    categories: "",
    numbers: "区間別",
    days: "日別",
    weeks: "週別",
    months: "月別",
    quarters: "四半期別",
    years: "年別",
  },
  axes: (column, scale, { row }) =>
    `${column}${scale && `（${scale}）`}に対する、${row}あたりの平均の割合 P(z|x) と 95% 区間。目盛りはトピックごとに異なります。`,
  sizes: (least, most) =>
    `1 点あたり n = ${amount(least)}${most > least ? `〜${amount(most)}` : ""}。`,
  leftOut: (count, { row }) => `値が空か、まれな${row} ${amount(count)} 件は除いています。`,
  caveat: ({ row }) => `区間は${row}どうしが独立だとみなし、トピック自体の推定誤差は含みません。`,
  headers: ["n", "トピック", "名前", "平均", "95% 下限", "95% 上限"],
  visit: (row, column) => `${row}と${column}の組`,
};
