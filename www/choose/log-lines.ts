// The units of one line of a log fall on both sides of the held-out split, which flatters a large K.
// Its lines do not have that fault.

import type { JobOptions } from "../engine/run.ts";
import type { Counts } from "../library/counts.ts";
import { ReadCounts } from "../library/read-counts.ts";
import { readInput } from "../state/inputs.ts";
import type { Work } from "../state/work.ts";

/** A weighted log with each line counted once. Nothing for other input, or if no cell has two lines. */
export async function logLines(
  work: Work,
  counts: Counts,
  { signal, pool }: JobOptions<never>,
): Promise<Counts | undefined> {
  if (!(counts instanceof ReadCounts)) return undefined;
  const { layout, rowsFrom, columnsFrom, countsFrom } = counts.reading;
  if (layout !== "long" || !countsFrom) return undefined;
  const readOptions = { ...work.readOptions, layout, rowsFrom, columnsFrom, countsFrom: 0 };
  const lines = (await readInput({ ...work, readOptions }, { signal, pool }))?.counts;
  return lines && lines.total > lines.sparse.values.length ? lines : undefined;
}
