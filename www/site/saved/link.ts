// A state as a URL's fragment: `v=1&k=3&seed=1&data=…&end=…`. What has a readable name is written
// out, and whatever else differs from the base (an example, or a first visit) is packed in `data`.
import { FIELDS, type Field, whole } from "../../element/fields.ts";
import type { State } from "../../element/state.ts";
import { fromBase64 } from "../../engine/assets.ts";
import { PlsaError } from "../../engine/error.ts";
import type { Model } from "../../library/model.ts";
import type { Coded } from "../../messages/catalogue.ts";
import { asDamage, pack, unpack } from "./pack.ts";
import { checkState } from "./shapes.ts";

/** Of links and project files. It rises only when an older release would misread a new one. */
export const FORMAT = 1;
/** Safari takes about 80,000 characters, and other programs far fewer. */
const LONGEST_LINK = 32_000;
const LARGEST_UNPACKED = 16 * 2 ** 20;

/** These say where to go in the site, and nothing of what to work on. */
export const PLACES: Record<string, Field> = {
  tab: whole("tab", (text) => text as State["tab"]),
  lesson: whole("lesson", Number),
};
const KEYS = { ...PLACES, ...FIELDS };
const ALWAYS = ["k", "seed"];

/** Enough of a fit to tell whether a later one is the same. */
export type FitRecord = Pick<Model, "revision" | "logLikelihood">;

export interface LinkParts {
  state: State;
  base: State;
  fit?: FitRecord;
  /** Further readable keys, such as the base's name. */
  extras?: Record<string, string | undefined>;
}

/** Gives nothing if it would be too long. */
export async function writeLink({
  state,
  base,
  fit,
  extras,
}: LinkParts): Promise<string | undefined> {
  const keys = new URLSearchParams({ v: String(FORMAT) });
  for (const [name, value] of Object.entries(extras ?? {})) if (value) keys.set(name, value);
  for (const [name, { get }] of Object.entries(KEYS)) {
    const value = get(state);
    if (value !== undefined && (value !== get(base) || ALWAYS.includes(name)))
      keys.set(name, value);
  }
  if (fit) keys.set("fit", `${fit.revision}_${fit.logLikelihood.toPrecision(10)}`);

  const rest = differences(state, withKeys(base, keys));
  // An example's text need not travel because its word settings were changed.
  const { input } = state;
  if (rest[input]) rest[input] = differences(state[input], base[input]);
  if (Object.keys(rest).length > 0) {
    const packed = await pack(rest, LARGEST_UNPACKED).catch((error: PlsaError) => {
      if (error.code !== "too-large-unpacked") throw error;
    });
    if (!packed || packed.size > LONGEST_LINK) return undefined;
    keys.set("data", toBase64Url(new Uint8Array(await packed.arrayBuffer())));
  }
  const link = `${keys}&end=${checksum(keys)}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** A link without `v` was written by hand, and needs no `end`. */
export async function readLink(
  keys: URLSearchParams,
  loadBase: () => Promise<State>,
): Promise<{ state: State; fit?: FitRecord }> {
  const version = keys.get("v");
  if (Number(version) > FORMAT) throw new PlsaError({ code: "link-newer" });
  const end = keys.get("end") ?? "";
  if (version !== null && end.length < CHECKSUM_LENGTH)
    throw new PlsaError({ code: "link-cut-off" });

  const read = async (): Promise<State> => {
    if (version !== null && version !== String(FORMAT)) throw new RangeError();
    const data = keys.get("data")?.replaceAll("-", "+").replaceAll("_", "/");
    const unpacked =
      data === undefined ? {} : unpack(new Blob([fromBase64(data)]), LARGEST_UNPACKED);
    const rest = (await unpacked) as Partial<State>;
    const base = await loadBase();
    const input = rest.input ?? base.input;
    const state = { ...base, ...rest, [input]: { ...base[input], ...rest[input] } };
    return checkState(withKeys(state, keys));
  };
  const state = await read().catch(asDamage("link-damaged"));
  // Once its settings are edited by hand, a link is meant to give another fit.
  const [revision, logLikelihood] = keys.get("fit")?.split("_").map(Number) ?? [];
  const isAsMade = revision !== undefined && logLikelihood !== undefined && end === checksum(keys);
  return { state, fit: isAsMade ? { revision, logLikelihood } : undefined };
}

/** What to tell someone whose fit is not the one that the sender saw. */
export function refitNotice(saved: FitRecord, model: Model): Coded | undefined {
  const [before, now] = [saved.logLikelihood, model.logLikelihood];
  if (Math.abs(before - now) <= 1e-9 * Math.abs(before)) return undefined;
  const code = saved.revision === model.revision ? "counts-changed" : "method-changed";
  return { code, before, now } as Coded;
}

function withKeys(state: State, keys: URLSearchParams): State {
  let result = state;
  for (const [name, { set }] of Object.entries(KEYS)) {
    if (keys.has(name)) result = { ...result, ...set(result, keys.get(name)) };
  }
  return result;
}

function differences(value: object = {}, base: object = {}): Record<string, unknown> {
  const differs = ([key, part]: [string, unknown]): boolean =>
    part !== undefined && !same(part, (base as Record<string, unknown>)[key]);
  return Object.fromEntries(Object.entries(value).filter(differs));
}

/** Files are the same only by identity. */
function same(a: unknown, b: unknown): boolean {
  const isPlain = (part: unknown): part is Record<string, unknown> =>
    typeof part === "object" && part !== null && !(part instanceof File);
  if (a === b || !isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

const CHECKSUM_LENGTH = 4;

function checksum(keys: URLSearchParams): string {
  let sum = 0;
  for (const [name, value] of keys) {
    if (name === "end") continue;
    for (const letter of name + value) sum = (sum * 31 + letter.charCodeAt(0)) % 1_679_609;
  }
  return sum.toString(36).padStart(CHECKSUM_LENGTH, "0");
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
