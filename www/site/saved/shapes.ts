// What each slice must look like when it comes from a link, a file or an earlier release, so that
// no view meets a value that it cannot draw. Options that only the engine reads, it checks itself.
import * as v from "valibot";
import { type State, TABLES } from "../../element/state.ts";

/** A field that is being typed in may hold NaN. */
const typed = v.union([v.number(), v.nan()]);
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const [number, text, flag] = [v.optional(typed), v.optional(v.string()), v.optional(v.boolean())];
const words = v.array(v.string());
const numbers = v.array(typed);
const table = v.array(numbers);
const files = v.array(v.instance(File));
const options = v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])));

const SHAPES = {
  input: v.picklist(["counts", "text"]),
  counts: v.object({ text: v.string(), files }),
  readOptions: options,
  settings: v.looseObject({
    k: v.number(),
    seed: v.number(),
    method: v.optional(v.picklist(["fast", "em"])),
    restarts: number,
    maxIterations: number,
    tolerance: number,
    absoluteTolerance: number,
    beta: v.optional(v.union([v.number(), v.literal("auto")])),
  }),
  continuations: whole(0, 1000),
  display: v.looseObject({
    table: v.picklist(TABLES),
    grouped: v.boolean(),
    topColumns: whole(1),
    relevance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
  selection: v.nullable(
    v.object({ kind: v.picklist(["topic", "row", "column"]), index: whole(0) }),
  ),
  topicNames: v.array(v.object({ name: v.string(), topic: whole(0), columns: v.optional(words) })),
  tab: v.optional(v.picklist(["explore", "step", "choose", "lessons"])),
  example: text,
  lesson: v.optional(whole(1)),
  foldIn: v.optional(v.looseObject({ text: v.string() })),
  sweep: v.optional(
    v.looseObject({
      mode: v.optional(v.picklist(["held-out", "classic"])),
      ks: v.optional(v.union([numbers, v.object({ from: typed, to: typed, step: typed })])),
    }),
  ),
  stability: v.optional(v.looseObject({ runs: number })),
  tempering: v.optional(v.looseObject({ beta: number })),
  step: v.optional(
    v.looseObject({
      iteration: number,
      phase: v.optional(v.picklist(["e", "m"])),
      start: v.optional(v.picklist(["random", "uniform", "typed"])),
      form: v.optional(v.picklist(["symmetric", "asymmetric"])),
      typed: v.optional(
        v.union([
          v.strictObject({ pzGivenX: table, pyGivenZ: table }),
          v.strictObject({ pz: numbers, pxGivenZ: table, pyGivenZ: table }),
        ]),
      ),
      selection: v.optional(v.record(v.string(), v.optional(whole(0)))),
    }),
  ),
  text: v.optional(
    v.looseObject({
      text: v.string(),
      files,
      example: v.optional(v.literal("state-of-the-union")),
      documentOptions: options,
      wordOptions: v.looseObject({
        language: v.optional(v.pipe(v.string(), v.regex(/^[a-z]{2}$/))),
        splitAtSpaces: flag,
        keepNumbers: flag,
        partsOfSpeech: v.optional(words),
        stopWords: v.optional(words),
        excludedWords: v.optional(words),
        stopPattern: text,
        phrases: v.optional(words),
        variants: v.optional(v.array(words)),
        minCount: number,
        minDocuments: number,
        maxShare: v.optional(v.union([v.number(), v.literal("auto")])),
      }),
      stopLists: v.record(v.string(), v.optional(words)),
    }),
  ),
} satisfies Record<Exclude<keyof State, "drawn">, v.GenericSchema>;

const STATE = v.looseObject(SHAPES);

/** An interface as a plain type, which can be compared with an open object. */
type Plain<Value> = Value extends File ? File : { [Key in keyof Value]: Plain<Value[Key]> };

/** Throws if any slice is misshapen. */
export function checkState(saved: unknown): State {
  const state = v.parse(STATE, saved) as Plain<State>;
  // The type check fails here if the page can be in a state that it would refuse to open.
  return state satisfies v.InferInput<typeof STATE>;
}

/** The slices that are sound: one damaged setting should not cost anyone their data. */
export function soundSlices(slices: [string, unknown][]): Partial<State> {
  const isSound = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && v.is(SHAPES[name as keyof typeof SHAPES] ?? v.unknown(), value);
  return Object.fromEntries(slices.filter(isSound));
}
