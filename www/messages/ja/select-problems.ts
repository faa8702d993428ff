import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const selectProblems: Pack["selectProblems"] = {
  "fractional-count": ({ line, column }) =>
    `ホールドアウト評価は出現の 1 割を取り分けるため、整数の度数が必要ですが、${line} 行 ${column} 列は整数ではありません。重みは 1 回ずつの出現に分けられず、丸めると結果が単位に左右されます。元の度数を使ってください。`,
  "too-many-tokens": ({ limit }) =>
    `ホールドアウト評価ができるのは、度数の合計が ${amount(limit)} 以下の場合です。`,
  "too-few-tokens": () =>
    "度数が少なすぎて、ホールドアウトできません。取り分けた出現を予測するには、その列が訓練データにも現れる必要があります。",
  "bad-ks": ({ limit }) => `1 から ${amount(limit)} までの K を、1 つ以上指定してください。`,
  "mismatched-topics": () => "このモデルは、列の異なる表から推定されたものです。",
  "bad-mixture": ({ k }) =>
    `配合には 0 以上の数が ${amount(k)} 個必要です。すべてを 0 にはできません。`,
  "other-columns": ({ expected, found }) =>
    `モデルは ${amount(expected)} 列ですが、新しい行は ${amount(found)} 列です。`,
  "bad-runs": ({ limit }) => `実行回数は 1 から ${limit} までの整数にしてください。`,

  "best-k": ({ k }) =>
    `K = ${k} を推奨します。ホールドアウトの予測が最良の値と誤差の範囲で並ぶ、最小の K です。`,
  "no-structure": () =>
    "K = 1 を推奨します。K を増やしても、ホールドアウトの予測は列の合計だけを使う場合よりよくならず、トピックは見つかりませんでした。",
  "still-falling": ({ k }) =>
    `K = ${k} 以上を推奨します。試した最大の K でも、ホールドアウトの予測はまだ改善していました。数量や金額のようにまとまって増える値では、大きな K が有利になります。曲線の折れ目を見るか、ログの重みを「なし」にしてください。`,
  "slowly-falling": ({ k, last }) =>
    `K = ${k} を推奨します。最良の値と誤差の範囲で並ぶ最小の K ですが、試した最大の K = ${last} でも、評価値はまだ少しずつ下がっていました。`,
  "already-level": ({ k }) =>
    `K = ${k} 以下を推奨します。試した最小の K で、ホールドアウトの予測はすでに最良の値と誤差の範囲で並んでいます。`,
  "cannot-decide": ({ k, lowest }) =>
    `このデータでは、K = ${k} と K = ${lowest} の優劣を決められません。大きいほうがよい値ですが、その差は偶然でも生じる程度です。`,
  "too-little-data": ({ tokens }) =>
    `このデータでは決められません。K = 1 を上回るものはありませんが、ホールドアウトの度数が ${amount(tokens)} では、差があってもまず検出できません。`,
  "only-one-k": ({ k }) => `評価したのは K = ${k} だけなので、比べる相手がありません。`,
  "lowest-criteria": ({ bic, aic, last }) =>
    `${bic === aic ? "BIC と AIC はどちらも" : `BIC は K = ${bic} で、AIC は`}${aic === last ? "試した中で最も大きい" : ""} K = ${aic} で最小です。`,
  "criteria-of-weights": () =>
    "この重みは整数の度数ではないため、AIC と BIC は単位しだいで変わり、K を選べません。対数尤度の曲線の折れ目を探してください。",
};
