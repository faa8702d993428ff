import type { Pack } from "../pack.ts";

const MODEL_WRITTEN = "言語モデルが作成。MIT ライセンス。";

export const examples: Pack["examples"] = {
  examples: "サンプル",
  about: {
    "five-by-four": {
      title: "5 軒の店、4 種類の品物",
      summary: "手計算で確かめられる小さな表。",
      credit: "架空の度数。MIT ライセンス。",
    },
    bank: {
      title: "“bank” の 2 つの意味",
      summary: "同じ単語のトピックが文ごとに変わる、11 の英文。",
      credit: MODEL_WRITTEN,
    },
    "state-of-the-union": {
      title: "一般教書演説",
      summary: "米国大統領 6 人による 630 の文章（英語、1990–2021 年）。",
      credit: "米国政府（stdlib の datasets-sotu 経由）。CC0。",
    },
    flights: {
      title: "米国の航空便",
      summary: "テキスト以外の例。2008 年の出発地 × 到着地。",
      credit: "米国運輸統計局と FAA（vega-datasets 経由）。パブリックドメイン。",
    },
    "japanese-news": {
      title: "日本語の短いニュース",
      summary: "56 件の短文。6 MB の辞書を読み込みます。",
      credit: MODEL_WRITTEN,
    },
    "chinese-news": {
      title: "中国語の短いニュース",
      summary: "56 件の短文。2 MB の辞書を読み込みます。",
      credit: MODEL_WRITTEN,
    },
  },
};
