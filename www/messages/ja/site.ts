import type { Pack } from "../pack.ts";

export const site: Pack["site"] = {
  tabs: { explore: "探索", step: "ステップ実行", choose: "K を選ぶ", lessons: "レッスン" },
  share: "共有",
  export: "書き出し",
  language: "言語",
  about: "確率的潜在意味解析（Hofmann, 1999）をブラウザ内で計算します。データは一切送信しません。",
  links: { post: "ブログに埋め込む", offline: "オフライン版", licences: "ライセンス" },
  input: "入力",
  sources: { counts: "度数", text: "テキスト", examples: "サンプル" },
};

export const siteProblems: Pack["siteProblems"] = {
  "part-missing": () =>
    "サイトのこの部分を読み込めませんでした。接続を確認して、ページを再読み込みしてください。",
};
