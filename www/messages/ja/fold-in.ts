import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const foldIn: Pack["foldIn"] = {
  title: "学習したトピックで読み解く",
  textLabel: "新しいテキスト",
  rowLabel: "新しい行",
  textHint: "新しいテキストを入力するか貼り付け",
  rowHint: (columns, example) => `${amount(columns)} 個の度数か、列名を入力（例 ${example}）`,
  wrongLength: (found, expected) =>
    `度数は列ごとに 1 つ、全部で ${amount(expected)} 個必要ですが、${amount(found)} 個あります。`,
  severalRows: "1 行ずつ入力してください。",
  noneKnown: "モデルの知っている単語が 1 つもないため、トピックを推定できません。",
  noCounts: "推定の手がかりになる度数がありません。",
  unknown: (words, more) =>
    `モデルにないため無視：${words}${more > 0 ? ` ほか ${amount(more)} 件` : ""}`,
  mixture: "トピックの配合",
  similar: "よく似た行",
  alike: (share) => `類似度 ${share}`,
};
