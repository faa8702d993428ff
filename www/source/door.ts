// The one door: whatever comes in goes to Counts or to Text, by what it holds.
import type { JobOptions } from "../engine/run.ts";
import { kindOf } from "../library/read-files.ts";
import { messages } from "../messages/catalogue.ts";
import { controls } from "../messages/en/core.ts";
import type { Lab } from "../state/lab.ts";
import { act } from "../state/task.ts";
import type { Source, Work } from "../state/work.ts";

const INPUTS = { counts: "counts", documents: "text" } as const;

/** In characters. Less is a few sentences to try, which keep the K on show. */
const SHORTEST_CORPUS = 3000;

/** The works that came in under the other input than they were given to. */
const redirected = new Set<string>();

export function wasRedirected({ workId }: Lab): boolean {
  return redirected.has(workId);
}

export function markRedirected(workId: string): void {
  redirected.add(workId);
}

/** The input that suits a source. An embed has only the input that its author gave it. */
export async function inputFor(
  lab: Lab,
  { text, files }: Omit<Source, "example">,
  job: JobOptions,
): Promise<Work["input"]> {
  const { input } = lab.work;
  if (!lab.fillsPage) return input;
  const kind = await kindOf(files.length > 0 ? files : text, job);
  const isFolderOfTexts =
    files.length > 1 && files.every(({ name }) => name.includes("/") && !/\.[ct]sv$/i.test(name));
  return kind ? INPUTS[kind] : isFolderOfTexts ? "text" : input;
}

/** Takes what was just pasted to the input that suits it, unless the user has moved on by then. */
export function redirectPasted(lab: Lab): void {
  const { source, input: given, settings } = lab.work;
  // Only what came in whole is judged, never what is being typed.
  if (source.files.length === 0 && !/\S\s*\n\s*\S|.{200}/.test(source.text)) return;
  act(lab, messages(controls, lab.language).reading, async (job) => {
    const input = await inputFor(lab, source, job);
    if (lab.work.source !== source || lab.work.input !== given) return;
    const isCorpus = lab.fillsPage && input === "text" && source.text.length > SHORTEST_CORPUS;
    const isUntouched = lab.work.settings === settings;
    if (input !== given) markRedirected(lab.workId);
    if (isCorpus && isUntouched)
      lab.update({ input, settings: { ...settings }, kChoice: "wanted" });
    else if (input !== given) lab.update({ input });
  });
}
