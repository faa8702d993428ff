import type { page as english } from "../../en/lessons/page.ts";

export const page: typeof english = {
  contents: "レッスンと教材",
  lesson: (number) => `レッスン ${number}`,
  minutes: (minutes) => `約 ${minutes} 分`,
  previous: "前へ",
  next: "次へ",
  figure: (number) => `図 ${number}`,
  restore: "最初の状態に戻す",
  takeOut: "ラボで開く",
  predict: "予想して、確かめる",
  run: "実行する",
  reveal: "答えを見る",
  letters: { a: "A", b: "B", c: "C" },
  print: "印刷",
  credit:
    "PLSA は Thomas Hofmann による手法です（“Probabilistic Latent Semantic Analysis”, UAI 1999）。レッスンの本文、例のデータ、翻訳は言語モデルが書いたものです。",

  controls: {
    again: "サイコロを振り直す",
    length: "1 店あたりの販売数",
    tolerance: "相対許容誤差",
    start: "初期値",
    uniform: "一様",
    nudged: "少しずらす",
    seed: "シード",
    repeats: "単語の出現回数",
  },
  figures: {
    counts: "度数",
    firstDie: "店のサイコロ",
    secondDie: "トピックのサイコロ",
    sales: "売れた品物",
    topics: ["食品", "金物"],
    truth: "真の値",
    recovered: "推定値",
    shareOf: (topic) => `店ごとの「${topic}」の割合`,
    runs: (count) => `${count} 回`,
  },

  labels: {
    cafe: "喫茶店",
    bakery: "パン屋",
    market: "市場",
    garage: "整備工場",
    shipyard: "造船所",
    workshop: "工房",
    tea: "紅茶",
    cake: "ケーキ",
    bag: "袋",
    bolt: "ボルト",
    nut: "ナット",
  },
  corpus: {
    topics: ["医療", "コンピュータ"],
    words: "ウイルス 医師 患者 熱 ワクチン パソコン ファイル メール ソフト",
    sentences: `医師 は 患者 に 熱 の 原因 は ウイルス だと 伝えた
熱 の ある 患者 は 医師 に 診てもらう べきだ
ワクチン は 患者 を ウイルス から 守る
ワクチン の あと 医師 は 熱 が ないか 確かめた
ウイルス は ファイル に 隠れて メール で 届いた
この ソフト を 使って パソコン で ファイル を 開く
ソフト が パソコン の 中に ウイルス を 見つけた
どの パソコン から でも メール で ファイル を 送れる`,
    twins: `医師 は ウイルス について メール を 書いた
医師 は メール から ウイルス を もらった`,
    newcomer: "患者 が 医師 に マラリア について メール を 書いた",
    lone: "熱",
  },

  guide: {
    name: "教員用ガイド",
    title: "50 分で教える PLSA：教員用ガイド",
    intro:
      "前提となるのは条件付き確率と対数だけで、微積分は使いません。ページを投影し、学生には各自のスマートフォンで追ってもらいます（レッスンごとにリンクがあります）。問いでは「実行する」を押す*前に*挙手で予想を聞いてください。時間がなければ、レッスン 1、2、5 だけでも完結します。演習は、学生ごとにシードを変えると宿題に使えます。",
    clock: "分",
    show: "見せること",
    ask: "問い",
    answer: "答え",
  },
  exercise: {
    name: "演習",
    title: "EM の 1 反復を手で計算する",
    intro:
      "小さな表なら、どれでも演習になります。シードで切りのよい初期値が決まるので、学生ごとに別の問題を配れます。解答は別のページに印刷されます。",
    withSolution: "解答を付ける",
    check: "ステップ実行で開く",
    useSmall: "レッスン 2 の表を使う",
    tooLarge: (rows, columns, k) =>
      `演習にできるのは ${rows} 行、${columns} 列、${k} トピックまでです。`,
    student: "氏名",
    solution: "解答",
    given: "度数の表と、パラメータの初期値です。小数第 3 位まで計算してください。",
    eStep:
      "*E ステップ*　各度数について $P(y|x)$ と負担率 $P(z|x,y)$ を求め、度数を各トピックの取り分に分けてください。",
    mStep:
      "*M ステップ*　取り分を行ごと、列ごとに合計し、正規化して新しいパラメータを求めてください。",
    likelihood:
      "*確認*　上の表に更新後の $P(y|x)$ を記入し、$P(x) = n(x)/N$ として更新前後の対数尤度を求めてください。増えましたか。",
    pieces: "取り分",
    sums: "取り分の合計",
    total: "合計",
    fresh: "更新後の",
    before: "更新前",
    after: "更新後",
    example: "計算例：",
    rounding: "途中で丸めずに計算しているため、手計算とは末尾の桁が異なることがあります。",
  },
};
