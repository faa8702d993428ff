// What a reader of the heatmap should know: how the fit was made, and what the data leave open.

import { html, nothing } from "lit";
import { registerView, View } from "../element/view.ts";

class RemarksView extends View {
  override isFigure = false;

  protected draw(): unknown {
    const { approach, notices = [] } = this.lab.result?.model ?? {};
    if (!approach && notices.length === 0) return nothing;
    return html`<div class="stack small">
      ${notices.map((notice) => html`<p class="notice">${this.explain(notice)}</p>`)}
      ${approach ? html`<p class="muted">${this.explain(approach)}</p>` : nothing}</div>`;
  }
}

registerView("remarks", RemarksView);
