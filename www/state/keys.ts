// The settings by name, as attributes of <plsa-lab> and keys of a link. They follow from the schema.
import * as v from "valibot";
import { SLICES } from "./schema.ts";
import { DEFAULTS, type Selection, type SliceName, type TopicName, type Work } from "./work.ts";

export interface Key {
  slice: SliceName;
  /** The value as text; nothing if it is unset. */
  get(work: Work): string | undefined;
  /** The slice with this value, or with the default for `null`. Throws if it cannot be read. */
  set(work: Work, text: string | null): Partial<Work>;
}

/** Each setting of these slices is a key: `maxIterations` is named "max-iterations". */
const PREFIXES = {
  settings: "",
  readOptions: "",
  display: "",
  step: "",
  documentOptions: "documents-",
  wordOptions: "words-",
  sweep: "sweep-",
  stability: "stability-",
  tempering: "tempering-",
  groups: "groups-",
  foldIn: "fold-in-",
  figure: "figure-",
} satisfies Partial<Record<SliceName, string>>;

/** The first meaning of `text` that the schema takes: itself, a number, a switch, or JSON. */
function read(schema: v.GenericSchema, text: string): unknown {
  for (const meaning of [text, Number(text.trim() || Number.NaN), text !== "false"]) {
    const { success, output } = v.safeParse(schema, meaning);
    if (success) return output;
  }
  return v.parse(schema, JSON.parse(text));
}

function written(value: unknown): string | undefined {
  return typeof value === "object" ? JSON.stringify(value) : value?.toString();
}

function keysOf(slice: keyof typeof PREFIXES): [string, Key][] {
  const { entries } = SLICES[slice].wrapped as unknown as { entries: v.ObjectEntries };
  const part = (work: Work): Record<string, unknown> => ({ ...work[slice] });
  return Object.entries(entries).map(([setting, schema]) => [
    PREFIXES[slice] + setting.replace(/[A-Z]/g, "-$&").toLowerCase(),
    {
      slice,
      get: (work) => written(part(work)[setting]),
      set: (work, text) => ({
        [slice]: {
          ...part(work),
          [setting]: text === null ? part(DEFAULTS)[setting] : read(schema, text),
        },
      }),
    },
  ]);
}

/** A key that is a whole slice. */
function whole<Name extends SliceName>(
  slice: Name,
  parse = (text: string): unknown => read(SLICES[slice], text),
  write: (value: Work[Name]) => string | undefined = written,
): Key {
  return {
    slice,
    get: (work) => write(work[slice]),
    set: (_, text) => ({
      [slice]: text === null ? DEFAULTS[slice] : v.parse(SLICES[slice], parse(text)),
    }),
  };
}

/** "row-3", counted from 1. */
function parseSelection(text: string): unknown {
  const [, kind, number] = /^(\w+)[- ](\d+)$/.exec(text) ?? [];
  return { kind, index: Number(number) - 1 };
}

function writeSelection(selection: Selection | null): string | undefined {
  return selection ? `${selection.kind}-${selection.index + 1}` : undefined;
}

/** Names in the topics' order, between commas or as a JSON array. */
function parseNames(text: string): TopicName[] {
  const names: unknown[] = /^\s*\[/.test(text) ? JSON.parse(text) : text.split(",");
  return names.map((name, topic) => ({ name: `${name}`.trim(), topic })).filter(({ name }) => name);
}

function writeNames(entries: TopicName[]): string | undefined {
  const byTopic: string[] = [];
  for (const { name, topic } of entries) byTopic[topic] = name;
  const names = Array.from(byTopic, (name) => name ?? "");
  return /[,[]/.test(names.join("")) ? JSON.stringify(names) : names.join(", ") || undefined;
}

export const SETTING_KEYS: Record<string, Key> = {
  input: whole("input"),
  ...Object.fromEntries((Object.keys(PREFIXES) as (keyof typeof PREFIXES)[]).flatMap(keysOf)),
  "stop-lists": whole("stopLists"),
  continuations: whole("continuations"),
  select: whole("selection", parseSelection, writeSelection),
};

/** Only in a link. They say where to go in the site, and nothing of what to work on. */
export const PLACE_KEYS: Record<string, Key> = { tab: whole("tab"), lesson: whole("lesson") };

/** A link packs the names with its data. */
export const ATTRIBUTES: Record<string, Key> = {
  ...SETTING_KEYS,
  "topic-names": whole("topicNames", parseNames, writeNames),
};
