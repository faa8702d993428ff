// The one Undo, with what it would take back.
import { html, nothing } from "lit";
import { common, controls } from "../messages/en/core.ts";
import { registerView, View } from "./view.ts";

class UndoView extends View {
  protected draw(): unknown {
    const { lab } = this;
    const happening = lab.undoable?.happening;
    if (!happening) return nothing;
    const t = this.messages(common, controls);
    const text = happening.kind === "excluded" ? t.excluded(happening.word) : t[happening.kind];
    return html`<span class="muted small"><span role="status">${text}</span> <button class="link" @click=${() => lab.undo()}>${t.undo}</button></span>`;
  }
}

registerView("undo", UndoView);
