import type { StepError } from "#wasm/core";
import { codedArea, type Wording } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

type Problem =
  | StepError
  | { code: "unknown-start" }
  | { code: "bad-symmetric-start"; rows: number; columns: number; k: number }
  | { code: "bad-iteration"; first: number; limit: number };

const wording: Wording<Problem> = {
  "bad-window": () => "A chosen row, column or topic does not exist, or is chosen twice.",
  "window-too-large": ({ limit }) =>
    `Choose fewer rows or columns: rows × columns × K must stay within ${amount(limit)}.`,
  "bad-symmetric-start": ({ rows, columns, k }) =>
    `The start needs P(z) as ${plural(k, "number")}, P(x|z) as ${plural(k, "row")} of ${amount(rows)}, and P(y|z) as ${plural(k, "row")} of ${amount(columns)}.`,
  "unknown-start": () => 'The start must be "random", "uniform" or tables of probabilities.',
  "bad-iteration": ({ first, limit }) =>
    `Iterations are whole numbers from ${first} to ${amount(limit)}.`,
};

export const stepProblems = codedArea("stepProblems", wording);
