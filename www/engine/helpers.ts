// Lets idle workers help with a job that is made of numbered pieces.
//
// The job works from the first piece upwards and never waits. Helpers work from the last piece
// downwards, and the job passes over whatever they have handed in. So a helper that is slow or fails
// costs nothing, and the result is the same with any number of them.
import { range } from "d3-array";
import type { AllListeners } from "./connection.ts";
import { type JobOptions, poolOf } from "./run.ts";

export interface Help<Plan> {
  /** How many pieces there are, and the most helpers that memory allows. */
  size(plan: Plan): { pieces: number; most: number };
  /** Runs an operation that hands in these pieces. */
  make(plan: Plan, pieces: number[], job: JobOptions<never>): Promise<unknown>;
}

/** Calls `work` with the options under which its operation gets help. */
export async function withHelpers<Plan, Result>(
  job: JobOptions<never>,
  help: Help<Plan>,
  work: (helped: object) => Promise<Result>,
): Promise<Result> {
  const pool = poolOf(job);
  let helping = new AbortController();
  const onShare: AllListeners["onShare"] = (plan, onPiece) => {
    helping.abort();
    if (plan === undefined) return;
    helping = new AbortController();
    const { pieces, most } = help.size(plan as Plan);
    const helpers = Math.min(pool.room, pieces - 1, most);
    const helper = { pool, signal: helping.signal, onPiece };
    for (const index of range(helpers)) {
      help.make(plan as Plan, range(pieces - 1 - index, 0, -helpers), helper).catch(() => {});
    }
  };
  return work({ onShare }).finally(() => helping.abort());
}
