// The slice of the state that says where a stepped run stands, and how it is shown.
import type { State } from "../../element/state.ts";
import { SteppedRun } from "../../library/step.ts";

export type Form = "symmetric" | "asymmetric";

export type Start = "random" | "uniform" | "typed";

export type TypedStart =
  | { pzGivenX: number[][]; pyGivenZ: number[][] }
  | { pz: number[]; pxGivenZ: number[][]; pyGivenZ: number[][] };

/** A row and a column name a count. A topic names P(z), or with one of them a factor's entry. */
export interface Place {
  row?: number;
  column?: number;
  topic?: number;
}

export interface StepState {
  iteration: number;
  /** The last half of `iteration` that is done. The start is iteration 0, phase "m". */
  phase: "e" | "m";
  /** The iterations on the timeline. */
  length: number;
  start: Start;
  /** Kept while another start is in use. */
  typed?: TypedStart;
  form: Form;
  selection?: Place;
  /** What the picture shows of a large model, counted from 0. By default, a handful. */
  rows?: number[];
  columns?: number[];
  topics?: number[];
  tracedRow: number;
  tracedTopic: number;
  bound: boolean;
}

declare module "../../element/state.ts" {
  interface State {
    step?: Partial<StepState>;
  }
}

export const FIRST_LENGTH = 20;
/** The most rows, columns or topics in the picture. */
export const MOST_SHOWN = 12;

/** The slice with its defaults. It may come from a link, so nothing in it is taken on trust. */
export function stepState({ step }: State): StepState {
  const whole = (value: unknown, otherwise: number, most = SteppedRun.maxIterations): number =>
    Number.isInteger(value) ? Math.max(0, Math.min(value as number, most)) : otherwise;
  const iteration = whole(step?.iteration, 0);
  const known = step?.start === "uniform" || (step?.start === "typed" && step.typed);
  return {
    ...step,
    iteration,
    phase: iteration > 0 && step?.phase === "e" ? "e" : "m",
    length: Math.max(iteration, whole(step?.length, FIRST_LENGTH)),
    start: (known && step?.start) || "random",
    form: step?.form === "asymmetric" ? "asymmetric" : "symmetric",
    tracedRow: whole(step?.tracedRow, 0, Infinity),
    tracedTopic: whole(step?.tracedTopic, 0, Infinity),
    bound: step?.bound !== false,
  };
}

/** The chosen indices that exist, or else the default ones. */
export function shown(chosen: unknown, side: number, otherwise: number[]): number[] {
  const valid = [...new Set(Array.isArray(chosen) ? chosen : [])].filter(
    (index) => Number.isInteger(index) && index >= 0 && index < side,
  );
  return valid.length > 0 ? valid.slice(0, MOST_SHOWN) : otherwise;
}

/** Half-steps since the start. */
export function halfSteps({ iteration, phase }: Pick<StepState, "iteration" | "phase">): number {
  return 2 * iteration - Number(phase === "e");
}

export function samePlace(a: Place | undefined, b: Place): boolean {
  return a?.row === b.row && a?.column === b.column && a?.topic === b.topic;
}
