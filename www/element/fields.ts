// The parts of the state that have a readable name: as an attribute of <plsa-lab>, and in a link.
// One table serves both directions.
import { initialState, type Selection, type State, TABLES, type TopicName } from "./state.ts";

export interface Field {
  /** The value as text; nothing if it is unset. */
  get(state: State): string | undefined;
  /** The slice with this value, or with the default for `null`. Throws if it cannot be read. */
  set(state: State, text: string | null): Partial<State>;
}

type Parse = (text: string) => unknown;

// The engine checks settings and reading options, and says what it needs.
const numeric: Parse = (text) => (text === "auto" ? text : Number(text.trim() || Number.NaN));
const flag: Parse = (text) => text !== "false";
const atLeast =
  (least: number) =>
  (text: string): number =>
    /^\d{1,9}$/.test(text) && Number(text) >= least ? Number(text) : refuse();

function refuse(): never {
  throw new RangeError();
}

/** A field for each key of a slice: `maxIterations` is named "max-iterations". */
function keysOf(slice: keyof State, keys: Record<string, Parse>): Record<string, Field> {
  const part = (state: State) => state[slice] as Record<string, unknown> | undefined;
  const field = ([key, parse]: [string, Parse]): [string, Field] => [
    key.replace(/[A-Z]/g, "-$&").toLowerCase(),
    {
      get: (state) => part(state)?.[key]?.toString(),
      set: (state, text) => ({
        [slice]: {
          ...part(state),
          [key]: text === null ? part(initialState())?.[key] : parse(text),
        },
      }),
    },
  ];
  return Object.fromEntries(Object.entries(keys).map(field));
}

/** A field that is a whole slice. */
export function whole<Slice extends keyof State>(
  slice: Slice,
  parse: (text: string) => State[Slice],
  write: (value: State[Slice]) => string | undefined = (value) => value?.toString(),
): Field {
  return {
    get: (state) => write(state[slice]),
    set: (_, text) => ({ [slice]: text === null ? initialState()[slice] : parse(text) }),
  };
}

/** "row-3", counted from 1. */
function parseSelection(text: string): Selection {
  const [, kind, number] = /^(topic|row|column)[- ](\d+)$/.exec(text) ?? refuse();
  return { kind: kind as Selection["kind"], index: atLeast(1)(number as string) - 1 };
}

/** Names in the topics' order, between commas or as a JSON array. */
function parseNames(text: string): TopicName[] {
  const names: unknown[] = /^\s*\[/.test(text) ? JSON.parse(text) : text.split(",");
  return names.map((name, topic) => ({ name: `${name}`.trim(), topic })).filter(({ name }) => name);
}

export const FIELDS: Record<string, Field> = {
  ...keysOf("settings", {
    k: numeric,
    seed: numeric,
    method: String,
    restarts: numeric,
    maxIterations: numeric,
    tolerance: numeric,
    absoluteTolerance: numeric,
    beta: numeric,
  }),
  ...keysOf("readOptions", {
    layout: String,
    separator: String,
    decimal: String,
    header: flag,
    transpose: flag,
    keepTotals: flag,
    skipNegatives: flag,
    subtractNegatives: flag,
    rowsFrom: atLeast(0),
    columnsFrom: atLeast(0),
    countsFrom: atLeast(0),
  }),
  ...keysOf("display", {
    table: (text) => TABLES.find((name) => name === text) ?? refuse(),
    grouped: flag,
    topColumns: atLeast(1),
  }),
  ...keysOf("step", {
    iteration: atLeast(0),
    phase: String,
    length: atLeast(0),
    start: String,
    form: String,
    bound: flag,
  }),
  continuations: whole("continuations", atLeast(0)),
  select: whole("selection", parseSelection, (at) =>
    at ? `${at.kind}-${at.index + 1}` : undefined,
  ),
};

/** A link packs these two with its data. */
export const ATTRIBUTES: Record<string, Field> = {
  ...FIELDS,
  ...keysOf("step", { typed: JSON.parse }),
  "topic-names": whole("topicNames", parseNames),
};
