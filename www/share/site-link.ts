// Links to the site, which name a built-in example rather than carry it.
import { loadExample } from "../examples/list.ts";
import { EXERCISE } from "../lessons/numbers.ts";
import { writeLink } from "../saved/link.ts";
import type { Lab } from "../state/lab.ts";
import type { Job } from "../state/task.ts";
import { usedWork, withoutLeftovers } from "./used.ts";

/** What a link or a code gives away. */
export type Holding = "nothing" | "counts" | "labelled" | "text" | "typed";

export interface Link {
  /** Missing if it would be too long. */
  fragment?: string;
  holds: Holding;
  /** Whether the column that topics are grouped by goes along. */
  hasGroups?: boolean;
}

/** With more, no link would be short enough, and no reader of a post would want to wait. */
export const MOST_CELLS = 100_000;

/** The link that shows what the lab shows. Nothing while it is unknown what of a file is used. */
export async function siteLink(lab: Lab, job: Job): Promise<Link | undefined> {
  const work = withoutLeftovers(lab);
  const { data } = lab;
  // A lesson brings its own data, and the user's would only be given away. The exercise is of theirs.
  if (work.tab === "lessons" && work.lesson !== EXERCISE)
    return { fragment: `tab=lessons&lesson=${work.lesson}`, holds: "nothing" };
  const fit = lab.current ? lab.result?.model : undefined;
  if (work.source.example) {
    const example = await loadExample(work.source.example, job);
    return { fragment: await writeLink({ work, example, fit }), holds: "nothing" };
  }
  if (!data) {
    const isOnShow = work.source.files.length === 0 && !lab.activity;
    return isOnShow ? { fragment: await writeLink({ work }), holds: "typed" } : undefined;
  }
  const holds = work.input === "text" ? "text" : "labelled";
  if (data.counts.sparse.values.length > MOST_CELLS) return { holds };
  const used = await usedWork(lab, data, { rows: "text", hasGroups: true }, job);
  const hasGroups = used.work.groups.column !== undefined;
  return { fragment: await writeLink({ work: used.work, fit }), holds, hasGroups };
}
