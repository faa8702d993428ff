import type { Counts } from "../library/counts.ts";
import type { Estimate, Iteration, SteppedRun } from "../library/step.ts";
import type { StepState } from "./state.ts";

/** One moment of a run. It lags the state while the next one is computed. */
export interface Frame extends Iteration, Pick<StepState, "iteration" | "phase"> {
  counts: Counts;
  run: SteppedRun;
  /** The parameters at this moment, and the iteration that made them. */
  now: Estimate;
  made: number;
}

/** `seen` spells out `iteration`, or for the start the first one. */
export function frameAt(
  seen: Iteration & Pick<Frame, "counts" | "run">,
  iteration: number,
  phase: Frame["phase"],
): Frame {
  const made = iteration - Number(phase === "e");
  return {
    ...seen,
    iteration,
    phase,
    made,
    now: made > 0 && phase === "m" ? seen.after : seen.before,
  };
}

/** An entry of one of the frame's tables, which has the shape that it was asked for. */
export function at(table: unknown[], ...indices: number[]): number {
  return indices.reduce((part: unknown, index) => (part as unknown[])[index], table) as number;
}
