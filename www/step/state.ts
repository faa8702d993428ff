// Where a stepped run stands, and what of it is shown.
import type { Counts } from "../library/counts.ts";
import type { Work } from "../state/work.ts";

export type StepState = Work["step"];
export type Form = StepState["form"];
export type Start = StepState["start"];
export type TypedStart = NonNullable<StepState["typed"]>;
export type Place = NonNullable<StepState["selection"]>;

/** The most rows, columns or topics in the picture. */
export const MOST_SHOWN = 12;

/** The work's slice with its settings made to agree, since a link may set any one alone. */
export function stepState({ step }: Work): StepState {
  const { iteration, phase, length, start, typed } = step;
  return {
    ...step,
    phase: iteration > 0 ? phase : "m",
    length: Math.max(iteration, length),
    start: start === "typed" && !typed ? "random" : start,
  };
}

/** Whether a typed start has the size of this table and K. */
export function fitsTable(
  typed: TypedStart,
  { rowLabels, columnLabels }: Counts,
  k: number,
): boolean {
  const rows = "pzGivenX" in typed ? typed.pzGivenX.length : typed.pxGivenZ[0]?.length;
  const columns = typed.pyGivenZ[0]?.length;
  return (
    rows === rowLabels.length && columns === columnLabels.length && typed.pyGivenZ.length === k
  );
}

/** The chosen indices that exist, or else the default ones. */
export function shown(chosen: number[] | undefined, side: number, otherwise: number[]): number[] {
  const valid = [...new Set(chosen)].filter((index) => index < side);
  return valid.length > 0 ? valid.slice(0, MOST_SHOWN) : otherwise;
}

/** Half-steps since the start. */
export function halfSteps({ iteration, phase }: Pick<StepState, "iteration" | "phase">): number {
  return 2 * iteration - Number(phase === "e");
}

export function samePlace(a: Place | undefined, b: Place): boolean {
  return a?.row === b.row && a?.column === b.column && a?.topic === b.topic;
}
