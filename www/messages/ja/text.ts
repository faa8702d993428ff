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
    smart: "SMART レコード",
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
  splitAtSpaces: "分かち書き済み（空白だけで区切る）",
  keepNumbers: "数字を残す",
  minCount: "最小出現回数",
  minDocuments: "最小文書数",
  maxShare: "文書割合の上限（%）",
  automaticValue: (value) => (value === undefined ? "自動" : `自動 ${value}`),
  partsOfSpeech: "品詞（IPADIC のタグ）",
  stopList: "ストップワード",
  addStopWords: "ストップワードをファイルから追加…",
  stopPattern: "除外パターン（正規表現）",
  stopPatternHint: "^http|\\d",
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
  exclude: (word) => `「${word}」を除外`,
  restore: (word) => `「${word}」を戻す`,
  excluded: "除外中：",

  removed: "フィルタで除いた単語",
  filters: {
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
