import type {
  ClassicScore,
  Comparison,
  HeldOutScore,
  Recipe,
  Suggestion,
  Verdict,
} from "#wasm/select";
import { isCancellation, PlsaError } from "../../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/core.ts";
import "../../messages/en/choose.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";
import { inParallel } from "./in-parallel.ts";

export type { Recipe, Verdict };

interface Scored {
  k: number;
  seconds: number;
}

/** `excess` and `noise` compare it with the lowest perplexity, once the sweep is over. */
export type HeldOutResult = Scored & Omit<HeldOutScore, "sample"> & Partial<Comparison>;
export type ClassicResult = Scored & ClassicScore;

export interface Sweep<Result = HeldOutResult> {
  best: number;
  /** Why, and with what doubt. `explain` words it. */
  verdict: Verdict;
  /** By rising K. */
  results: Result[];
  seed: number;
  /** False if the sweep was cancelled, and `keepPartial` kept what was done. */
  complete: boolean;
}

export interface SweepProgress<Result = HeldOutResult> {
  results: Result[];
  /** Every K that is planned so far. */
  ks: number[];
  /** Unknown until a K has finished. */
  secondsLeft?: number;
}

export interface SweepOptions<Result = HeldOutResult> extends JobOptions<SweepProgress<Result>> {
  /** By default a ladder from 1 that suits the table, filled in just below the best K. */
  ks?: number[];
  /** Picks the held-out tokens and the starts. Left out, one is drawn. */
  seed?: number;
  /** Once cancelled, resolve with the values of K that were finished, if there are any. */
  keepPartial?: boolean;
}

type AnyResult = HeldOutResult | ClassicResult;
type Score = Scored & { heldOut?: HeldOutScore; classic?: ClassicScore };

/** The work of a K that does not grow with it, counted in topics. */
const FIXED_COST = 20;

/** Scores each K on held-out tokens, and picks the smallest within noise of the best. */
export function chooseK(
  counts: CountsOrRows,
  options?: SweepOptions & { mode?: "held-out" },
): Promise<Sweep>;
/** Fits each K to all the data by plain maximum likelihood, and picks the lowest BIC. */
export function chooseK(
  counts: CountsOrRows,
  options: SweepOptions<ClassicResult> & { mode: "classic" },
): Promise<Sweep<ClassicResult>>;
export async function chooseK(
  table: CountsOrRows,
  options: SweepOptions<never> & { mode?: string } = {},
): Promise<Sweep<AnyResult>> {
  const [{ ks: asked, mode = "held-out", keepPartial, ...own }, listeners] = splitOptions(options);
  if (mode !== "held-out" && mode !== "classic") {
    throw new PlsaError({ code: "bad-argument", detail: 'mode must be "held-out" or "classic"' });
  }
  const job = { ...listeners, onProgress: undefined };
  const counts = toSparse(table);
  const listed = asked == null ? undefined : [asked].flat();
  const plan = await run("planSweep", { counts, ks: listed, seed: own.seed }, job);
  const { ks, enough, whole, seed } = plan;
  const scores: Score[] = [];
  let suggestion: Suggestion | undefined;
  const began = performance.now();

  function report(): void {
    const cost = (list: number[]): number => list.reduce((sum, k) => sum + k + FIXED_COST, 0);
    const done = cost(scores.map(({ k }) => k));
    const secondsLeft = ((performance.now() - began) / 1000) * (cost(ks) / done - 1);
    const progress = { results: scores.map(toResult), ks: ks.toSorted((a, b) => a - b) };
    listeners.onProgress?.({ ...progress, secondsLeft: done ? secondsLeft : undefined } as never);
  }

  const score = (list: number[]): Promise<void> =>
    inParallel(list, job, async (k) => {
      const args = {
        counts,
        settings: { k, seed, method: "fast" as const },
        classic: mode === "classic",
      };
      scores.push({ k, ...(await run("scoreK", args, job)) });
      scores.sort((a, b) => a.k - b.k);
      report();
    });

  // Without the signal, so that it also works on what a cancelled sweep has kept.
  function recommend() {
    const heldOut = scores.flatMap((score) => score.heldOut ?? []);
    const classic = scores.flatMap((score) => score.classic ?? []);
    return run("recommendK", { heldOut, classic, enough, whole, suggestion }, { pool: job.pool });
  }

  try {
    report();
    const checkLumps = () => run("suggestK", { counts, settings: { seed } }, job);
    [suggestion] = await Promise.all([mode === "held-out" ? checkLumps() : undefined, score(ks)]);
    const gap = asked ? [] : (await recommend()).gap;
    ks.push(...gap);
    await score(gap);
  } catch (error) {
    if (!(keepPartial && isCancellation(error))) throw error;
  }
  const { choice } = await recommend();
  if (!choice) throw new PlsaError({ code: "cancelled" });
  const { best, verdict, comparisons } = choice;
  const results = scores.map((score, index) => ({ ...toResult(score), ...comparisons[index] }));
  return { best, verdict, results, seed, complete: results.length === ks.length };
}

function toResult({ heldOut, classic, ...scored }: Score): AnyResult {
  if (!heldOut) return { ...scored, ...(classic as ClassicScore) };
  const { sample: _, ...score } = heldOut;
  return { ...scored, ...score };
}
