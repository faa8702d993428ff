// Tables drawn from known topics, for the lessons. None of it is part of the package.
import type { Drawn, KnownTopics } from "#wasm/select";
import { type JobOptions, run } from "../engine/run.ts";
import type { Model } from "./model.ts";
import { toMatrixData } from "./model.ts";

type Job = JobOptions<never>;

/** With `round`, in numbers that can be worked with by hand. */
export function inventTopics(
  size: { rows: number; columns: number; k: number; seed: number; round?: boolean },
  job: Job,
): Promise<KnownTopics> {
  return run("inventTopics", size, job);
}

/** Draws `length` tokens for each row. */
export function drawTable(
  from: KnownTopics,
  draw: { length: number; seed: number },
  job: Job,
): Promise<Drawn> {
  return run("drawTable", { from, ...draw }, job);
}

/** For each known topic, the model's topic that is most like it. */
export async function partnersOf(
  { pyGivenZ }: KnownTopics,
  model: Model,
  job: Job,
): Promise<number[]> {
  const pz = Float64Array.from(pyGivenZ, () => 1 / pyGivenZ.length);
  const topics = { pz, first: toMatrixData(pyGivenZ), second: model.pyGivenZ };
  return (await run("matchTopics", topics, job)).partners;
}
