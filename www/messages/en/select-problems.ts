import type { SelectError, Verdict } from "#wasm/select";
import { codedArea, type Wording } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

type LibraryProblem =
  { code: "other-columns"; expected: number; found: number } | { code: "bad-runs"; limit: number };

const wording: Wording<SelectError | LibraryProblem | Verdict> = {
  "fractional-count": ({ line, column }) =>
    `Held-out scores set aside a tenth of the tokens, so they need whole counts, and row ${line}, column ${column} is not one. Weights have no tokens, and rounding them would make the answer depend on their unit. Use the raw counts.`,
  "too-many-tokens": ({ limit }) =>
    `Held-out scores need counts that add up to at most ${amount(limit)}.`,
  "too-few-tokens": () =>
    "There are too few counts to hold any out: a held-out token can only be predicted if its column occurs in training too.",
  "bad-ks": ({ limit }) => `Give at least one value of K, each from 1 to ${amount(limit)}.`,
  "mismatched-topics": () => "The model was not fitted to a table with these columns.",
  "bad-mixture": ({ k }) =>
    `The mixture needs ${plural(k, "number")}, none negative and not all zero.`,
  "other-columns": ({ expected, found }) =>
    `The model has ${plural(expected, "column")}, but a new row has ${amount(found)}.`,
  "bad-runs": ({ limit }) => `The number of runs must be a whole number from 1 to ${limit}.`,

  "best-k": ({ k }) =>
    `Use K = ${k}: it is the smallest K that predicts held-out data within noise of the best.`,
  "no-structure": () =>
    "Use K = 1: no topics were found, since none of the larger K predicts held-out data better than the column totals do.",
  "still-falling": ({ k }) =>
    `Use K = ${k} or more: predictions of held-out data were still improving at the largest K tried. Lumps, such as quantities or money, favour a large K: look for a bend in the curve, or set a log’s Weight to none.`,
  "slowly-falling": ({ k, last }) =>
    `Use K = ${k}: it is the smallest K within noise of the best, though the score was still creeping down at K = ${last}, the largest tried.`,
  "already-level": ({ k }) =>
    `Use K = ${k} or fewer: the smallest K tried already predicts held-out data within noise of the best.`,
  "cannot-decide": ({ k, lowest }) =>
    `The data cannot decide between K = ${k} and K = ${lowest}: the larger scores better, but by no more than chance could give.`,
  "too-little-data": ({ tokens }) =>
    `The data cannot decide: nothing beats K = 1, but ${plural(tokens, "held-out token")} could hardly show it if something did.`,
  "only-one-k": ({ k }) => `Only K = ${k} was scored, so there is nothing to compare it with.`,
  "lowest-criteria": ({ bic, aic, last }) =>
    `${bic === aic ? `BIC and AIC are both lowest at K = ${bic}` : `BIC is lowest at K = ${bic}, and AIC at K = ${aic}`}${aic === last ? ", the largest K tried" : ""}.`,
  "criteria-of-weights": () =>
    "These weights are not whole counts, so AIC and BIC change with their unit and cannot choose K: look for the bend in the log-likelihood.",
};

export const selectProblems = codedArea("selectProblems", wording);
