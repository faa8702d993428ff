// A work's fit, continued as often as the work says.

import type { Counts } from "../library/counts.ts";
import { type FitOptions, fit } from "../library/fit.ts";
import type { Model } from "../library/model.ts";
import type { Coded } from "../messages/catalogue.ts";
import { sameItems } from "./same-items.ts";

export interface Fitted {
  model: Model;
  continuations: number;
}

/** Enough of a fit to tell whether a later one is the same. */
export type FitRecord = Pick<Model, "revision" | "logLikelihood">;

/** The first fit, or `before` continued once, with the whole run's history. */
export async function fitOnce(
  counts: Counts,
  options: FitOptions,
  before?: Fitted,
): Promise<Fitted> {
  if (!before) return { model: await fit(counts, options), continuations: 0 };
  const first = before.model;
  const rest = await fit(counts, { ...options, start: first, beta: first.beta, restarts: 1 });
  const model = {
    ...rest,
    restarts: first.restarts,
    objectives: [...first.objectives, ...rest.objectives.slice(1)],
    iterations: first.iterations + rest.iterations,
    logLikelihoods: [...first.logLikelihoods, ...rest.logLikelihoods.slice(1)],
  };
  return { model, continuations: before.continuations + 1 };
}

export function isModelOf(model: Model, counts: Counts): boolean {
  return (
    sameItems(model.rowLabels, counts.rowLabels) &&
    sameItems(model.columnLabels, counts.columnLabels)
  );
}

/** What to tell someone whose fit is not the one that the sender saw. */
export function refitNotice(saved: FitRecord, model: Model): Coded | undefined {
  const [before, now] = [saved.logLikelihood, model.logLikelihood];
  if (Math.abs(before - now) <= 1e-9 * Math.abs(before)) return undefined;
  const code = saved.revision === model.revision ? "counts-changed" : "method-changed";
  return { code, before, now } as Coded;
}
