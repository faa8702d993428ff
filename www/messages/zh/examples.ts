import type { Pack } from "../pack.ts";

const MODEL_WRITTEN = "由语言模型撰写。MIT 许可证。";

export const examples: Pack["examples"] = {
  examples: "示例",
  about: {
    "five-by-four": {
      title: "五家店，四种商品",
      summary: "小到可以手算核对的表。",
      credit: "虚构的计数。MIT 许可证。",
    },
    bank: {
      title: "“bank”的两种意思",
      summary: "十一个英文句子，同一个词分属不同的主题。",
      credit: MODEL_WRITTEN,
    },
    "state-of-the-union": {
      title: "美国国情咨文",
      summary: "六位美国总统的 630 段讲话（英文，1990–2021 年）。",
      credit: "美国政府，取自 stdlib 的 datasets-sotu。CC0。",
    },
    flights: {
      title: "美国航班",
      summary: "非文本数据：2008 年的出发地 × 目的地。",
      credit: "美国运输统计局和 FAA，取自 vega-datasets。公有领域。",
    },
    "japanese-news": {
      title: "日文简讯",
      summary: "56 篇短文。需加载 6 MB 的词典。",
      credit: MODEL_WRITTEN,
    },
    "chinese-news": {
      title: "中文简讯",
      summary: "56 篇短文。需加载 2 MB 的词典。",
      credit: MODEL_WRITTEN,
    },
  },
};
