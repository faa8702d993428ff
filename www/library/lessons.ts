// What the second class computes. None of it is part of the package.
import type { Ascent, FittedRelative, Projection, RelativeRecipe } from "#wasm/select";
import { type JobOptions, run } from "../engine/run.ts";
import { type CountsOrRows, toSparse } from "./counts.ts";

export type { Ascent, FittedRelative, Projection };
export type RelativeKind = RelativeRecipe["kind"];

type Job = JobOptions<never>;

/** Fits one of six models to a small table, and scores it on other tokens of the same rows. */
export function fitRelative(
  counts: CountsOrRows,
  heldOut: CountsOrRows,
  recipe: RelativeRecipe,
  job: Job,
): Promise<FittedRelative> {
  return run("fitRelative", { counts: toSparse(counts), heldOut: toSparse(heldOut), recipe }, job);
}

/** The best mixture of these topics for each row. */
export function projectRows(
  counts: CountsOrRows,
  pyGivenZ: number[][],
  job: Job,
): Promise<Projection> {
  const topics = Float64Array.from(pyGivenZ.flat());
  return run("projectRows", { counts: toSparse(counts), topics }, job);
}

/** EM on one row's share of the first of two fixed topics, from the share `start`. */
export function traceAscent(
  row: number[],
  pyGivenZ: number[][],
  course: { start: number; iterations: number },
  job: Job,
): Promise<Ascent> {
  const [counts, topics] = [Float64Array.from(row), Float64Array.from(pyGivenZ.flat())];
  return run("traceAscent", { counts, topics, ...course }, job);
}
