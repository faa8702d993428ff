import type {
  CountedWords,
  FoundWord,
  Language,
  Pieces,
  Removed,
  WordCount,
  WordOptions,
} from "#wasm/text";
import { checkArgument, PlsaError } from "../engine/error.ts";
import { type Help, withHelpers } from "../engine/helpers.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import "../messages/en/text.ts";
import { Counts } from "./counts.ts";

export * from "./read-documents.ts";
export type { FoundWord, Removed, WordOptions };

/** Keeps the text, its words and its table well within the 4 GB that WebAssembly can address. */
const MAX_CHARACTERS = 100_000_000;

/** Each may hold a dictionary of its own. */
const MOST_HELPERS = 3;

/** Word options with every default filled in. */
export type ResolvedWordOptions = {
  [Option in keyof WordOptions]-?: NonNullable<WordOptions[Option]>;
} & { language: Language; maxShare: number; minDocuments: number };

/** A table of documents by words, with the most frequent word first. */
export class WordCounts extends Counts {
  /** The settings that were used. They give the same table again, and `findWords` takes them. */
  readonly wordOptions: ResolvedWordOptions;
  /** What each filter removed, in the order in which they apply. */
  readonly removed: Removed[];
  /** How often each column's word occurs in all. */
  readonly columnTotals: number[];
  /** Runs of words that could be `phrases`, the likeliest first. */
  readonly suggestedPhrases: WordCount[];

  /** @internal */
  constructor(counted: CountedWords) {
    const { table, wordOptions, removed, columnTotals, emptyRows, notices } = counted;
    const notice = { code: "documents-without-words", count: emptyRows };
    super(table, emptyRows > 0 ? [...notices, notice] : notices);
    this.suggestedPhrases = counted.suggestedPhrases;
    this.wordOptions = wordOptions as ResolvedWordOptions;
    this.removed = removed;
    this.columnTotals = columnTotals;
  }
}

/** Counts the words of each document. A document that is left without words keeps its row. */
export async function countWords(
  documents: string[],
  options: WordOptions & JobOptions = {},
): Promise<WordCounts> {
  checkDocuments(documents, "documents must be an array of strings");
  const [own, job] = splitOptions(options);
  const help: Help<Pieces> = {
    size: ({ bounds }) => ({ pieces: bounds.length - 1, most: MOST_HELPERS }),
    make({ bounds, options }, numbers, helper) {
      const piece = (at: number): [number, string[]] => [
        at,
        documents.slice(bounds[at], bounds[at + 1]),
      ];
      return run("readPieces", { pieces: numbers.map(piece), options }, helper);
    },
  };
  const count = (helped: object) =>
    run("countWords", { documents, options: own }, { ...job, ...helped });
  return new WordCounts(await withHelpers(job, help, count));
}

/**
 * The words of one text in order, each spelled as its column would be, with its UTF-16 offsets in
 * `text`. The limits on counts and shares need a corpus, and are not applied.
 */
export async function findWords(
  text: string,
  wordOptions: WordOptions = {},
  jobOptions: JobOptions = {},
): Promise<FoundWord[]> {
  checkDocuments([text], "text must be a string");
  return run("findWords", { text, options: wordOptions ?? {} }, jobOptions);
}

function checkDocuments(documents: string[], detail: string): void {
  checkArgument(Array.isArray(documents), detail);
  let characters = 0;
  for (const document of documents) {
    checkArgument(typeof document === "string", detail);
    characters += document.length;
  }
  if (characters > MAX_CHARACTERS) {
    throw new PlsaError({ code: "text-too-long", limit: MAX_CHARACTERS });
  }
}
