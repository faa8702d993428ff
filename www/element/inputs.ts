// How each input turns its slice of the state into counts.
import type { JobOptions } from "../engine/run.ts";
import type { Counts } from "../library/counts.ts";
import { readCounts, readFiles } from "../library/read-counts.ts";
import type { State } from "./state.ts";

/** What an input gives. */
export interface Data {
  counts: Counts;
  /** Each row's original text, and its group, where the input has them. */
  documents?: string[];
  groups?: string[];
}

/** Gives nothing while the input is blank. */
export type Reader = (state: State, job: JobOptions) => Promise<Data | undefined>;

const readers = new Map<State["input"], Reader>();

export function registerInput(name: State["input"], reader: Reader): void {
  readers.set(name, reader);
}

export const readInput: Reader = async (state, job) => readers.get(state.input)?.(state, job);

registerInput("counts", async ({ counts: { text, files }, readOptions }, job) => {
  const options = { ...readOptions, ...job };
  if (files.length > 0) return { counts: await readFiles(files, options) };
  return text.trim() ? { counts: await readCounts(text, options) } : undefined;
});
