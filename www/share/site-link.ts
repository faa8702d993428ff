// Links to the site, which name a built-in example rather than carry it.
import { loadExample } from "../examples/list.ts";
import { writeLink } from "../saved/link.ts";
import type { Lab } from "../state/lab.ts";
import { matchNames } from "../state/topic-names.ts";
import type { Work } from "../state/work.ts";

/** The work without what is out of sight, which its user would not expect to give away. */
export function shareable({ work, current, result }: Lab): Work {
  // A name that fits no present topic still holds labels from the data that it was given on.
  const named = current && result ? matchNames(work.topicNames, result.model) : work.topicNames;
  return { ...work, topicNames: work.topicNames.filter((entry) => named.includes(entry)) };
}

/** The fragment that shows what the lab shows, or nothing if it would be too long. */
export async function siteLink(lab: Lab): Promise<string | undefined> {
  const work = shareable(lab);
  // A lesson brings its own data, and the user's would only be given away.
  if (work.tab === "lessons") return `tab=lessons&lesson=${work.lesson}`;
  const fit = lab.current ? lab.result?.model : undefined;
  const name = work.source.example;
  // An example that cannot be loaded is only a longer link.
  const example = name ? await loadExample(name).catch(() => undefined) : undefined;
  return writeLink({ work, example, fit });
}
