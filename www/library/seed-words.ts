// From the words that a topic is to be about, to their columns.
import { PlsaError } from "../engine/error.ts";
import type { WordCounts } from "./count-words.ts";
import { Counts, type CountsOrRows } from "./counts.ts";

export type SeedProblem = { code: "unknown-seed-words"; words: string[] };

const plain = (label: string): string => label.normalize("NFKC").toLowerCase().trim();

/** A word is a column's label, in any case or counted form. One that is none may be several, between spaces. */
export function seedColumnsOf(counts: CountsOrRows, seedWords: string[][]): number[][] {
  const isList = (words: unknown): boolean =>
    Array.isArray(words) && words.every((word) => typeof word === "string");
  if (!(counts instanceof Counts && Array.isArray(seedWords) && seedWords.every(isList))) {
    const detail = "seedWords must be arrays of labels, and needs labelled counts";
    throw new PlsaError({ code: "bad-argument", detail });
  }
  const labels = counts.columnLabels;
  const exact = new Map(labels.map((label, y) => [label, y]));
  const spellings = (counts as Partial<WordCounts>).wordOptions?.spellings ?? [];
  const loose = new Map<string, number | undefined>();
  for (const forms of [...spellings, ...labels.map((label) => [label])])
    for (const form of forms) loose.set(plain(form), exact.get(forms[0] as string));
  const columnOf = (word: string): number | undefined => exact.get(word) ?? loose.get(plain(word));
  const lists = seedWords.map((words) =>
    words.flatMap((word) => (columnOf(word) === undefined ? word.trim().split(/\s+/) : word)),
  );
  const unknown = lists.flat().filter((word) => columnOf(word) === undefined);
  if (unknown.length > 0) throw new PlsaError({ code: "unknown-seed-words", words: unknown });
  return lists.map((words) => words.map((word) => columnOf(word) as number));
}
