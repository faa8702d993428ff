import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

const converged = (iterations: number): string => `${amount(iterations)} 反復で収束しました。`;

export const results: Pack["results"] = {
  tables: {
    pzGivenX: "各行が各トピックに属する割合",
    pzGivenY: "各列が各トピックに属する割合",
    pxGivenZ: "各トピックにおける行の分布",
    pyGivenZ: "各トピックにおける列の分布",
  },
  table: "表",
  grouped: "トピック順",
  label: "ラベル",
  hint: "セルを指すと正確な値を表示",
  overview: "表の全体図。クリックした位置へ移動します。",
  firstRows: (shown, all) => `全 ${amount(all)} 件のうち先頭の ${amount(shown)} 件`,
  topicsTitle: "各トピックの中身",
  share: "全度数に占める割合 P(z)",
  topColumns: "上位",
  moreTopics: (count) => `さらに ${amount(count)} 個のトピックを表示`,
  likelihoodTitle: "モデルの当てはまりのよさ",
  likelihood: "対数尤度",
  perplexity: "パープレキシティ",
  seed: "シード",
  bestOf: (starts) => `（${amount(starts)} 回中の最良）`,
  stops: {
    relative: converged,
    absolute: converged,
    levelled: (iterations) => `${amount(iterations)} 反復で頭打ちになりました。`,
    limit: (iterations) => `上限の ${amount(iterations)} 反復で停止しました。`,
  },
  reasons: {
    relative: "相対増分が許容誤差未満です。",
    absolute: "増分が絶対許容誤差未満です。",
    levelled: "反復ごとに、まだわずかに増えています。",
    limit: "まだ収束していません。",
  },
  tempered: (beta) =>
    `β = ${beta} では温度付きの目的関数を最大化するため、対数尤度は下がることがあります。`,
  continue: "続ける",
};
