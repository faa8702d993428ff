// Model-written, from ../en/choose.ts.
import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const choose: Pack["choose"] = {
  sweep: "K を選ぶ",
  candidatesTitle: "いくつのトピックで読むか",
  suggesting: "K の値を試しています…",
  fittingCandidates: "候補を推定しています…",
  runSuggestion: "K を提案する",
  suggested: "おすすめ",
  isOpen: (k) => `K = ${k} を表示中`,
  bases: {
    "no-structure": (k) =>
      `K = ${k} を推奨します。トピックは見つかりませんでした。K を増やしても、行の残りから隠したセルを予測する精度は上がりません。`,
    clear: (k) =>
      `K = ${k} を推奨します。これより少ないと隠した度数の予測が悪くなり、増やしてもよくなりません。`,
    balance: (k) =>
      `まず K = ${k} を試してください。予測、安定性、語のまとまりと、読むトピックの数との釣り合いが最もよい値です。`,
  },
  chooseByWords:
    "文章の話題は入れ子になっているため、正解の K は一つではありません。知りたいことに語が答えている候補を選んでください。",
  chooseByColumns:
    "この表には粗い構造と細かい構造があります。列のまとまりが目的に合う候補を選んでください。",
  lumps: "度数は、数量や金額のようにまとまって増えています。その影響は考慮済みです。",
  splitsTitle: "K を増やすとトピックはどう分かれるか",
  splitsNote:
    "棒はトピックで、高さは割合 P(z) です。帯は同じ行を含むトピックどうしを結びます。弱いつながりは省いています。",
  scores: "ホールドアウトの曲線、AIC、BIC、温度付き EM",
  sweepHeading: "K ごとの評価値",
  sweepTitle: "データが支持するトピックの数",
  mode: "評価方法",
  heldOutMode: "ホールドアウト",
  classicMode: "従来法",
  values: "K の候補",
  automatic: "自動",
  range: "範囲",
  list: "列挙",
  from: "最小",
  to: "最大",
  step: "刻み",
  runSweep: "K を比較する",
  useClassic: "従来法で比較する",
  further: "もっと大きい K を試す",
  scored: (done, all) => (all > 0 ? `${all} 個中 ${done} 個が完了。` : "開始しています…"),
  timeLeft: (seconds) =>
    seconds < 90 ? `残り約 ${seconds} 秒。` : `残り約 ${Math.round(seconds / 60)} 分。`,
  partial: "比較を中止したため、計算が済んだ K だけに基づく結果です。",
  kAxis: "トピック数（K）",
  heldOutAxis: "ホールドアウトのパープレキシティ（低いほどよい）",
  criteriaAxis: "情報量規準（低いほどよい）",
  trainingAxis: "訓練データの対数尤度（K は選べない）",
  heldOutNote:
    "各 K を度数の 9 割と最良の β で推定し、残りの 1 割で評価します。縦棒が最小値まで届く K は、最小値との差が誤差の範囲内です。",
  classicNote:
    "各 K をすべての度数から通常の最尤法で推定します。AIC と BIC はパラメータの数に応じて罰則を課しますが、疎なデータでは BIC の罰則は重すぎます。",
  clickNote: "K をクリックすると、そのモデルが開きます。",
  open: (k) => `K = ${k} を開く`,
  opened: (k) => `K = ${k} を開いています。`,
  explore: "「探索」で見る",
  table: "K ごとの評価値と上位語",
  download: "CSV でダウンロード",
  perplexity: "パープレキシティ（ホールドアウト）",
  standardError: "標準誤差",
  excess: "最小値との差",
  noise: "誤差の範囲",
  training: "対数尤度（訓練）",
  seconds: "秒",
  topWords: "上位語",

  tempering: "温度付き EM",
  temperingTitle: (k) => `K = ${k} で β が過学習を抑える様子`,
  bestBeta: "ホールドアウトで最良の値",
  useBeta: "この β で推定する",
  runTempering: "曲線を描く",
  tracing: "推定中…",
  trainingPerplexity: "パープレキシティ（訓練）",
  trainingPerplexityAxis: "訓練のパープレキシティ（低いほど適合）",
  temperingResult: (beta, tempered, plain) =>
    beta < 1
      ? `ホールドアウトのパープレキシティは、β = ${beta} では最終的に ${amount(tempered)}、通常の EM では ${amount(plain)} です。`
      : `β = 1 は通常の EM です。ホールドアウトのパープレキシティは最終的に ${amount(plain)} です。`,
  temperingNote:
    "β が 1 未満のとき、反復ごとに増えるのは温度付きの目的関数 Σ n(x,y) ln Σ (P(z|x) P(y|z))ᵝ で、これはなだらかな割り当てを好みます。尤度そのものは下がることがあります。",

  stability: "安定性",
  stabilityTitle: (k) => `K = ${k} で再現するトピック`,
  otherSeeds: "試すシードの数",
  runStability: "別のシードで推定し直す",
  refitted: (done, all) => `${all} 回中 ${done} 回が完了。`,
  stabilityResult: (always, mostly, topics, runs) =>
    always === topics
      ? `すべてのトピックが、${runs} 回の実行すべてで再現しました。`
      : `${amount(topics)} 個のトピックのうち、${always} 個は ${runs} 回の実行すべてで、ほかに ${mostly} 個は過半数の実行で再現しました。${always + mostly < topics ? "残りはシードに左右されるので、深読みは禁物です。" : ""}`,
  topic: "トピック",
  similarity: "類似度",
  meanSimilarity: "全実行の平均類似度",
  returns: "再現回数",
  outOf: (part, all) => `${part} / ${all}`,
  seed: "シード",
  run: "実行",
  runsAxis: "実行ごとの対数尤度",
  thisModel: "このモデル",
  stabilityNote: (threshold) =>
    `各実行のトピックをこのモデルのトピックと 1 対 1 で対応づけ、1 組を 1 つの点で示します。類似度が ${threshold} 以上なら再現とみなします。無関係なトピックどうしでは 0 に近くなります。`,
};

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
  "bad-runs": ({ limit }) => `実行回数は 1 から ${limit} までの整数にしてください。`,

  "best-k": ({ k }) =>
    `K = ${k} を推奨します。ホールドアウトの予測が最良の値と誤差の範囲で並ぶ、最小の K です。`,
  "no-structure": () =>
    "K = 1 を推奨します。K を増やしても、ホールドアウトの予測は列の合計だけを使う場合よりよくならず、トピックは見つかりませんでした。",
  "still-falling": ({ k }) =>
    `試した最大の K = ${k} でも、ホールドアウトの予測はまだ改善していました。実データではよくあることで、ずっと少ないトピック数のほうが読みやすい場合があります。`,
  lumps: ({ k, favoured }) =>
    `K = ${k} を推奨します。評価値が K = ${favoured} を支持するのは、度数がまとまって増えるためです。セルを丸ごと隠すと、トピックを増やしても予測はよくなりません。`,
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
