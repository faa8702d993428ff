import "../messages/en/core.ts";
import type { FitProgress, MatrixData, Options } from "#wasm/core";
import { type Help, withHelpers } from "../engine/helpers.ts";
import type { FitReport, SharedStarts } from "../engine/operations/fit.ts";
import { type JobOptions, poolOf, run, splitOptions } from "../engine/run.ts";
import { type CountsOrRows, toSparse } from "./counts.ts";
import { type Model, toModel, toStart } from "./model.ts";
import { seedColumnsOf } from "./seed-words.ts";
import { chooseBeta } from "./select/choose-beta.ts";

/** What comes before the first iteration, and takes a while for a large table. */
export type Preparation = { stage: "beta"; passes: number } | { stage: "start"; fraction: number };

export interface FitOptions extends Omit<Options, "beta">, JobOptions<FitProgress> {
  /** The number of topics, from 1 to 1,000. */
  k: number;
  /** Tempered EM: from 0.001 to 1, which is plain maximum likelihood.
   * "auto" picks it on held-out tokens, and then fits all of them. */
  beta?: number | "auto";
  /** For each of the first topics, the labels of the columns that it is to be about. */
  seedWords?: string[][];
  /** One run from here, with the topics in this order. A model will do. */
  start?: { pzGivenX: MatrixData | number[][]; pyGivenZ: MatrixData | number[][] };
  onPreparation?: (preparation: Preparation) => void;
  /** Hears a first answer of a long fit, once, while the fit goes on to refine it. */
  onDraft?: (draft: Model) => void;
}

/** Each helper holds the table too, so together they get no more than this many non-zero cells. */
const HELPERS_CELLS = 6_000_000;

/** Fits K topics to the counts. The result does not depend on the number of workers. */
export async function fit(counts: CountsOrRows, options: FitOptions): Promise<Model> {
  const [{ start, beta, seedWords, onPreparation, onDraft, ...own }, job] = splitOptions(options);
  const sparse = toSparse(counts);
  if (seedWords) own.seedColumns = seedColumnsOf(counts, seedWords);
  const tempering =
    beta === "auto"
      ? await chooseBeta(counts, {
          ...own,
          ...job,
          onProgress: (passes) => onPreparation?.({ stage: "beta", passes }),
        })
      : { beta };
  const settings = { ...own, ...tempering, start: start ? toStart(start) : undefined };
  // The default starts of maximum likelihood are over sooner than a second worker would be ready.
  const starts = !start && Number.isInteger(own.restarts) ? (own.restarts as number) : 1;
  const parts = Math.max(1, Math.min(starts, poolOf(job).size));
  if (parts > 1)
    settings.seed ??= await run("drawSeed", undefined, { ...job, onProgress: undefined });

  function report(progress: FitReport): void {
    if (typeof progress === "number") onPreparation?.({ stage: "start", fraction: progress });
    else if ("draft" in progress) onDraft?.(toModel(progress.draft, counts, settings.start));
    else job.onProgress?.(progress);
  }
  const help: Help<SharedStarts> = {
    size: (plan) => ({
      pieces: plan.starts,
      most: Math.floor(HELPERS_CELLS / sparse.values.length),
    }),
    make: ({ seed }, starts, helper) =>
      run("groupRows", { counts: sparse, settings: { ...settings, seed }, starts }, helper),
  };
  // Only the first part reports, so that progress reads as one run after another.
  const fitPart = (_: unknown, part: number) => {
    const onProgress = part === 0 ? report : undefined;
    const args = { counts: sparse, settings, part, parts, wantsDraft: part === 0 && !!onDraft };
    return withHelpers(job, help, (helped) => run("fit", args, { ...job, ...helped, onProgress }));
  };
  const models = await Promise.all(Array.from({ length: parts }, fitPart));
  const best = models
    .filter((model) => model !== undefined)
    .reduce((best, model) => (model.objective > best.objective ? model : best));
  return toModel(best, counts, settings.start);
}
