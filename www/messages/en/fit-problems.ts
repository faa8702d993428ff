import type { FitError, FitNotice } from "#wasm/core";
import { codedArea, type Wording } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

const wording: Wording<FitError | FitNotice> = {
  "bad-k": ({ limit }) => `The number of topics must be a whole number from 1 to ${amount(limit)}.`,
  "model-too-large": ({ limit, largest }) =>
    `This table allows at most ${plural(largest, "topic")}: (rows + columns) × K must stay within ${amount(limit)}.`,
  "bad-seed": ({ limit }) => `The seed must be a whole number from 0 to ${amount(limit)}.`,
  "bad-method": () => 'The method must be "fast" or "em".',
  "bad-restarts": ({ limit }) =>
    `The number of starts must be a whole number from 1 to ${amount(limit)}.`,
  "bad-max-iterations": ({ limit }) =>
    `The iteration limit must be a whole number from 0 to ${amount(limit)}.`,
  "bad-tolerance": () => "The relative tolerance must be a number, 0 or more.",
  "bad-absolute-tolerance": () => "The absolute tolerance must be a number, 0 or more.",
  "bad-beta": () => "Beta must be a number from 0.001 to 1.",
  "bad-start-shape": ({ rows, columns, k }) =>
    `The start needs P(z|x) as ${plural(rows, "row")} of ${amount(k)}, and P(y|z) as ${plural(k, "row")} of ${amount(columns)}.`,
  "bad-start-value": ({ table, line, column }) =>
    `Row ${line}, column ${column} of the start's ${table} must be a number, 0 or more.`,
  "empty-start-row": ({ table, line }) =>
    `Row ${line} of the start's ${table} is all zero, so it cannot sum to 1.`,
  "impossible-start": ({ line, column }) =>
    `The start gives probability 0 to the count in row ${line}, column ${column}, and EM never revives a zero.`,
  "k-above-table-size": ({ k, enough }) =>
    `${plural(enough, "topic")} can already reproduce this table exactly, so the data cannot determine ${amount(k)}: other seeds will give other topics that fit just as well.`,
};

export const fitProblems = codedArea("fitProblems", wording);
