// A work: one source, and everything that a user has chosen for it. It is JSON but for its files,
// and is never mutated, so a change is seen by identity. All else is derived from it.
import * as v from "valibot";
import type { Drawn, KnownTopics, RelativeRecipe } from "#wasm/select";
import { followLines } from "./follow-lines.ts";
import { type SLICES, type TABLES, WORK } from "./schema.ts";

export type Work = v.InferOutput<typeof WORK> & {
  /** Only in a lesson's figure, and never stored: where its counts came from. */
  drawn?: Drawn & { from: KnownTopics };
  /** Likewise: which of PLSA's relatives it shows. */
  relative?: { kind: RelativeRecipe["kind"]; prior: number };
};

export type SliceName = keyof typeof SLICES;
export type Source = Work["source"];
export type Selection = NonNullable<Work["selection"]>;
export type TopicName = Work["topicNames"][number];
export type TableName = (typeof TABLES)[number];

/** A work in which any slice, and any setting of a slice, may be left to its default. */
export type Draft = { [Name in keyof Work]?: Partial<Work[Name]> };

/** The slices that decide the counts. */
const READING: SliceName[] = [
  "source",
  "input",
  "readOptions",
  "documentOptions",
  "wordOptions",
  "stopLists",
];
/** The slices that only say where the user is looking. */
const LOOKING: SliceName[] = ["tab", "showsScores", "showsSolution", "lesson", "selection"];

/** Fills in the defaults. Throws if anything is misshapen. */
export function newWork(draft: Draft = {}): Work {
  const { drawn, relative } = draft as Work;
  return { ...v.parse(WORK, draft), ...(drawn && { drawn }), ...(relative && { relative }) };
}

export const DEFAULTS: Work = newWork();

export function changedSlices(old: Work, work: Work): SliceName[] {
  return (Object.keys(DEFAULTS) as SliceName[]).filter((name) => work[name] !== old[name]);
}

export function needsReading(old: Work, work: Work): boolean {
  return changedSlices(old, work).some((name) => READING.includes(name));
}

export function needsFitting(old: Work, work: Work): boolean {
  return needsReading(old, work) || work.settings !== old.settings;
}

/** Whether the user did more than look around. */
export function isEdit(old: Work, work: Work): boolean {
  return changedSlices(old, work).some((name) => !LOOKING.includes(name));
}

/** The work with these slices replaced. Settings stay; places in a fit that is now gone do not. */
export function withEdit(old: Work, patch: Partial<Work>): Work {
  const work = { ...old, ...patch };
  if (!needsFitting(old, work)) return work;
  const { iteration, phase, length } = DEFAULTS.step;
  const isOtherRun = needsReading(old, work) || work.settings.k !== old.settings.k;
  const step = isOtherRun
    ? { ...old.step, iteration, phase, length, selection: undefined }
    : old.step;
  return {
    ...work,
    kChoice: kChoiceAfter(old, work),
    readOptions: followLines(old.readOptions, old.source.text, work.source.text),
    documentOptions: followLines(old.documentOptions, old.source.text, work.source.text),
    continuations: 0,
    selection: null,
    step,
    ...patch,
  };
}

/** A K that the user has touched is theirs. A suggestion is made again for another reading of the
 * source, but not for every word that is excluded. */
function kChoiceAfter(old: Work, work: Work): Work["kChoice"] {
  const isTouched =
    old.kChoice === "wanted" ? work.settings !== old.settings : work.settings.k !== old.settings.k;
  if (isTouched || old.kChoice === "own") return "own";
  const isReadAnew = (["input", "readOptions", "documentOptions"] as const).some(
    (name) => work[name] !== old[name],
  );
  return isReadAnew ? "wanted" : old.kChoice;
}

export function isBlank({ text, files }: Source): boolean {
  return files.length === 0 && !/\S/.test(text);
}

export function newSeed(): number {
  // Short enough to read out to a class.
  return 1 + Math.floor(Math.random() * 9999);
}
