// Large files are written a slice at a time, so that the page keeps answering.

import { nextTask } from "../engine/protocol.ts";
import type { JobOptions } from "../engine/run.ts";

export type FileJob = JobOptions;

/** An array, or something that makes each item only when it is asked for. */
export interface Items<Item> {
  length: number;
  at(index: number): Item | undefined;
}

export function headed<Item>(head: Item, length: number, at: (index: number) => Item): Items<Item> {
  return { length: length + 1, at: (index) => (index ? at(index - 1) : head) };
}

const SLICE_MS = 8;
/** In characters: reading the clock costs more than writing a number. */
const BETWEEN_CHECKS = 1000;

/** `head`, and then the pieces in order. Throws between two slices once it is cancelled. */
export async function textFile(head: string, pieces: Items<string>, job: FileJob): Promise<Blob> {
  const parts = [new Blob([head])];
  for (let index = 0; index < pieces.length; ) {
    const end = performance.now() + SLICE_MS;
    let slice = "";
    for (let checked = 0; index < pieces.length; ) {
      slice += pieces.at(index++);
      if (slice.length < checked + BETWEEN_CHECKS) continue;
      if (performance.now() > end) break;
      checked = slice.length;
    }
    parts.push(new Blob([slice]));
    job.onProgress?.(index / pieces.length);
    await nextTask();
    job.signal?.throwIfAborted();
  }
  return new Blob(parts);
}

/** The job as it looks to stage number `index` of `stages` equal ones. */
export function stageOf({ signal, onProgress }: FileJob, index: number, stages: number): FileJob {
  return { signal, onProgress: (fraction) => onProgress?.((index + fraction) / stages) };
}
