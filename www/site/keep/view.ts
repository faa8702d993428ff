// In the footer: that work is kept, the way to earlier work, and the way to clear it all.

import { html, nothing } from "lit";
import { menu } from "../../element/controls.ts";
import { inPlaceOf } from "../../element/state.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { common } from "../../messages/en/core.ts";
import { keep } from "../../messages/en/site.ts";
import { loadPart } from "../load-part.ts";
import { freshState } from "../saved/fresh.ts";
import type { Autosave } from "./autosave.ts";
import { type Label, labels, readSlices, writeLabel, writeSlices } from "./device.ts";

/** Long enough to mend a slip, and over before the next person sits down. */
const UNDO_MS = 15_000;

let autosave: Autosave;

export function showKept(kept: Autosave): void {
  autosave = kept;
  registerView("kept", KeptView);
}

class KeptView extends View {
  static override styles = styled(
    ":host { flex: 1 1 300px } .row { justify-content: end } select { min-height: 24px; max-width: 12em; padding: 0 4px; border-color: var(--line) }",
  );

  #undo?: () => void;
  #cleared = false;

  constructor() {
    super();
    // "storage" tells of other tabs.
    for (const type of ["plsa-kept", "storage"]) addEventListener(type, () => this.requestUpdate());
  }

  protected draw(): unknown {
    const t = this.words(common, keep);
    const isEmpty = labels().length === 0;
    const status = autosave.failed ? t.notKept : isEmpty && this.#cleared ? t.cleared : t.kept;
    const { earlier } = autosave;
    const when = new Intl.DateTimeFormat(this.lab.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const works = earlier.map(
      ({ time, title }, index) =>
        [index, `${when.format(time || 0)} · ${title || t.untitled}`] as const,
    );
    const list = menu(t.earlier(earlier.length), works, undefined, (index) =>
      this.#open(earlier[index] as Label),
    );
    const undo = isEmpty && this.#undo;
    return html`<div class="row"><span role="status" class=${autosave.failed ? "problem" : ""}>${status}</span>
      ${earlier.length > 0 ? list : nothing}
      <button class="link" @click=${undo || this.#clear}>${undo ? t.undo : t.clear}</button></div>`;
  }

  async #open(label: Label): Promise<void> {
    const opener = await loadPart(this.lab, () => import("./open.ts"));
    await opener?.openEarlierWork(this.lab, autosave, label);
  }

  async #clear(): Promise<void> {
    const { lab } = this;
    const { state } = lab;
    const current = autosave.label;
    // Transactions run in order, so these reads come before the clearing.
    const works = labels().map((label) => ({ label, slices: readSlices(label.id) }));
    lab.previous = undefined;
    autosave.quietly(() => lab.update(inPlaceOf(state, freshState())));
    await autosave.clear().catch(() => {});
    const undo = async (): Promise<void> => {
      this.#undo = undefined;
      for (const { label, slices } of works) {
        await writeSlices(label.id, await slices);
        writeLabel(label);
      }
      autosave.quietly(() => lab.update(inPlaceOf(lab.state, state)));
      if (current) autosave.resume(current);
    };
    this.#cleared = true;
    this.#undo = undo;
    this.requestUpdate();
    setTimeout(() => {
      if (this.#undo === undo) this.#undo = undefined;
      this.requestUpdate();
    }, UNDO_MS);
  }
}
