import { area } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

export const foldInWords = area("foldIn", {
  title: "the topics of something new",
  textLabel: "New text",
  rowLabel: "New row",
  textHint: "Type or paste a new text",
  rowHint: (columns: number, example: string) =>
    `Type ${plural(columns, "count")}, or column names: ${example}`,
  wrongLength: (found: number, expected: number) =>
    `A row of counts needs ${plural(expected, "number")}, one for each column. This has ${amount(found)}.`,
  severalRows: "Enter one row at a time.",
  noneKnown: "The model knows none of these words, so it cannot place them.",
  noCounts: "There is nothing here for the model to go on.",
  unknown: (words: string, more: number) =>
    `Not in the model, and ignored: ${words}${more > 0 ? ` and ${amount(more)} more` : ""}`,
  mixture: "Topic mixture",
  similar: "Most similar rows",
  alike: (share: string) => `${share} alike`,
});
