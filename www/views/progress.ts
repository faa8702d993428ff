// Live progress with Cancel. It floats, and appears late, so that a quick fit moves nothing.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { common } from "../messages/en/common.ts";
import { controls } from "../messages/en/controls.ts";
import styles from "./progress.css";

class ProgressView extends View {
  static override styles = styled(styles);
  protected override followsProgress = true;

  protected draw(): unknown {
    const { lab } = this;
    const t = this.words(common, controls);
    const { activity } = lab;
    if (lab.cancelled) {
      return html`<p class="notice" role="status">${t.cancelled} ${lab.result ? t.lastGood : nothing}
        <button class="link" @click=${() => lab.refresh()}>${t.resume}</button></p>`;
    }
    if (!activity) return nothing;
    const last = activity.kind === "fitting" ? activity.trail.at(-1) : undefined;
    const text = last ? t.fittingAt(last.iteration, last.start, last.starts) : t[activity.kind];
    const fraction = activity.kind === "fitting" ? undefined : activity.fraction;
    return html`<div class="pill">
      <progress aria-label=${t[activity.kind]} value=${fraction ?? nothing}></progress>
      <span>${text}</span><button @click=${() => lab.cancel()}>${t.cancel}</button></div>`;
  }
}

registerView("progress", ProgressView);
