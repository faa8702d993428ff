// How a work's source becomes counts, for each thing that it can be taken as.
import type { JobOptions } from "../engine/run.ts";
import type { Counts } from "../library/counts.ts";
import { type OtherColumn, readCounts } from "../library/read-counts.ts";
import { readFiles } from "../library/read-files.ts";
import { isBlank, type Work } from "./work.ts";

/** What an input gives. */
export interface Data {
  counts: Counts;
  /** Each row's original text, and its group, where the input has them. */
  documents?: string[];
  groups?: string[];
  /** The columns of the source that the fit does not use, each with a value for each row. */
  otherColumns?: OtherColumn[];
}

export type Reader = (work: Work, job: JobOptions) => Promise<Data>;

const readers = new Map<Work["input"], Reader>();

export function registerInput(name: Work["input"], reader: Reader): void {
  readers.set(name, reader);
}

/** Gives nothing while the source is blank. */
export async function readInput(work: Work, job: JobOptions): Promise<Data | undefined> {
  return isBlank(work.source) ? undefined : readers.get(work.input)?.(work, job);
}

registerInput("counts", async ({ source: { text, files }, readOptions }, job) => {
  const options = { ...readOptions, ...job };
  const counts = await (files.length > 0 ? readFiles(files, options) : readCounts(text, options));
  return { counts, otherColumns: counts.otherColumns };
});
