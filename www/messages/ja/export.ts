import { amount, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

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
  overview: "行を主トピックごとに並べた全体図",
  overviewAxis: (shown, all) =>
    shown < all ? `${amount(all)} 行から等間隔に選んだ ${amount(shown)} 行` : `${amount(all)} 行`,
  dark: "ダーク",
  onwards: "ほかのプログラム用",
  model: "モデル",
  counts: "度数（Matrix Market 形式）",
  vocabulary: "その語彙（列ラベル）",
  titles: "その行ラベル",
  methods: "論文の「方法」用の文章",
  headers: {
    row: "行",
    group: "グループ",
    column: "列",
    topic: "トピック",
    name: "名前",
    rank: "順位",
    note: "備考",
  },
};

const converged = (iterations: number): string => `推定は ${amount(iterations)} 反復で収束した。`;

/** In the plain style of a paper, where the rest of the product is polite. */
export const methods: Pack["methods"] = {
  table: (rows, columns, total) =>
    `${amount(rows)} 行 ${amount(columns)} 列、総度数 ${amount(total)} の表を分析した。`,
  text: (documents, words, tokens) =>
    `${amount(documents)} 件の文書（延べ語数 ${amount(tokens)}、異なり語数 ${amount(words)}）を分析した。`,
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
};
