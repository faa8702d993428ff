// Model-written, from ../en/read.ts.
import { amount } from "../format.ts";
import type { Cases, Pack, Place } from "../pack.ts";

export const readSummary: Pack["readSummary"] = {
  size: (rows, columns, total) =>
    `${amount(rows)} 行 × ${amount(columns)} 列、合計 ${amount(total)}`,
};

export const reading: Pack["reading"] = {
  guesses: "表の読み取り方",
  corner: "読み取った表の左上",
  layout: "表の形式",
  layouts: {
    wide: "横持ち",
    long: "縦持ち",
    baskets: "バスケット",
    documents: "文書",
    svmlight: "svmlight",
    "matrix-market": "Matrix Market",
    uci: "UCI",
    "lda-c": "LDA-C",
  },
  separator: "区切り文字",
  separators: {
    comma: "カンマ",
    semicolon: "セミコロン",
    tab: "タブ",
    spaces: "空白",
    aligned: "固定幅",
    bar: "縦線",
    "wide-comma": "全角 ，、",
    colons: "::",
    ampersand: "LaTeX",
    brackets: "括弧",
  },
  decimal: "小数点",
  decimals: { point: "小数 0.5", comma: "小数 0,5" },
  encoding: "文字コード",
  sheet: "シート",
  header: "見出し行",
  labelsFrom: "ラベル",
  rowsFrom: "行",
  columnsFrom: "列",
  countsFrom: "重み",
  none: "なし",
  field: (number) => `${number} 列目`,
  transpose: "転置",
  keepTotals: "合計を残す",
  subtractNegatives: "返品として差し引く",
  skipNegatives: "負の値を除外",
  fillDown: "空のラベルは上の行と同じ",
  namesFrom: "名前",
  skipLine: (line) => `${amount(line)} 行目を飛ばす`,
  skipBadLines: "不正な行をすべて飛ばす",
  skippedLines: (lines) => `飛ばした行：${lines}`,
  useWeights: "重みを使う",
  leaveOut: "この列を除外",
  takenAs: { counts: "度数の表として読みました。", text: "文書として読みました。" },
  asText: "テキストとして読む",
  asCounts: "度数として読む",
  point: "行と列を指定する",
  source: "元データの先頭の行",
  useOfColumn: (column) => `${column} の用途`,
  useOfLine: (line) => `${line} 行目の用途`,
  taken: "採用した読み方",
  rival: "別の読み方",
  noSignOfMore: "最も素直な読み方である",
  useRival: "この読み方にする",
  withHeader: (line) => (line ? `見出しは ${line} 行目` : "見出しなし"),
  because: (reasons) => `理由：${reasons.join("、")}。`,
  uses: {
    header: "見出し",
    data: "データ",
    labels: "ラベル",
    counts: "度数",
    rows: "行",
    columns: "列",
    names: "名前",
    weight: "重み",
    text: "テキスト",
    title: "タイトル",
    group: "グループ",
    out: "除外",
  },
  reasons: {
    "words-over-numbers": "数値の上に語がある",
    "known-name": "よくある列名がある",
    "words-once": "先頭行の語が繰り返されない",
    years: "数値が年である",
    rising: "数値が昇順である",
    "even-steps": "間隔が等しい",
    "unlike-counts": "下の度数と大きさが違う",
    "word-ends-scale": "目盛りの最後が語である",
    "total-among-numbers": "合計の見出しがある",
    "named-corner": "左上が行の名前である",
    "odd-corner": "左上がその下のセルと違う",
    "counts-from-zero": "0 から始まる連番である",
    "below-groups": "上の行が各列の名前になっていない",
    "most-usual": "多くの表は 1 行が 1 つの行である",
    "labels-once": "各ラベルが 1 回ずつ現れる",
    "two-keys": "2 つの列が名前か ID である",
    "names-both-sides": "顧客と商品のような列名がある",
    "ends-in-count": "最後の列名が数量を表す",
    "keys-repeat": "最初の 2 列で値が繰り返される",
    "behave-as-ids": "ID のように組み合わされる",
    "items-move": "同じ品目が違う位置に現れる",
    "lines-of-any-length": "行の長さがまちまちである",
    "prose-column": "文の入った列がある",
  },
  reset: "自動判定に戻す",
};

const line = (at: Place): string => `${at.file ? `${at.file} の ` : ""}${amount(at.line)} 行目`;
const quoted = (at: Place): string => `${line(at)}の「${at.text}」`;
const cell = (at: Place): string => `${line(at)}、${amount(at.column)} 列目の「${at.text}」`;
const cases = ({ text, count }: Cases): string =>
  `「${text}」${count > 1 ? `ほか ${amount(count - 1)} 件` : ""}`;
const megabytes = (bytes: number): string => `${amount(Math.floor(bytes / 2 ** 20))} MB`;

export const readProblems: Pack["readProblems"] = {
  "empty-input": () => "表がありません。度数を貼り付けるか、ファイルを開いてください。",
  "no-counts": (at) =>
    `${quoted(at)}以降に度数が見つかりません。数値の表か、1 行に 1 件の記録を入力してください。文書は「テキスト」に入力します。`,
  "too-much-text": ({ expected }) =>
    `テキストが上限の ${megabytes(expected)} を超えています。一部だけを使ってください。`,
  "not-a-number": (at) => `${cell(at)}は数値ではありません。修正するか、0 と書いてください。`,
  "other-decimal-mark": (at) =>
    `${cell(at)}は、小数点の記号がほかと違います。修正するか、小数点の設定を変えてください。`,
  "negative-number": (at) =>
    `${cell(at)}は負の数なので、度数にできません。修正するか、負の値を除外するか差し引いてください。`,
  "number-not-finite": (at) => `${cell(at)}は無限大か、大きすぎます。修正してください。`,
  "uneven-line": (at) =>
    `${quoted(at)}にはセルが ${amount(at.found)} 個ありますが、表は ${amount(at.expected)} 列です。セルの数をそろえるか、区切り文字を含むラベルを "引用符" で囲んでください。`,
  "unclosed-quote": (at) => `${cell(at)}の引用符が閉じていません。閉じるか、削除してください。`,
  "unclosed-bracket": (at) =>
    `${line(at)}で、括弧が閉じないまま配列が終わっています。全体を貼り付けてください。`,
  "elided-printout": (at) =>
    `${cell(at)}は、この出力で表の一部が省略されていることを示します。全体を出力するか、CSV で保存してください。`,
  "scaled-printout": (at) =>
    `${quoted(at)}は、この出力が倍率を掛けて丸めた値であることを示します。表を CSV で保存してください。`,
  "second-table": (at) => `${quoted(at)}から別の表が始まるようです。表は 1 つだけにしてください。`,
  "not-a-plain-array": (at) =>
    `${quoted(at)}は単なる数値の並びではなく、ここではコードを実行しません。出力された表を貼り付けるか、CSV で保存してください。`,
  "bad-column-choice": ({ expected }) =>
    `行、列、度数には、それぞれ別の列を選んでください。この表は ${amount(expected)} 列です。`,
  "malformed-line": (at) =>
    `${cell(at)}は、このファイルの形式に合っていません。修正するか、ファイルを保存し直してください。`,
  "unsupported-matrix": (at) =>
    `${quoted(at)}という種類の行列は、度数を表せません。real か integer の general 形式で保存してください。`,
  "index-out-of-range": (at) =>
    `${cell(at)}は、ヘッダーが示す 1 から ${amount(at.expected)} の範囲にありません。どちらかを修正してください。`,
  "wrong-entry-count": (at) =>
    `${quoted(at)}によれば要素は ${amount(at.expected)} 個ですが、実際は ${amount(at.found)} 個です。ファイルが途中で切れたか、編集された可能性があります。保存し直してください。`,
  "size-too-large": (at) =>
    `${cell(at)}は、このファイルでの上限 ${amount(at.expected)} を超えています。もっと小さい表を使ってください。`,

  "negative-count": ({ line, column }) => `${line} 行 ${column} 列の度数が負です。`,
  "count-not-finite": ({ line, column }) =>
    `${line} 行 ${column} 列の度数が有限の数ではありません。`,
  "uneven-rows": ({ line, expected, found }) =>
    `${line} 行目には度数が ${amount(found)} 個ありますが、最初の行は ${amount(expected)} 個です。`,
  "cell-outside-table": ({ line, column }) => `${line} 行 ${column} 列は表の範囲外です。`,
  "all-zero": () => "0 より大きい度数がないため、推定できません。",
  "total-too-large": () => "度数の合計が 1e290 を超えています。全体を縮小してください。",
  "table-too-large": ({ limit }) =>
    `表の行数か列数が ${amount(limit)} を超えています。一部だけを使ってください。`,
  "too-many-cells": ({ limit }) =>
    `0 でないセルが ${amount(limit)} 個を超えています。一部だけを使ってください。`,
  "malformed-counts": () => "配列が疎行列の形式になっていません。",

  "file-too-large": ({ limit }) =>
    `展開後のファイルが上限の ${megabytes(limit)} を超えています。一部だけを使ってください。`,
  "file-unreadable": () => "開いた後にファイルが変更されたか、移動されました。開き直してください。",
  "damaged-gzip": () => "gzip ファイルが壊れているか、途中で切れています。入手し直してください。",
  "not-a-workbook": () =>
    "このファイルはブックとして読み込めません。圧縮ファイルなら展開し、パスワードがあれば解除するか、CSV で保存してください。",
  "no-such-sheet": ({ sheet }) => `ブックに「${sheet}」というシートはありません。`,
  "unknown-encoding": ({ encoding }) => `「${encoding}」という文字コードには対応していません。`,
  "not-text": ({ file }) =>
    `${file ? `${file} ` : "このファイル"}はテキストでもブックでもありません。UTF-8 の CSV で保存してください。`,
  "not-utf8": () =>
    "この埋め込み版が読めるのは UTF-8 のテキストだけです。UTF-8 で保存するか、完全版のサイトを使ってください。",

  "damaged-characters": ({ encoding }) =>
    `${encoding} として読めないバイトがあり、� と表示されます。文字コードを確認してください。`,
  "list-left-out": ({ file, found, rows, columns }) =>
    `${file} は使いませんでした。${amount(found)} 行あり、表の行数（${amount(rows)}）にも列数（${amount(columns)}）にも合いません。`,
  "lines-left-out": (all) => `データではない行を除外しました：${cases(all)}`,
  "columns-left-out": (all) => `次の列を除外しました：${cases(all)}`,
  "totals-left-out": (all) => `合計、平均、割合を除外しました：${cases(all)}`,
  "possible-total-kept": (all) => `データとして残しましたが、合計かもしれません：${cases(all)}`,
  "negatives-left-out": (all) => `負の度数を除外しました：${cases(all)}`,
  "returns-subtracted": (all) => `負の度数は返品として差し引きました：${cases(all)}`,
  "below-zero-left-out": (all) =>
    `差し引きが負になった ${amount(all.count)} 個のセルを除外しました：${cases(all)}`,
  "unlabelled-lines-left-out": (all) => `ラベルが空または欠損の行を除外しました：${cases(all)}`,
  "possible-null-kept": (all) => `ラベルとして残しましたが、欠損値かもしれません：${cases(all)}`,
  "labels-filled-down": (all) => `上の行のラベルを引き継ぎました：${cases(all)}`,
  "labels-merged": (all) => `重複するラベルの度数を合算しました：${cases(all)}`,
  "similar-labels": (all) => `よく似たラベルがありますが、別々に扱いました：${cases(all)}`,
  "short-header": () => "見出しのセルが 1 つ少ないため、最初の列には名前がないものとしました。",
  "missing-as-zero": (all) => `欠損値は 0 としました：${cases(all)}`,
  "short-lines-padded": (all) => `短い行は 0 で埋めました：${cases(all)}`,
  "blocks-joined": () => "折り返して出力された列を、1 つの表につなげました。",
  "units-ignored": (all) => `パーセント記号と通貨記号は無視しました：${cases(all)}`,
  "read-as-thousands": ({ text }) =>
    `「${text}」は 2 通りに読めますが、${text.replace(/[.,]/, "")} として読みました。小数なら、小数点の設定を変えてください。`,
  "read-as-decimal": ({ text }) =>
    `「${text}」は 2 通りに読めますが、小数として読みました。${text.replace(/[.,]/, "")} の意味なら、小数点の設定を変えてください。`,
  "first-column-as-labels": ({ text }) =>
    `最初の列（「${text}」）は、度数ではなくラベルとして読みました。`,
  "first-column-as-counts": ({ text }) =>
    `最初の列（「${text}」）は度数として読みましたが、ラベルかもしれません。`,
  "first-line-as-header": ({ text }) =>
    `「${text}」は見出しとして読みましたが、データかもしれません。`,
  "first-line-as-data": ({ text }) =>
    `「${text}」はデータとして読みましたが、見出しかもしれません。`,
  "read-as-long": () =>
    "2 つの列で ID のように値が繰り返されるため、1 行が 1 セルを表す縦持ちの表として読みました。",
  "could-be-long": () =>
    "各行をそのまま表の行として読みましたが、2 つの列に ID を持つ縦持ちの表かもしれません。",
  "columns-picked": (all) => `使う列を確認してください。除外した列：${cases(all)}`,
  "read-as-weight": ({ text }) =>
    `「${text}」を重みとして読みました。各行を 1 件と数えるには、重みを「なし」にしてください。`,
  "not-counts-left-out": (all) => `度数ではなく年、ID、大きさなので除外しました：${cases(all)}`,
  "bad-lines-skipped": (all) => `不正な ${amount(all.count)} 行を飛ばしました：${cases(all)}`,
  "column-dominates": (all) =>
    `${cases(all)}の値がほかより桁違いに大きく、トピックを占めてしまいます。単位が違うのかもしれません。`,
  "lines-counted": ({ text }) =>
    `各行を 1 件と数えました。「${text}」の重みは単位が違うかのように桁違いに大きく、トピックを占めてしまうためです。`,
  "fractions-among-counts": (all) =>
    `残しましたが、整数の中の小数の列は度数ではないかもしれません：${cases(all)}`,
  "duplicate-rows": (all) => `前の行と同じ行が多数ありますが、すべて残しました：${cases(all)}`,
  "duplicate-lines": ({ text }) =>
    `「${text}」など、重複する行が多数ありますが、すべて数えました。`,
  "duplicate-documents": ({ count }) =>
    `${amount(count)} 件の文書が前の文書と同じですが、残しました。`,
  "could-be-documents": () => "度数として読みましたが、文書の入った列があるかもしれません。",
  "read-as-encoding": ({ encoding }) =>
    `ファイルを ${encoding} として読みました。文字化けしていたら、文字コードを変えてください。`,
  "hidden-cells-read": ({ count }) =>
    `シートの非表示の行や列（${amount(count)} 件）も、ほかと同じように読みました。`,
  "formulas-without-values": ({ count }) =>
    `値が保存されていない数式が ${amount(count)} 個あり、0 になります。表計算ソフトで開いて保存し直してください。`,
  "tables-added-up": ({ count }) => `${amount(count)} 個の表を、ラベルで対応づけて合算しました。`,
  "several-tables": ({ file, other }) =>
    `${file} と ${other} はどちらも表ですが、列が違うため合算できません。どちらか一方を開いてください。`,
  "one-column": () => "度数の列が 1 つしかありません。区切り文字を確認してください。",
  "empty-rows": (all) => `度数のない行も、そのまま残します：${cases(all)}`,
  "empty-columns": (all) => `度数のない列も、そのまま残します：${cases(all)}`,
};
