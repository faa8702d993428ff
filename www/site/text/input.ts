// The text input's slice of the state, and how it becomes counts.
import type { Language } from "#wasm/text";
import type { Reader } from "../../element/inputs.ts";
import type { Lab } from "../../element/lab.ts";
import type { State } from "../../element/state.ts";
import { loadBytes } from "../../engine/assets.ts";
import { type JobOptions, run } from "../../engine/run.ts";
import {
  countWords,
  type DocumentOptions,
  type ReadDocuments,
  type ResolvedWordOptions,
  readDocuments,
  WordCounts,
  type WordOptions,
} from "../../library/count-words.ts";

export interface TextInput {
  text: string;
  /** Files, while there are any, stand in for the text. So does an example too long for the box. */
  files: File[];
  example?: "state-of-the-union";
  documentOptions: DocumentOptions;
  wordOptions: WordOptions;
  /** The stop lists that the user has edited. */
  stopLists: Partial<Record<Language, string[]>>;
}

declare module "../../element/state.ts" {
  interface State {
    text?: TextInput;
  }
}

export const BLANK: TextInput = {
  text: "",
  files: [],
  documentOptions: {},
  wordOptions: {},
  stopLists: {},
};

export function textInput(state: State): TextInput {
  return { ...BLANK, ...state.text };
}

export function isBlank({ example, files, text }: TextInput): boolean {
  return !example && files.length === 0 && text.trim() === "";
}

export function updateText(lab: Lab, patch: Partial<TextInput>): void {
  lab.update({ input: "text", text: { ...textInput(lab.state), ...patch } });
}

export function updateWordOptions(lab: Lab, patch: WordOptions): void {
  updateText(lab, { wordOptions: { ...textInput(lab.state).wordOptions, ...patch } });
}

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

/** A change of word settings need not read the files again. */
let lastRead: { from: TextInput; documents: ReadDocuments } | undefined;

/** The documents of this input, once they are read, even if their words could not be counted. */
export function documentsOf(input: TextInput): ReadDocuments | undefined {
  const sources = ["text", "files", "example", "documentOptions"] as const;
  return sources.every((key) => lastRead?.from[key] === input[key])
    ? lastRead?.documents
    : undefined;
}

async function read(input: TextInput, job: JobOptions): Promise<ReadDocuments> {
  const { text, files, example, documentOptions } = input;
  const shipped = example && [
    new File([await loadBytes(`example-${example}.jsonl`, job.onDownload)], example),
  ];
  const documents = await readDocuments(shipped ?? (files.length > 0 ? files : text), {
    ...documentOptions,
    ...job,
  });
  lastRead = { from: input, documents };
  return documents;
}

async function withStopList(
  { wordOptions, stopLists }: TextInput,
  documents: string[],
  job: JobOptions,
): Promise<WordOptions> {
  if (Object.keys(stopLists).length === 0) return wordOptions;
  const language = await run("languageOf", { documents, options: wordOptions }, job);
  const stopWords = stopLists[language];
  // Editing the list should change nothing else, but emptying it asks for the common words.
  const maxShare = wordOptions.maxShare ?? (stopWords?.length ? "auto" : undefined);
  return { ...wordOptions, language, stopWords, maxShare };
}

export const readText: Reader = async (state, job) => {
  const input = textInput(state);
  if (isBlank(input)) return undefined;
  const { texts, titles, groups, notices } = documentsOf(input) ?? (await read(input, job));
  const counts = await countWords(texts, { ...(await withStopList(input, texts, job)), ...job });
  for (const [row, title] of titles.entries()) if (title) counts.rowLabels[row] = title;
  counts.notices.unshift(...notices);
  return { counts, documents: texts, groups: groups.some(Boolean) ? groups : undefined };
};
