import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const stepSite: Pack["stepSite"] = {
  typed: "手入力",
  typing: "パラメータを入力してください。各分布は、合計が 1 になるよう正規化されます。",
  notANumber: "0.25 や 1/4 のように、0 以上の数を入力してください。",
  showing: ([rows, allRows, columns, allColumns, topics, allTopics]) =>
    `表示する範囲を選ぶ：現在 ${rows} / ${amount(allRows ?? 0)} 行、${columns} / ${amount(allColumns ?? 0)} 列、${topics} / ${allTopics} トピック`,
  add: { rows: "行を追加", columns: "列を追加", topics: "トピックを追加" },
  remove: (label) => `「${label}」を外す`,

  computed: (done, all) => `${amount(all)} 反復のうち ${amount(done)} 反復を計算済み`,
  changeData: "データを変更",
  present: "発表モード",
  leave: "終了",
  keys: "→ か Page Down で進む、← か Page Up で戻る、P で再生、R でリセット、F で発表モード",
  beside: "図の横に表示",

  showBound: "EM の下界を表示",
  log: "反復の記録",
  change: "増分",
  tables: { observed: "観測度数", fitted: "期待度数", residual: "残差" },
  downloadLog: "記録をダウンロード",
  thetaTable: "θ の推移",
  phiTable: "φ の推移",
  download: (table) => `${table}をダウンロード`,
  fitTitle: "観測度数、期待度数、残差",
};
