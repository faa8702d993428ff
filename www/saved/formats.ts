// The formats in which works have been stored, and the way from each to the present one.
import * as v from "valibot";
import { SLICES } from "../state/schema.ts";
import { type Draft, newWork, type Work } from "../state/work.ts";
import { fromFormat1 } from "./format-1.ts";

/** Of links, project files and autosaved work. It rises when an older release would misread. */
export const FORMAT = 2;

/** A kept work, and any that its format held out of sight. */
export async function fromSlices(
  slices: Record<string, unknown>,
): Promise<{ work: Work; behind: Work[] }> {
  const { shown, behind } = slices.format
    ? { shown: slices, behind: [] }
    : await fromFormat1(slices);
  return { work: sound(shown), behind: behind.map(sound) };
}

/** Without the slices that are misshapen: one damaged setting should not cost anyone their data. */
function sound(draft: Draft): Work {
  const isSound = ([name, value]: [string, unknown]): boolean =>
    Object.hasOwn(SLICES, name) && v.is(SLICES[name as keyof typeof SLICES], value);
  return newWork(Object.fromEntries(Object.entries(draft).filter(isSound)));
}
