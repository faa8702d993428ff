import { area } from "../catalogue.ts";
import { amount, plural } from "../format.ts";

export const results = area("results", {
  tables: {
    pzGivenX: "how much of each row belongs to each topic",
    pzGivenY: "how much of each column belongs to each topic",
    pxGivenZ: "how each topic is spread over the rows",
    pyGivenZ: "how each topic is spread over the columns",
  },
  table: "Table",
  grouped: "Group by topic",
  label: "Label",
  hint: "Point at or tap a cell for its exact value",
  overview: "Overview of the whole table. Click to go there.",
  firstRows: (shown: number, all: number) => `First ${amount(shown)} of ${amount(all)}`,
  topicsTitle: "what each topic is made of",
  share: "Share of all counts, P(z)",
  topColumns: "Top",
  moreTopics: (count: number) => `Show ${plural(count, "more topic")}`,
  likelihoodTitle: "how well the model fits",
  likelihood: "Log-likelihood",
  perplexity: "Perplexity",
  seed: "Seed",
  bestOf: (starts: number) => `best of ${amount(starts)} starts`,
  stops: {
    relative: (iterations: number) => `Converged in ${plural(iterations, "iteration")}.`,
    absolute: (iterations: number) => `Converged in ${plural(iterations, "iteration")}.`,
    levelled: (iterations: number) => `Levelled off after ${plural(iterations, "iteration")}.`,
    limit: (iterations: number) =>
      `Stopped at the limit, after ${plural(iterations, "iteration")}.`,
  },
  reasons: {
    relative: "The relative gain fell below the tolerance.",
    absolute: "The gain fell below the absolute tolerance.",
    levelled: "It still gains a little with each one.",
    limit: "It has not converged.",
  },
  tempered: (beta: number) =>
    `At β = ${beta} the fit raises a tempered objective, so the log-likelihood may dip.`,
  continue: "Continue",
});
