import type { Reliability, TopicMatch } from "#wasm/select";
import { PlsaError } from "../../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/choose.ts";
import type { CountsOrRows } from "../counts.ts";
import { type FitOptions, fit } from "../fit.ts";
import type { Model } from "../model.ts";
import { inParallel } from "./in-parallel.ts";

/** A fit from another seed, with its topics paired with those of the model. */
export interface Rerun extends TopicMatch {
  seed: number;
  logLikelihood: number;
}

export interface Stability {
  runs: Rerun[];
  /** In the model's order. */
  topics: Reliability[];
  /** The similarity from which a topic counts as having come back. */
  threshold: number;
}

export interface StabilityOptions
  extends Omit<FitOptions, keyof JobOptions | "k" | "seed" | "beta" | "start" | "onPreparation">,
    JobOptions<Rerun[]> {
  /** How many other seeds to try: those that follow the model's. 8 by default. */
  runs?: number;
}

const MAX_RUNS = 100;

/** Fits the counts again from other seeds, and tells how reliably each topic comes back. */
export async function checkStability(
  model: Model,
  counts: CountsOrRows,
  options: StabilityOptions = {},
): Promise<Stability> {
  const [{ runs: wanted = 8, ...own }, listeners] = splitOptions(options);
  if (!Number.isInteger(wanted) || wanted < 1 || wanted > MAX_RUNS) {
    throw new PlsaError({ code: "bad-runs", limit: MAX_RUNS });
  }
  const job = { ...listeners, onProgress: undefined };
  const { k, beta, method, pyGivenZ: first } = model;
  const pz = Float64Array.from(model.pz);
  const runs: Rerun[] = [];
  await inParallel([...Array(wanted).keys()], job, async (index) => {
    const seed = (model.seed + index + 1) % 2 ** 32;
    const other = await fit(counts, { method, ...own, k, beta, seed, ...job });
    const match = await run("matchTopics", { pz, first, second: other.pyGivenZ }, job);
    runs[index] = { seed, logLikelihood: other.logLikelihood, ...match };
    listeners.onProgress?.(runs.filter(Boolean));
  });
  const byTopic = model.pz.map((_, z) => Float64Array.from(runs, (it) => it.similarities[z] ?? 0));
  return { runs, ...(await run("rateTopics", byTopic, job)) };
}
