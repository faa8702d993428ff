import type { Stability as Rated, TopicMatch } from "#wasm/select";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/choose.ts";
import type { CountsOrRows } from "../counts.ts";
import { type FitOptions, fit } from "../fit.ts";
import { checkModel, type Model } from "../model.ts";
import { inParallel } from "./in-parallel.ts";

/** A fit from another seed, with its topics paired with those of the model. */
export interface Rerun extends TopicMatch {
  seed: number;
  logLikelihood: number;
}

export interface Stability extends Rated {
  runs: Rerun[];
}

export interface StabilityOptions
  extends Omit<
      FitOptions,
      keyof JobOptions | "k" | "seed" | "beta" | "start" | "onPreparation" | "onDraft"
    >,
    JobOptions<Rerun[]> {
  /** How many other seeds to try: those that follow the model's. 8 by default. */
  runs?: number;
}

/** Fits again with the model's settings and other seeds, and tells how reliably each topic comes back. */
export async function checkStability(
  model: Model,
  counts: CountsOrRows,
  options: StabilityOptions = {},
): Promise<Stability> {
  checkModel(model);
  const [{ runs: wanted = 8, ...own }, listeners] = splitOptions(options);
  const job = { ...listeners, onProgress: undefined };
  const seeds = await run("otherSeeds", { seed: model.seed, runs: wanted }, job);
  // From a given start, every seed would give the same fit.
  const { start, restarts, ...shared } = model.settings;
  const settings = start ? shared : { ...shared, restarts };
  const [pz, first] = [Float64Array.from(model.pz), model.pyGivenZ];
  const runs: Rerun[] = [];
  await inParallel([...seeds.entries()], job, async ([index, seed]) => {
    const other = await fit(counts, { ...settings, ...own, seed, ...job });
    const match = await run("matchTopics", { pz, first, second: other.pyGivenZ }, job);
    runs[index] = { seed, logLikelihood: other.logLikelihood, ...match };
    listeners.onProgress?.(runs.filter(Boolean));
  });
  return { runs, ...(await run("rateTopics", runs, job)) };
}
