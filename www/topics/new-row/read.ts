// Reads what was typed as one row for the model, as the table itself was read or counted.
import type { JobOptions } from "../../engine/run.ts";
import { findWords, WordCounts } from "../../library/count-words.ts";
import type { Counts } from "../../library/counts.ts";
import { oneRow, readRow } from "../../library/read-row.ts";
import { cutAtKnownWords } from "./unspaced.ts";

/** Rows of numbers, which match the model by position, or counts, which match it by label. */
export async function readNewRow(
  text: string,
  table: Counts,
  job: JobOptions,
): Promise<Counts | number[][]> {
  if (!(table instanceof WordCounts)) return readRow(text, table, job);
  const words = await findWords(text, table.wordOptions, job);
  const cut = (word: string): string[] =>
    table.wordOptions.splitAtSpaces ? cutAtKnownWords(word, table.columnLabels) : [word];
  return oneRow(words.flatMap(({ word }) => cut(word)).map((word) => [word, 1]));
}
