// In the footer: that work is kept, the way to earlier work, and the way to clear it all.
import { html, nothing } from "lit";
import { menu } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { keep } from "../messages/en/site.ts";
import type { Lab } from "../state/lab.ts";
import { act } from "../state/task.ts";
import type { Autosave } from "./autosave.ts";
import { clearing } from "./clearing.ts";
import type { Label } from "./shelf.ts";
import { TabShelf } from "./tab-shelf.ts";

let autosave: Autosave;
let clear: () => void;

export function showKept(lab: Lab, kept: Autosave): void {
  [autosave, clear] = [kept, clearing(lab, kept)];
  registerView("kept", KeptView);
}

class KeptView extends View {
  static override styles = styled(
    ":host { flex: 1 1 300px } .row { justify-content: end } select { min-height: 24px; max-width: 12em; padding: 0 4px; border-color: var(--line) } plsa-undo { flex: 1; text-align: right }",
  );

  constructor() {
    super();
    autosave.addEventListener("change", () => this.requestUpdate());
    // It tells of other tabs.
    addEventListener("storage", () => this.requestUpdate());
  }

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(keep);
    const isForTab = autosave.shelf instanceof TabShelf;
    const status = autosave.failed ? t.notKept : isForTab ? t.keptInTab : t.kept;
    const agree = (): unknown => act(this, t.keepOnDevice, () => autosave.keepOnDevice());
    return html`<div class="row">${
      lab.undoable?.happening.kind === "cleared"
        ? html`<plsa-undo .lab=${lab}></plsa-undo>`
        : html`<span role="status" class=${autosave.failed ? "problem" : ""}>${status}</span>`
    }
      ${isForTab ? html`<button class="link" @click=${agree}>${t.keepOnDevice}</button>` : nothing}
      ${this.#earlier(autosave.earlier)}<button class="link" @click=${clear}>${t.clear}</button></div>`;
  }

  #earlier(labels: Label[]): unknown {
    if (labels.length === 0) return nothing;
    const { lab } = this;
    const t = this.messages(keep);
    const when = new Intl.DateTimeFormat(lab.language, { dateStyle: "medium", timeStyle: "short" });
    const works = labels.map(
      ({ time, title }, index) =>
        [index, `${when.format(time || 0)} · ${title || t.untitled}`] as const,
    );
    return menu(t.earlier(labels.length), works, undefined, (index) =>
      lab.open(t.opening, () => autosave.load(labels[index] as Label)),
    );
  }
}
