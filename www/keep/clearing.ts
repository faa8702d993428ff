// "Clear saved work": empties the shelf and every open tab, with a short while to undo.
import { firstExample } from "../examples/list.ts";
import type { Lab } from "../state/lab.ts";
import type { Autosave } from "./autosave.ts";

/** Long enough to mend a slip, and over before the next person sits down. */
const UNDO_MS = 15_000;

/** Gives the function that clears. */
export function clearing(lab: Lab, autosave: Autosave): () => Promise<void> {
  const otherTabs = new BroadcastChannel("plsa-lab-cleared");
  // Left open, their work would be saved again at their next click.
  otherTabs.onmessage = () => startAfresh();

  function startAfresh(undone?: () => void): void {
    const moment = { ...lab.moment({ kind: "cleared" }), undone };
    lab.history.forget(() => true);
    lab.history.push(moment);
    autosave.letGo();
    lab.replace(autosave.unsaved({ work: firstExample(lab.language) }));
    setTimeout(() => {
      lab.history.forget((other) => other === moment);
      lab.notify();
    }, UNDO_MS);
  }

  return async () => {
    const { shelf, currentId } = autosave;
    // As after the first click of a double click, whose Undo must stay.
    if (shelf.labels().length === 0 && lab.work.source.example && !lab.edited) return;
    // Transactions run in order, so these reads come before the clearing.
    const others = shelf
      .labels()
      .filter(({ id }) => id !== currentId)
      .map((label) => ({ label, slices: shelf.read(label.id).catch(() => undefined) }));
    startAfresh(async () => {
      for (const { label, slices } of others) {
        await shelf.write(label.id, (await slices) ?? {});
        shelf.writeLabel({ ...label, tab: undefined });
      }
      lab.notify();
    });
    otherTabs.postMessage("cleared");
    await shelf.forget().catch(() => {});
  };
}
