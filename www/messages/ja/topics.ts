import { amount, percent } from "../format.ts";
import type { Pack } from "../pack.ts";

export const topics: Pack["topics"] = {
  relevance: "並べ方（特徴的な順から確率の高い順まで）",
  distinctive: "特徴的",
  probable: "高確率",
  details: "詳細",
  name: "名前",
  share: (share) => `全度数の ${percent(share)}`,
  topRows: "このトピックの割合が高い行 P(z|x)",
  mixture: (symbol) => `トピックの配合 ${symbol}`,
  noCounts: "度数がないため、全体の割合 P(z) を示しています。",
  largestCounts: "度数の大きいもの",
  text: "本文（各単語を最も確率の高いトピックで色分け）P(z|x,y)",
  similar: "トピックの配合が近い行",
  inContext: "文脈で見る",
  passagesTitle: "文中の各単語がどのトピックから来たか",
  firstDocuments: (shown, all) => `全 ${amount(all)} 文書のうち先頭の ${amount(shown)} 件`,
  readOn: "続きを読む",
  search: "行や列を検索",
  searchText: "文書や単語を検索",
  kinds: { row: "行", column: "列" },
  textKinds: { row: "文書", column: "単語" },
  noMatch: "一致するラベルはありません。",
  groups: "グループ",
  groupsTitle: "グループごとの P(z|x) の平均",
};
