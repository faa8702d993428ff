// What the page opens on: a link, kept work, or the first example.
import { firstExample, loadExample } from "../examples/list.ts";
import { type Language, messages } from "../messages/catalogue.ts";
import { keep } from "../messages/en/site.ts";
import { isLink, isPlaceLink, readLink, readPlace } from "../saved/link.ts";
import type { Lab } from "../state/lab.ts";
import { act } from "../state/task.ts";
import { keepAddress } from "./address.ts";
import { Autosave } from "./autosave.ts";
import { showKept } from "./view.ts";

/** `language` is the reader's, which the lab takes on only once its words have loaded. */
export async function keepWork(lab: Lab, language: Language): Promise<void> {
  const autosave = new Autosave(lab);
  showKept(lab, autosave);
  const { last } = autosave;
  if (last) await lab.open(messages(keep, lab.language).opening, () => autosave.load(last));
  else lab.replace(autosave.unsaved({ work: firstExample(language) }));
  await keepAddress(lab, () => followLink(lab, autosave));
}

async function followLink(lab: Lab, autosave: Autosave): Promise<void> {
  const keys = new URLSearchParams(location.hash.slice(1));
  if (!isLink(keys)) return;
  const { opening } = messages(keep, lab.language);
  if (isPlaceLink(keys)) act(lab, opening, async () => lab.update(readPlace(keys, lab.work)));
  else await lab.open(opening, async () => autosave.unsaved(await readLink(keys, loadExample)));
}
