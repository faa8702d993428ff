// Model-written, from ../en/core.ts.

import { amount, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const common: Pack["common"] = {
  topic: (number) => `トピック ${number}`,
  iteration: "反復",
  logLikelihood: "対数尤度",
  cancel: "中止",
  close: "閉じる",
  tryAgain: "再試行",
  undo: "元に戻す",
  noData: "データなし",
  downloading: "ダウンロード中…",
  cancelled: "中止しました。",
  working: "処理中…",
  embed: "埋め込む",
};

export const controls: Pack["controls"] = {
  counts: "度数",
  placeholder: "度数の表を貼り付けるか、ファイルをドロップ",
  openFile: "ファイルを開く…",
  addFile: "語彙や行の名前を追加…",
  removeFiles: "入力欄に戻る",
  pasted: "貼り付け.txt",
  replaced: "前の入力を置き換えました。",
  showPlace: "該当箇所へ",
  lastGood: "図は、最後に成功した結果のままです。",
  topics: "トピック数（K）",
  fewer: "トピックを 1 つ減らす",
  more: "トピックを 1 つ増やす",
  moreSettings: "詳細設定",
  seed: "シード",
  newSeed: "変更",
  method: "推定法",
  automaticMethod: "自動",
  fast: "高速",
  textbook: "教科書の EM",
  restarts: "初期値の数",
  maxIterations: "反復の上限",
  tolerance: "相対許容誤差",
  absoluteTolerance: "絶対許容誤差",
  beta: "温度付き EM（β）",
  background: "背景トピックの割合",
  seedWords: "シード語",
  seedWordsHint: "1 行に 1 トピック。例：返金, 遅延, 故障",
  betaAuto: "β をホールドアウトで選ぶ",
  automatic: "自動",
  off: "なし",
  reset: "既定値に戻す",
  reading: "読み込み中…",
  fitting: "推定中…",
  starting: "推定中：初期値を探しています",
  refining: "これは最初の答えです。引き続き改良しています",
  choosingBeta: (passes) => `β を選択中：${amount(passes)} 回目`,
  fittingAt: (iteration, start, starts) =>
    `推定中：反復 ${amount(iteration)}${starts > 1 ? `、初期値 ${start} / ${starts}` : ""}`,
  resume: "推定し直す",
  opening: (file) => `${file} を開いています…`,
  writing: (file) => `${file} を作成中…`,
  cleared: "この端末から消去しました。",
  excluded: (word) => `「${word}」を除外しました。`,
  exclude: (word) => `「${word}」を除外`,
  suggested: "提案値",
  suggesting: "データに合う K を探しています…",
};

const converged = (iterations: number): string => `${amount(iterations)} 反復で収束しました。`;

export const results: Pack["results"] = {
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
  agreedBy: (starts) => `（${amount(starts)} 通りの初期値の合意）`,
  returns: (found, starts) => `初期値 ${amount(starts)} 通り中 ${amount(found)} 通りで再現`,
  smoothed: "平滑化した目的関数を最大化するため、対数尤度は下がることがあります。",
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
  relevance: "並べ方（特徴的な順から確率の高い順まで）",
  distinctive: "特徴的",
  probable: "高確率",
  slide: "行を主トピックごとに並べた全体図",
  nouns: {
    table: { row: "行", column: "列" },
    text: { row: "文書", column: "語" },
    baskets: { row: "バスケット", column: "品目" },
  },
  tables: {
    pzGivenX: ({ row }) => `各${row}がそれぞれのトピックに属する割合`,
    pzGivenY: ({ column }) => `各${column}がそれぞれのトピックに属する割合`,
    pxGivenZ: ({ row }) => `各トピックの${row}への広がり`,
    pyGivenZ: ({ column }) => `各トピックの${column}への広がり`,
  },
  slideAxis: (shown, all, { row }) =>
    `${row} ${amount(all)} 件${shown < all ? `から等間隔に ${amount(shown)} 件` : ""}（主なトピック順）`,
  playHint: "EM がトピックを見つける様子を見る",
  stop: "停止",
  replaying: (iteration) => (iteration ? `EM、反復 ${iteration}` : "EM はノイズから始まります"),
};

export const step: Pack["step"] = {
  title: "EM を 1 ステップずつ",
  eStep: "E ステップ",
  mStep: "M ステップ",
  back: "1 つ戻る",
  play: "再生",
  pause: "一時停止",
  speed: "速さ",
  timeline: "タイムライン",
  more: (iterations) => `${iterations} 反復進める`,
  reset: "リセット",
  moment: (iteration, phase) =>
    iteration === 0 ? "反復 0：初期値" : `反復 ${iteration}：${phase.toUpperCase()} ステップ`,
  starting: "パラメータは仮の値で、度数はまだ分けていません。",
  splitting: "各度数を、それを説明できるトピックの間で分けます。",
  summing: "取り分を行ごと、列ごとに合計し、正規化します。",

  form: "形式",
  forms: { symmetric: "対称", asymmetric: "非対称" },
  start: "初期値",
  starts: { random: "ランダム", uniform: "一様" },
  newSeed: "シードを変更",
  seed: (seed) => `シード ${seed}`,

  picture: "度数とモデル",
  counts: "度数",
  rowsOfTopic: "行の分布",
  topicsOfRow: "行の配合",
  columnsOfTopic: "列の分布",
  topicSizes: "全体の割合",

  arithmetic: "計算式",
  thisEStep: "今回の E ステップ",
  nextEStep: "次の E ステップ",
  thisMStep: "今回の M ステップ",
  nextMStep: "次の M ステップ",
  startingValue: "初期値",
  selectHint: "数を選ぶと、その計算式を表示します。計算に使うセルは破線で示します。",
  notYetComputed:
    "この数は計算した値ではなく、初めに決めた値です。M ステップのたびに、この式で更新されます。",
  impossibleCell: "このセルはどのトピックからも生成されず、分ける度数もありません。",
  emptyRow: "この行には度数がないため、全体の割合 P(z) をそのまま使います。",
  emptyTopic: "このトピックには取り分がないため、正規化するものがありません。",
  otherRows: "ほかの行",
  otherColumns: "ほかの列",

  likelihood: "対数尤度",
  likelihoodTitle: "度数への当てはまりのよさ",
  saturated: "飽和モデル：これが上限",
  oneTopic: "K = 1",
  bound: "下界",

  thetaBars: "各行のトピック",
  phiBars: "各トピックの上位の列",
  thetaTrace: (row) => `「${row}」の推移`,
  phiTrace: (topic) => `「${topic}」の推移`,
  previous: "前へ",
  next: "次へ",
  tracedRow: "推移を見る行",
  tracedTopic: "推移を見るトピック",
  typed: "手入力",
  typing: "パラメータを入力してください。各分布は、合計が 1 になるよう正規化されます。",
  notANumber: "0.25、1/4、25% のように、0 以上の数を入力してください。",
  notation: "記法",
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
  typedMisfit:
    "入力した初期値の大きさがこの表と K に合わないため、合うまではランダムな初期値から始めます。",
};

export const openProblems: Pack["openProblems"] = {
  "src-failed": ({ src }) =>
    `${src} を読み込めませんでした。ファイルが存在し、同じサイトにあるか CORS で許可されている必要があります。file:// では、データをページに直接書いてください。`,
  "src-not-text": ({ src }) =>
    `${src} は UTF-8 のテキストではありません。埋め込み版が読めるのは UTF-8 だけです。UTF-8 の CSV で保存してください。`,
  "files-too-large": ({ limit }) =>
    `合計 ${amount(limit / 1e6)} MB の上限を超えているため、開きませんでした。`,
  "method-changed": ({ before, now }) =>
    `このリンクが作られた後に推定法が変わったため、トピックが送り主のものと異なる可能性があります。対数尤度は当時 ${significant(before)}、現在は ${significant(now)} です。プロジェクトファイルなら、推定結果をそのまま保存できます。`,
  "counts-changed": ({ before, now }) =>
    `このバージョンの PLSA Lab は、保存時のバージョンと入力の数え方が違うため、トピックが異なる可能性があります。対数尤度は当時 ${significant(before)}、現在は ${significant(now)} です。`,
};

export const engineProblems: Pack["engineProblems"] = {
  cancelled: () => "中止しました。",
  "engine-stopped": ({ mayLackMemory, detail }) =>
    mayLackMemory
      ? "計算が停止しました。メモリ不足かもしれません。入力は残っています。再試行するか、表か K を小さくしてください。"
      : `PLSA Lab の不具合で計算が停止しました（${detail}）。入力は残っています。`,
  "assets-not-found": ({ asset }) =>
    `このバンドルでは ${asset} の場所がわかりません。パッケージの dist/assets/ をコピーし、そのフォルダーを setAssetsFolder に渡してください。`,
  "wasm-unavailable": () =>
    "この環境では WebAssembly を実行できません。Chrome 111、Firefox 115、Safari 16.4 以降と、Content Security Policy で 'wasm-unsafe-eval' を許可したページが必要です。",
  "bad-argument": ({ detail }) => `引数の型が正しくありません：${detail}`,
  "download-failed": ({ asset, reason, status }) =>
    `${asset} をダウンロードできませんでした。${
      {
        unreachable: "サーバーに接続できません。",
        refused: `サーバーの応答は ${status} でした。`,
        missing: "ファイルがないか、サーバーに接続できません。",
        stalled: "ダウンロードが止まりました。",
        damaged: "途中で切れているか、別のものが届きました。",
        "web-page":
          "代わりにウェブページが届きました。ログインが必要なネットワークかもしれません。",
      }[reason]
    }`,
  "not-included": ({ asset, script }) =>
    script
      ? `plsa-lab.js と同じ場所に ${script} が必要ですが、読み込めませんでした。`
      : `この PLSA Lab は容量を抑えるため ${asset} を含んでいません。完全版のサイトを使ってください。`,
};

export const fitProblems: Pack["fitProblems"] = {
  "bad-k": ({ limit }) => `トピック数は 1 から ${amount(limit)} までの整数にしてください。`,
  "model-too-large": ({ limit, largest }) =>
    `この表で使えるトピックは ${amount(largest)} 個までです。(行数 + 列数) × K の上限は ${amount(limit)} です。`,
  "bad-seed": ({ limit }) => `シードは 0 から ${amount(limit)} までの整数にしてください。`,
  "bad-method": () => '推定法は "auto"、"fast"、"em" のいずれかにしてください。',
  "bad-restarts": ({ limit }) => `初期値の数は 1 から ${amount(limit)} までの整数にしてください。`,
  "bad-max-iterations": ({ limit }) =>
    `反復の上限は 0 から ${amount(limit)} までの整数にしてください。`,
  "bad-tolerance": () => "相対許容誤差は 0 以上の数にしてください。",
  "bad-absolute-tolerance": () => "絶対許容誤差は 0 以上の数にしてください。",
  "bad-beta": () => "β は 0.001 から 1 までの数にしてください。",
  "bad-background": () => "背景トピックの割合は、0.5 のように 0 以上 1 未満の数にしてください。",
  "bad-seed-columns": () => "シード語の各リストには、度数のある列が 1 つ以上必要です。",
  "too-few-topics": ({ least }) => `この背景トピックとシード語には、K が ${least} 以上必要です。`,
  "unknown-seed-words": ({ words }) =>
    `次のシード語は列にありません：${words.join("、")}。表記と、フィルターで除かれていないかを確認してください。`,
  "bad-start-shape": ({ rows, columns, k }) =>
    `初期値には、${amount(rows)} 行 ${amount(k)} 列の P(z|x) と、${amount(k)} 行 ${amount(columns)} 列の P(y|z) が必要です。`,
  "bad-start-value": ({ table, line, column }) =>
    `初期値の ${table} の ${line} 行 ${column} 列は、0 以上の数にしてください。`,
  "empty-start-row": ({ table, line }) =>
    `初期値の ${table} の ${line} 行目はすべて 0 なので、合計を 1 にできません。`,
  "impossible-start": ({ line, column }) =>
    `この初期値では ${line} 行 ${column} 列の度数の確率が 0 になります。EM では、0 はいつまでも 0 のままです。`,
  "other-columns": ({ expected, found }) =>
    `モデルは ${amount(expected)} 列ですが、新しい行は ${amount(found)} 列です。`,
  "many-maxima": ({ line, topic, low, high }) =>
    `この表には最良の解が複数あります。同じだけよく当てはまる解の間で、${amount(line)} 行目に占めるトピック ${topic} の割合は ${low.toFixed(2)} から ${high.toFixed(2)} まで変わります。割合の細かな差は読み取らないでください。`,
  "small-table": () => "表が小さいため、通常の最尤推定の結果を示しています。",
  "plentiful-counts": () => "度数が十分に多いため、通常の最尤推定の結果を示しています。",
  weights: () => "値が整数の度数ではないため、通常の最尤推定の結果を示しています。",
  smoothed: () =>
    "トピック数に対して度数が少ないため、平滑化しています。その強さは、取り置いた 1 割の度数を最もよく予測するように選びました。",
  "k-above-table-size": ({ k, enough }) =>
    `この表は ${amount(enough)} 個のトピックで完全に再現できるため、${amount(k)} 個のトピックはデータからは定まりません。シードを変えると、同じだけよく当てはまる別のトピックが得られます。`,
};

export const stepProblems: Pack["stepProblems"] = {
  "bad-window": () => "選んだ行、列、トピックに、存在しないものか重複があります。",
  "window-too-large": ({ limit }) =>
    `選ぶ行か列を減らしてください。行数 × 列数 × K の上限は ${amount(limit)} です。`,
  "bad-symmetric-start": ({ rows, columns, k }) =>
    `初期値には、${amount(k)} 個の P(z)、${amount(k)} 行 ${amount(rows)} 列の P(x|z)、${amount(k)} 行 ${amount(columns)} 列の P(y|z) が必要です。`,
  "unknown-start": () => '初期値は "random"、"uniform"、または確率の表にしてください。',
  "bad-iteration": ({ first, limit }) =>
    `反復の番号は ${first} から ${amount(limit)} までの整数です。`,
};
