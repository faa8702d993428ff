import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const foldIn: Pack["foldIn"] = {
  title: "它属于哪些主题",
  textLabel: "新文本",
  rowLabel: "新的一行",
  textHint: "输入或粘贴一段新文本",
  rowHint: (columns, example) => `输入 ${amount(columns)} 个计数或列名，如 ${example}`,
  wrongLength: (found, expected) =>
    `一行计数需要 ${amount(expected)} 个数，每列一个，而这里有 ${amount(found)} 个。`,
  severalRows: "请一次只输入一行。",
  noneKnown: "这些词模型都没见过，因此无法判断主题。",
  noCounts: "这里没有可供模型判断的计数。",
  unknown: (words, more) =>
    `不在模型中，已忽略：${words}${more > 0 ? `，另有 ${amount(more)} 个` : ""}`,
  mixture: "主题配比",
  similar: "最相似的行",
  alike: (share) => `相似度 ${share}`,
};
