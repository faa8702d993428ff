// Every setting, once, with its default. The types, the element's attributes, a link's keys and the
// checks on what was stored all follow from this file.
import * as v from "valibot";
import type { DocumentOptions, WordOptions } from "../library/count-words.ts";
import type { FitOptions } from "../library/fit.ts";
import type { JobOptions } from "../library/index.ts";
import type { ReadOptions } from "../library/read-counts.ts";
import { SteppedRun } from "../library/step.ts";
import { NOTATIONS } from "../messages/notation.ts";

export const TABLES = ["pzGivenX", "pzGivenY", "pxGivenZ", "pyGivenZ"] as const;
export const TABS = ["explore", "step", "choose", "lessons"] as const;

/** NaN passes, so that the engine can say what a field or an attribute should have held. */
const anyNumber = v.union([v.number(), v.nan()]);
const whole = (least: number) => v.pipe(v.number(), v.integer(), v.minValue(least));
const numberOrAuto = v.union([v.literal("auto"), anyNumber]);
const texts = v.array(v.string());
const numbers = v.array(anyNumber);
const table = v.array(numbers);
const iterations = v.pipe(
  whole(0),
  v.transform((count) => Math.min(count, SteppedRun.maxIterations)),
);

const number = v.optional(anyNumber);
const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const index = v.optional(whole(0));
const indices = v.optional(v.array(whole(0)));
const words = v.optional(texts);

/** A slice whose settings all have defaults, or may be left out. */
function slice<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.optional(v.object(entries), () => ({}) as never);
}

/** A slice that is the options of a library function. The type check fails if one is not listed.
 * Only their kinds are checked here: the engine checks their values, and says what it needs. */
function optionsOf<Options>(entries: Record<keyof Options, v.GenericSchema>) {
  return slice(entries) as unknown as v.OptionalSchema<v.GenericSchema<Options>, () => Options>;
}

export type Settings = Omit<
  FitOptions,
  keyof JobOptions | "start" | "seedColumns" | "onPreparation" | "onDraft"
> & {
  seed: number;
};

export const SLICES = {
  /** Text or files, never both. `example` names it while it is a built-in one, unchanged. */
  source: slice({
    text: v.optional(v.string(), ""),
    files: v.optional(v.array(v.instance(File)), () => []),
    example: text,
  }),
  /** What the source is taken as. */
  input: v.optional(v.picklist(["counts", "text"]), "counts"),

  readOptions: optionsOf<Omit<ReadOptions, "name" | "splitRowsBy">>({
    layout: text,
    separator: text,
    decimal: text,
    header: flag,
    headerLine: index,
    rowsFrom: index,
    columnsFrom: index,
    countsFrom: index,
    namesFrom: index,
    fillDown: flag,
    skipColumns: indices,
    keepColumns: indices,
    skipLines: indices,
    skipBadLines: flag,
    isSheet: flag,
    transpose: flag,
    keepTotals: flag,
    correct: flag,
    skipNegatives: flag,
    subtractNegatives: flag,
    encoding: text,
    sheet: text,
  }),
  documentOptions: optionsOf<DocumentOptions>({
    format: text,
    detectProse: flag,
    header: flag,
    headerLine: index,
    skipLines: indices,
    encoding: text,
    sheet: text,
    textColumn: text,
    titleColumn: text,
    groupColumn: text,
  }),
  wordOptions: optionsOf<WordOptions>({
    rules: text,
    clean: flag,
    language: text,
    languages: words,
    splitAtSpaces: flag,
    keepNumbers: flag,
    partsOfSpeech: words,
    chinesePartsOfSpeech: words,
    mergeForms: flag,
    spellings: v.optional(v.array(texts)),
    keptWords: words,
    stopWords: words,
    excludedWords: words,
    stopPattern: text,
    phrases: words,
    variants: v.optional(v.array(texts)),
    minCount: number,
    minDocuments: v.optional(numberOrAuto),
    maxShare: v.optional(numberOrAuto),
  }),
  /** The stop lists that the user edited in release 0.1.0, by language. */
  stopLists: v.optional(v.record(v.string(), words), () => ({})),

  settings: optionsOf<Settings>({
    k: v.optional(anyNumber, 2),
    seed: v.optional(anyNumber, 1),
    method: text,
    restarts: number,
    maxIterations: number,
    tolerance: number,
    absoluteTolerance: number,
    beta: v.optional(numberOrAuto),
    background: number,
    seedWords: v.optional(v.array(texts)),
  }),
  /** Whose K it is. While a suggestion is "wanted", the K in the settings only stands in, as it
   * does where there is "none". */
  kChoice: v.optional(v.picklist(["own", "wanted", "suggested", "none"]), "own"),
  /** How many times the fit was continued after it stopped. */
  continuations: v.optional(v.pipe(whole(0), v.maxValue(1000)), 0),
  /** `columns` are the topic's leading labels, by which the name finds it again after a refit. */
  topicNames: v.optional(
    v.array(v.object({ name: v.string(), topic: whole(0), columns: words })),
    () => [],
  ),

  display: slice({
    table: v.optional(v.picklist(TABLES), "pzGivenX"),
    notation: v.optional(v.picklist(NOTATIONS), "xy"),
    /** Left out, a large table is. */
    grouped: flag,
    topColumns: v.optional(whole(1), 10),
    /** From 0, most distinctive first, to 1, most probable first. Left out, the model's. */
    relevance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
  selection: v.optional(
    v.nullable(v.object({ kind: v.picklist(["topic", "row", "column"]), index: whole(0) })),
    null,
  ),
  step: slice({
    iteration: v.optional(iterations, 0),
    /** The last half of `iteration` that is done. */
    phase: v.optional(v.picklist(["e", "m"]), "m"),
    /** The iterations on the timeline. */
    length: v.optional(iterations, 20),
    start: v.optional(v.picklist(["random", "uniform", "typed"]), "random"),
    /** Kept while another start is in use. */
    typed: v.optional(
      v.union([
        v.strictObject({ pzGivenX: table, pyGivenZ: table }),
        v.strictObject({ pz: numbers, pxGivenZ: table, pyGivenZ: table }),
      ]),
    ),
    form: v.optional(v.picklist(["symmetric", "asymmetric"]), "symmetric"),
    bound: v.optional(v.boolean(), true),
    /** A row and a column name a count. A topic names P(z), or with one of them a factor's entry. */
    selection: v.optional(v.object({ row: index, column: index, topic: index })),
    /** What the picture shows of a large model. By default, a handful. */
    rows: indices,
    columns: indices,
    topics: indices,
    tracedRow: v.optional(whole(0), 0),
    tracedTopic: v.optional(whole(0), 0),
  }),
  sweep: slice({
    mode: v.optional(v.picklist(["held-out", "classic"]), "held-out"),
    /** Left out, the values suit the table. */
    ks: v.optional(
      v.union([numbers, v.object({ from: anyNumber, to: anyNumber, step: anyNumber })]),
    ),
  }),
  stability: slice({ runs: v.optional(anyNumber, 8) }),
  /** The beta on show. Left out, it is the one that predicts held-out tokens best. */
  tempering: slice({ beta: number }),
  groups: slice({
    /** By name. Left out, the documents' own groups if they have any; blank, none. */
    column: text,
    dates: v.optional(v.picklist(["day-first", "month-first"])),
    /** One a row, where the source does not have the column: in what is shared. */
    values: words,
  }),
  /** Further columns from a second table, each with a value for each key. */
  rowTable: v.optional(v.array(v.object({ name: v.string(), values: texts })), () => []),
  foldIn: slice({ text: v.optional(v.string(), "") }),

  /** In place of a source: a lesson's figure, its chosen option, and how often it was drawn. */
  figure: slice({ name: text, choice: number, draws: v.optional(whole(1), 1) }),

  tab: v.optional(v.picklist(TABS), "explore"),
  /** Whether Choose K has the sweep and tempering unfolded. */
  showsScores: v.optional(v.boolean(), false),
  /** The number of a page of the lessons: see lessons/outline.ts. */
  lesson: v.optional(whole(1), 1),
  /** Whether the exercise is followed by its solution. */
  showsSolution: v.optional(v.boolean(), true),
};

export const WORK = v.object(SLICES);
