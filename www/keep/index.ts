// What the page opens on: a link, kept work, or the first example.
import { firstExample, loadExample } from "../examples/list.ts";
import { messages } from "../messages/catalogue.ts";
import { keep } from "../messages/en/site.ts";
import { isLink, isPlaceLink, readLink, readPlace } from "../saved/link.ts";
import type { Lab } from "../state/lab.ts";
import { act } from "../state/task.ts";
import { keepAddress } from "./address.ts";
import { Autosave } from "./autosave.ts";
import { showKept } from "./view.ts";

export async function keepWork(lab: Lab): Promise<void> {
  const autosave = new Autosave(lab);
  showKept(lab, autosave);
  const { last } = autosave;
  if (last) await lab.open(messages(keep, lab.language).opening, () => autosave.load(last));
  else lab.replace(autosave.unsaved({ work: firstExample() }));
  await keepAddress(lab, () => followLink(lab, autosave));
}

async function followLink(lab: Lab, autosave: Autosave): Promise<void> {
  const keys = new URLSearchParams(location.hash.slice(1));
  if (!isLink(keys)) return;
  const { opening } = messages(keep, lab.language);
  if (isPlaceLink(keys)) act(lab, opening, async () => lab.update(readPlace(keys, lab.work)));
  else await lab.open(opening, async () => autosave.unsaved(await readLink(keys, loadExample)));
}
