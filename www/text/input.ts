// How a source that is taken as text becomes counts.
import type { JobOptions } from "../engine/run.ts";
import {
  countWords,
  type DocumentOptions,
  type ReadDocuments,
  type ResolvedWordOptions,
  readDocuments,
  WordCounts,
  type WordOptions,
} from "../library/count-words.ts";
import { languageOf } from "../library/inspect.ts";
import type { Reader } from "../state/inputs.ts";
import type { Lab } from "../state/lab.ts";
import type { Source, Work } from "../state/work.ts";

/** The counts of the text. While they are redone, the last ones stay, so that nothing jumps. */
export function wordCounts(lab: Lab): WordCounts | undefined {
  const counts = (lab.data ?? (lab.activity && lab.result?.data))?.counts;
  return counts instanceof WordCounts ? counts : undefined;
}

/** The settings in force, defaults included. Text of which no word is left has them too. */
export function usedOptions(lab: Lab): ResolvedWordOptions | undefined {
  return (wordCounts(lab) ?? (lab.error as { wordOptions?: ResolvedWordOptions } | undefined))
    ?.wordOptions;
}

/** A change of word settings need not read the files again. Only the last reading is kept, since
 * the history holds many works. */
let lastRead: { source: Source; options: DocumentOptions; documents: ReadDocuments } | undefined;

/** The work's documents, once they are read, even if their words could not be counted. */
export function documentsOf({ source, documentOptions }: Work): ReadDocuments | undefined {
  const isOfWork = lastRead?.source === source && lastRead.options === documentOptions;
  return isOfWork ? lastRead?.documents : undefined;
}

async function read({ source, documentOptions }: Work, job: JobOptions): Promise<ReadDocuments> {
  const content = source.files.length > 0 ? source.files : source.text;
  const documents = await readDocuments(content, { ...documentOptions, ...job });
  lastRead = { source, options: documentOptions, documents };
  return documents;
}

/** Release 0.1.0 kept an edited stop list for each language. */
async function withStopList(
  { wordOptions, stopLists }: Work,
  documents: string[],
  job: JobOptions,
): Promise<WordOptions> {
  if (Object.keys(stopLists).length === 0) return wordOptions;
  const language = await languageOf(documents, wordOptions, job);
  const stopWords = stopLists[language];
  // Editing the list should change nothing else, but emptying it asks for the common words.
  const maxShare = wordOptions.maxShare ?? (stopWords?.length ? "auto" : undefined);
  return { ...wordOptions, language, stopWords, maxShare };
}

export const readText: Reader = async (work, job) => {
  const { texts, titles, groups, otherColumns, notices } =
    documentsOf(work) ?? (await read(work, job));
  const counts = await countWords(texts, { ...(await withStopList(work, texts, job)), ...job });
  for (const [row, title] of titles.entries()) if (title) counts.rowLabels[row] = title;
  counts.notices.unshift(...notices);
  return {
    counts,
    documents: texts,
    otherColumns,
    groups: groups.some(Boolean) ? groups : undefined,
  };
};
