// Model-written, from ../en/text.ts.

import type { Filter } from "#wasm/text";
import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const text: Pack["text"] = {
  text: "テキスト",
  placeholder:
    "文書を 1 行に 1 件ずつ、または空行で区切って貼り付けてください。テキストファイル、フォルダ、JSON Lines、表もドロップできます。",
  openFiles: "ファイルを開く…",
  openFolder: "フォルダを開く…",
  moreFiles: (count) => `ほか ${amount(count)} ファイル`,
  size: (documents, words, total) =>
    `${amount(documents)} 文書 × ${amount(words)} 語、延べ ${amount(total)} 語`,

  documents: (format, column) =>
    column ? `文書：「${column}」列` : format ? `文書：${format}` : "文書",
  format: "文書の単位",
  formats: {
    lines: "1 行に 1 件",
    paragraphs: "空行区切り",
    files: "1 ファイルに 1 件",
    table: "表の行",
    json: "JSON レコード",
    tagged: "文献レコード",
    smart: "SMART レコード",
    passages: "長い文章を区切った一節ずつ",
    mail: "メール 1 通ずつ",
  },
  header: "先頭の行を列名にする",
  textColumn: "本文の列",
  titleColumn: "タイトルの列",
  groupColumn: "グループの列",
  none: "なし",
  automatic: "自動",

  wordSettings: (language) => (language ? `単語の設定：${language}` : "単語の設定"),
  language: "言語",
  languages: { en: "英語など（空白区切り）", ja: "日本語", zh: "中国語" },
  firstRules: "この作業は、リリース 0.1.0 と同じ規則で単語を取り出しています。",
  useLatestRules: "現在の規則を使う",
  clean: "クリーニング（マークアップ、アドレス、メールヘッダーを除く）",
  mergeForms: "複数形などの語形変化をまとめる",
  splitAtSpaces: "分かち書き済み（空白だけで区切る）",
  keepNumbers: "数字を残す",
  minCount: "最小出現回数",
  minDocuments: "最小文書数",
  maxShare: "文書割合の上限（%）",
  automaticValue: (value) => (value === undefined ? "自動" : `自動 ${value}`),
  partsOfSpeech: "日本語の品詞",
  japaneseParts: {
    "名詞,一般": "一般名詞",
    "名詞,固有名詞": "固有名詞",
    "名詞,サ変接続": "サ変名詞",
    "名詞,形容動詞語幹": "形容動詞語幹",
    "名詞,ナイ形容詞語幹": "ナイ形容詞語幹",
    "名詞,数": "数",
    "名詞,副詞可能": "副詞可能名詞",
    "名詞,代名詞": "代名詞",
    "名詞,接尾": "接尾辞",
    "動詞,自立": "動詞",
    "形容詞,自立": "形容詞",
    副詞: "副詞",
    連体詞: "連体詞",
    接続詞: "接続詞",
    感動詞: "感動詞",
    接頭詞: "接頭詞",
    助詞: "助詞",
    助動詞: "助動詞",
  },
  chinesePartsOfSpeech: "中国語の品詞",
  chineseParts: {
    noun: "名詞",
    name: "固有名詞",
    time: "時間詞",
    verb: "動詞",
    adjective: "形容詞",
    oneCharacter: "1 字の動詞・形容詞・固有名詞",
    adverb: "副詞",
    numeral: "数詞・量詞",
    functionWord: "機能語",
  },
  stopList: "ストップワード",
  addStopWords: "ストップワードをファイルから追加…",
  stopPattern: "除外パターン（正規表現）",
  stopPatternHint: "\\d",
  phrases: "1 語として扱う語句（1 行に 1 つ）",
  phrasesHint: "人工知能",
  variants: "まとめる表記ゆれ（1 行に 1 組）",
  variantsHint: "子ども, 子供, こども",
  reset: "単語の設定を既定値に戻す",

  vocabulary: "語彙",
  findWord: "単語を検索",
  clickToExclude: "単語をクリックすると、除外して推定し直します。",
  noSuchWord: "残っている単語に、一致するものはありません。",
  moreWords: "さらに表示",
  downloadCounts: "度数をダウンロード（CSV）",
  restore: (word) => `「${word}」を戻す`,
  excluded: "除外中：",
  kept: "残す単語：",
  keep: (word) => `「${word}」を残す`,
  stopKeeping: (word) => `「${word}」を残すのをやめる`,

  suggestedPhrases: "語句の候補",
  clickToJoin: "選んだ語句を 1 語として数えます。",
  joined: "語句：",
  join: (word) => `「${word}」を 1 語として数える`,
  split: (word) => `「${word}」を別々の語として数える`,

  removed: "フィルタで除いた単語",
  clickToKeep: "選んだ単語は除かずに残します。",
  places: (count) => `${amount(count)} か所`,
  filters: {
    wrappers: "本のライセンスや奥付",
    mail: "メールのヘッダー、引用元の行、署名",
    markup: "マークアップ",
    entities: "文字参照",
    addresses: "アドレスとアカウント名",
    lineBreaks: "単語の途中の改行",
    numbers: "数字",
    partsOfSpeech: "品詞",
    stopWords: "ストップワード",
    stopPattern: "除外パターン",
    excludedWords: "手動で除外",
    maxShare: "文書割合の上限",
    minCount: "最小出現回数",
    minDocuments: "最小文書数",
  },
  removedSize: (words, total) => `${amount(words)} 語、延べ ${amount(total)} 語`,
};

const cleaned = "クリーニングで本文がすべて除かれました。クリーニングをオフにしてください";

const lastFilter: Record<Filter, string> = {
  wrappers: cleaned,
  mail: cleaned,
  markup: cleaned,
  entities: cleaned,
  addresses: cleaned,
  lineBreaks: cleaned,
  numbers:
    "テキストが数字だけで、数字は除外されます。数字を残す設定にするか、度数として読み込んでください",
  partsOfSpeech: "最後の単語が品詞の指定で除かれました。品詞を増やしてください",
  stopWords: "最後の単語がストップワードとして除かれました。ストップワードを減らしてください",
  stopPattern: "最後の単語が除外パターンで除かれました。パターンを変えるか、消してください",
  excludedWords: "最後の単語が手動で除外されました。除外した単語をいくつか戻してください",
  maxShare: "最後の単語が文書割合の上限で除かれました。上限を上げてください",
  minCount: "最後の単語が最小出現回数で除かれました。値を下げてください",
  minDocuments: "最後の単語が最小文書数で除かれました。値を下げてください",
};

const optionValues: Record<string, string> = {
  language: '"en"、"ja"、"zh" のいずれか',
  rules: '"0.1" または "0.2"',
  languages: '言語コードのリスト（例: ["de", "en"]）',
  chinesePartsOfSpeech: '品詞のリスト（例: ["noun", "name"]）',
  clean: "true か false",
  mergeForms: "true か false",
  spellings: "単語のリストのリスト",
  splitAtSpaces: "true か false",
  keepNumbers: "true か false",
  stopPattern: "文字列",
  variants: "単語のリストのリスト",
  minCount: "0 以上の整数",
  minDocuments: '0 以上の整数、または "auto"',
  maxShare: '0 より大きく 1 以下の数、または "auto"',
};

const place = (file: string, line: number): string =>
  `${file ? `${file} の ` : ""}${amount(line)} 行目`;

const andOthers = (file: string, count: number): string =>
  count > 1 ? `${file} ほか ${amount(count - 1)} 件` : file;

export const textProblems: Pack["textProblems"] = {
  "no-documents": () => "テキストがまだありません。文書を貼り付けるか、ファイルを開いてください。",
  "no-words": () => "テキストが空白や句読点だけで、単語がありません。",
  "no-words-left": ({ filter }) => `単語が 1 つも残りません。${lastFilter[filter]}。`,
  "too-many-words": ({ limit }) =>
    `このテキストでは表が大きくなりすぎます（上限 ${amount(limit)}）。文書を減らすか、最小出現回数を上げてください。`,
  "text-too-long": ({ limit }) =>
    `テキストが上限の ${amount(limit)} 文字を超えています。一部だけを使ってください。`,
  "bad-word-option": ({ option }) =>
    `オプション ${option} の値が正しくありません。指定できる値：${optionValues[option] ?? "文字列のリスト"}`,
  "bad-stop-pattern": ({ pattern }) =>
    `除外パターン「${pattern}」は、正規表現として使えません。括弧の対応を確認してください。先読み、後読み、後方参照には対応していません。`,
  "unknown-part-of-speech": ({ tag }) =>
    `「${tag}」は IPADIC の品詞ではありません。「名詞」や「動詞,自立」のように、1 階層か 2 階層で指定してください。`,
  "no-segmenter": () =>
    "タイ語、ラオ語、クメール語、ビルマ語を単語に分ける部品がありません。再試行してください。",
  "no-stop-list": () =>
    "このテキストの多くに合うストップワードがないため、機能語がトピックの上位に来ることがあります。除外するか、単語の設定でストップワードを追加してください。",
  "korean-keeps-particles": () =>
    "韓国語は空白でのみ区切るため、単語に助詞が付いたままです。先に韓国語の形態素解析器で分かち書きすると、トピックがよくなります。",
  "bad-dictionary": ({ language }) =>
    `ダウンロードした${language === "ja" ? "日本語" : "中国語"}の辞書が壊れています。再試行してください。`,
  "bad-json": ({ file, line, column }) =>
    `${place(file, line)}の ${amount(column)} 文字目が、JSON として正しくありません。`,
  "unclosed-text-quote": ({ file, line }) =>
    `${place(file, line)}の引用符が閉じていません。閉じるか、「1 行に 1 件」として読み込んでください。`,
  "extra-text-cells": ({ file, line, expected, found }) =>
    `${place(file, line)}にはセルが ${found} 個ありますが、表は ${expected} 列です。本文を引用符で囲んでください。`,
  "too-many-text-lines": ({ limit }) =>
    `テキストが上限の ${amount(limit)} 行を超えています。一部だけを使ってください。`,
  "no-text-column": ({ file }) =>
    `${file ? `${file} ` : "この表"}にはテキストの列がありません。数値の表は「度数」に入力してください。`,
  "no-text-files": ({ file }) =>
    `${file} はプレーンテキストではありません。PDF や Word の文書はテキストとして保存するか、本文をここに貼り付けてください。`,
  "text-files-too-large": ({ limit }) =>
    `ファイルの合計が上限の ${amount(limit / 1e6)} MB を超えています。一部だけを使ってください。`,
  "files-skipped": ({ file, count }) =>
    `プレーンテキストではないため除外しました：${andOthers(file, count)}`,
  "files-damaged": ({ file, count }) =>
    `読み取れない文字がありました（${andOthers(file, count)}）。UTF-8 で保存すると直ることがあります。`,
  "rows-above-header": ({ count }) => `表より上の ${amount(count)} 行を除外しました。`,
  "documents-without-words": ({ count }) =>
    `単語が残らなかった ${amount(count)} 件の文書は、「データなし」の行として残します。`,
};
