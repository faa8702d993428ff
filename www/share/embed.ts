// The work that an embed gets: only what the views that it shows use.
import { readCounts } from "../library/read-counts.ts";
import { writeLink } from "../saved/link.ts";
import type { Lab } from "../state/lab.ts";
import { sameItems } from "../state/same-items.ts";
import type { Job } from "../state/task.ts";
import { type Draft, newWork, type SliceName, type Work } from "../state/work.ts";
import { type Attributes, attributesOf, fileName, type Look } from "./embed-code.ts";
import type { Holding } from "./site-link.ts";
import { type Rows, sameCells, usedWork } from "./used.ts";

export interface Embed {
  attributes: Attributes;
  /** Its data: inline, or in the file that `attributes.src` names. */
  text: string;
  holds: Holding;
  hasGroups?: boolean;
  /** The fragment for embed.html, and that for the site. Missing if they would be too long. */
  frame?: string;
  site?: string;
}

/** In characters. More would swamp a post's source. */
const LONGEST_INLINE = 100_000;

const STEPPING = ["step", "step-fit", "traces"];
/** Views that name no row. */
const WITHOUT_ROWS = [
  "topics",
  "settings",
  "words",
  "likelihood",
  "candidates",
  "groups",
  "sweep",
  "tempering",
  "stability",
  "remarks",
];
export const WITH_TEXT = ["text", "passages", "fold-in"];

/** The slices that only some views use. */
const USERS: Partial<Record<SliceName, string[]>> = {
  step: STEPPING,
  sweep: ["sweep"],
  stability: ["stability"],
  tempering: ["tempering"],
  foldIn: ["fold-in"],
};

export async function embedOf(
  lab: Lab,
  look: Look,
  withText: boolean,
  job: Job,
): Promise<Embed | undefined> {
  const { data, result } = lab;
  if (!data || !result) return undefined;
  const views = look.show.split(" ");
  const isUnnamed = views.every((view) => WITHOUT_ROWS.includes(view));
  const rows: Rows = withText ? "text" : isUnnamed ? "numbers" : "labels";
  const used = await usedWork(lab, data, { rows, hasGroups: views.includes("groups") }, job);
  const { source, settings } = used.work;
  const text = (await source.files[0]?.text()) ?? source.text.replace(/^\s*\n|\n\s*$/g, "");
  const draft: Draft = {
    ...used.work,
    source: { text },
    // The single script cannot choose beta, so it is given the one that was chosen.
    settings: { ...settings, beta: settings.beta === "auto" ? result.model.beta : settings.beta },
    topicNames: result.model.pz.flatMap((_, topic) => {
      const name = lab.givenName(topic);
      return name ? [{ name, topic }] : [];
    }),
    kChoice: undefined,
    tab: undefined,
    lesson: undefined,
    showsSolution: undefined,
  };
  for (const [slice, users] of Object.entries(USERS)) {
    if (!users.some((view) => views.includes(view))) draft[slice as SliceName] = undefined;
  }
  const work = newWork(draft);

  // An author would rather read a short tag, and can pin the script that reads it.
  const guessed = work.input === "counts" && (await readCounts(text, job).catch(() => undefined));
  const needsNoOptions =
    guessed &&
    sameCells(guessed, used.counts) &&
    sameItems(
      [...guessed.rowLabels, ...guessed.columnLabels],
      [...used.counts.rowLabels, ...used.counts.columnLabels],
    );
  const extension = work.input === "text" ? "txt" : "csv";
  const link = { work: { ...work, tab: lab.work.tab }, fit: result.model };
  return {
    attributes: {
      ...attributesOf(needsNoOptions ? { ...work, readOptions: {} } : work, look),
      src: text.length > LONGEST_INLINE ? fileName(work.input, text, extension) : undefined,
    },
    text,
    holds:
      work.input === "text"
        ? "text"
        : rows === "numbers" || lab.work.input === "text"
          ? "counts"
          : "labelled",
    hasGroups: work.groups.column !== undefined,
    frame: await writeLink({ ...link, extras: { ...look } }),
    site: await writeLink(link),
  };
}

/** A lesson's figure brings its own data. */
export async function figureEmbed(
  figure: Work["figure"],
  lesson: number,
  look: Look,
): Promise<Embed> {
  const work = newWork({ figure });
  return {
    attributes: attributesOf(work, look),
    text: "",
    holds: "nothing",
    frame: await writeLink({ work: { ...work, tab: "lessons", lesson }, extras: { ...look } }),
    site: `tab=lessons&lesson=${lesson}`,
  };
}
