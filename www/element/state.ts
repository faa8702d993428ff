// Everything that a user has chosen, as one object: JSON, but for dropped files. All else is
// derived from it. A part of the product adds its own optional slice by declaration merging.
import type { FitOptions } from "../library/fit.ts";
import type { ReadOptions } from "../library/read-counts.ts";

export interface State {
  /** The name of the input in use, which is also the key of its slice. */
  input: "counts" | "text";
  /** Files, while there are any, stand in for the text. */
  counts: { text: string; files: File[] };
  readOptions: ReadOptions;
  settings: Settings;
  /** How many times the fit was continued after it stopped. */
  continuations: number;
  display: Display;
  selection: Selection | null;
  topicNames: TopicName[];
}

export type Settings = Pick<
  FitOptions,
  "method" | "restarts" | "maxIterations" | "tolerance" | "absoluteTolerance" | "beta"
> & { k: number; seed: number };

export const TABLES = ["pzGivenX", "pzGivenY", "pxGivenZ", "pyGivenZ"] as const;
export type TableName = (typeof TABLES)[number];

export interface Display {
  table: TableName;
  grouped: boolean;
  topColumns: number;
}

export interface Selection {
  kind: "topic" | "row" | "column";
  index: number;
}

/** `columns` are the topic's leading labels, by which the name finds it again after a refit. */
export interface TopicName {
  name: string;
  topic: number;
  columns?: string[];
}

/** The Counts box slows down long before the reader does, so a longer text is kept as a file. */
export const LARGEST_TEXT = 300_000;

/** Whether the counts have to be read again. */
export function inputDiffers(old: State, state: State): boolean {
  return (["input", state.input, "readOptions"] as const).some((key) => state[key] !== old[key]);
}

/** The patch that turns `old` into `state`, with nothing of it left over. */
export function inPlaceOf(old: State, state: State): Partial<State> {
  return { ...Object.fromEntries(Object.keys(old).map((name) => [name, undefined])), ...state };
}

export function initialState(text = ""): State {
  return {
    input: "counts",
    counts: { text, files: [] },
    readOptions: {},
    settings: { k: 2, seed: 1 },
    continuations: 0,
    display: { table: "pzGivenX", grouped: false, topColumns: 10 },
    selection: null,
    topicNames: [],
  };
}

export function newSeed(): number {
  // Short enough to read out to a class.
  return 1 + Math.floor(Math.random() * 9999);
}
