// A work as a URL's fragment: `v=2&k=3&seed=1&data=…&end=…`. Settings with short values are written
// out, and whatever else differs from the base (an example, or the defaults) is packed in `data`.
import { fromBase64 } from "../engine/assets.ts";
import { PlsaError } from "../engine/error.ts";
import type { FitRecord } from "../state/fitting.ts";
import { type Key, PLACE_KEYS, SETTING_KEYS } from "../state/keys.ts";
import type { Opened } from "../state/lab.ts";
import { changedSlices, DEFAULTS, type Draft, newWork, type Work } from "../state/work.ts";
import { fromFormat1, linkBase, type State } from "./format-1.ts";
import { FORMAT } from "./formats.ts";
import { asDamage, pack, unpack } from "./pack.ts";

/** Safari takes about 80,000 characters, and other programs far fewer. */
const LONGEST_LINK = 32_000;
const LARGEST_UNPACKED = 16 * 2 ** 20;
const CHECKSUM_LENGTH = 4;

const KEYS: Record<string, Key> = { ...PLACE_KEYS, ...SETTING_KEYS };
const ALWAYS = ["k", "seed"];
/** A value that reads well in an address. */
const SHORT = /^[\w.+-]{1,24}$/;

export interface LinkParts {
  work: Work;
  /** The example that the work's source is, as it opens. */
  example?: Work;
  fit?: FitRecord;
  /** Further readable keys. */
  extras?: Record<string, string | undefined>;
}

/** Gives nothing if it would be too long. */
export async function writeLink({
  work,
  example,
  fit,
  extras,
}: LinkParts): Promise<string | undefined> {
  const base = example ? { ...example, source: work.source } : DEFAULTS;
  const keys = new URLSearchParams({ v: String(FORMAT) });
  for (const [name, value] of Object.entries({ example: example?.source.example, ...extras })) {
    if (value) keys.set(name, value);
  }
  for (const [name, { get }] of Object.entries(KEYS)) {
    const value = get(work) ?? "";
    if (SHORT.test(value) && (value !== get(base) || ALWAYS.includes(name))) keys.set(name, value);
  }
  if (fit) keys.set("fit", `${fit.revision}_${fit.logLikelihood.toPrecision(10)}`);

  const byKeys = withKeys(base, keys);
  const rest = changedSlices(byKeys, work).filter((name) => !same(work[name], byKeys[name]));
  if (rest.length > 0) {
    const slices = Object.fromEntries(rest.map((name) => [name, work[name]]));
    const packed = await pack(slices, LARGEST_UNPACKED).catch((error: PlsaError) => {
      if (error.code !== "too-large-unpacked") throw error;
    });
    if (!packed || packed.size > LONGEST_LINK) return undefined;
    keys.set("data", toBase64Url(new Uint8Array(await packed.arrayBuffer())));
  }
  const link = `${keys}&end=${checksum(keys)}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/** Mail and social programs add fragments of their own, which are no links of ours. */
export function isLink(keys: URLSearchParams): boolean {
  return [...keys.keys()].some(
    (name) => Object.hasOwn(KEYS, name) || ["v", "example", "data"].includes(name),
  );
}

/** Whether it only says where to go in the site. */
export function isPlaceLink(keys: URLSearchParams): boolean {
  const others = new URLSearchParams(keys);
  for (const name of Object.keys(PLACE_KEYS)) others.delete(name);
  return !isLink(others);
}

export function readPlace(keys: URLSearchParams, work: Work): Partial<Work> {
  try {
    const { tab, lesson } = withKeys(work, keys);
    return { tab, lesson };
  } catch {
    throw new PlsaError({ code: "link-damaged" });
  }
}

/** A link without `v` was written by hand, and needs no `end`. */
export async function readLink(
  keys: URLSearchParams,
  loadExample: (name: string) => Promise<Work>,
): Promise<Opened> {
  const version = keys.get("v");
  if (Number(version) > FORMAT) throw new PlsaError({ code: "link-newer" });
  const end = keys.get("end") ?? "";
  if (version !== null && end.length < CHECKSUM_LENGTH)
    throw new PlsaError({ code: "link-cut-off" });

  async function read(): Promise<Work> {
    const data = keys.get("data")?.replaceAll("-", "+").replaceAll("_", "/");
    const slices =
      data === undefined ? {} : await unpack(new Blob([fromBase64(data)]), LARGEST_UNPACKED);
    if (!slices || ![null, "1", "2"].includes(version)) throw new RangeError();
    const example = keys.get("example");
    if (version === "1") return withKeys(newWork(await ofFormat1(slices, example)), keys);
    const isBare = example === null && version === null && data === undefined;
    const base =
      isBare || example !== null ? await loadExample(example ?? "five-by-four") : DEFAULTS;
    return withKeys(newWork({ ...base, ...(slices as Draft) }), keys);
  }

  const work = await read().catch(asDamage("link-damaged"));
  // Once its settings are edited by hand, a link is meant to give another fit.
  const [revision, logLikelihood] = keys.get("fit")?.split("_").map(Number) ?? [];
  const isAsMade = revision !== undefined && logLikelihood !== undefined && end === checksum(keys);
  return { work, fit: isAsMade ? { revision, logLikelihood } : undefined };
}

/** There, the input in use held only what differed from the base's. */
async function ofFormat1(slices: State, example: string | null): Promise<Draft> {
  const base = await linkBase(example);
  const input = slices.input ?? base.input ?? "counts";
  const state = { ...base, ...slices, [input]: { ...base[input], ...slices[input] } };
  return (await fromFormat1(state)).shown;
}

function withKeys(work: Work, keys: URLSearchParams): Work {
  let result = work;
  for (const [name, { set }] of Object.entries(KEYS)) {
    if (keys.has(name)) result = { ...result, ...set(result, keys.get(name)) };
  }
  return result;
}

/** Files are the same only by identity. */
function same(a: unknown, b: unknown): boolean {
  const isPlain = (part: unknown): part is Record<string, unknown> =>
    typeof part === "object" && part !== null && !(part instanceof File);
  if (a === b || !isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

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
