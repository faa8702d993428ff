// Live progress with Cancel. It floats, and appears late, so that a quick fit moves nothing.

import { html, nothing } from "lit";
import { progressWithCancel } from "../element/controls.ts";
import type { Activity } from "../element/lab.ts";
import { registerView, styled, View } from "../element/view.ts";
import { common, controls } from "../messages/en/core.ts";
import styles from "./progress.css";

function describe(activity: Activity, t: typeof controls.english): [string, fraction?: number] {
  if (activity.kind !== "fitting") return [t[activity.kind], activity.fraction];
  const { preparation, trail } = activity;
  if (preparation?.stage === "beta") return [t.choosingBeta(preparation.passes)];
  if (preparation) return [t.starting, preparation.fraction];
  const last = trail.at(-1);
  return [last ? t.fittingAt(last.iteration, last.start, last.starts) : t.fitting];
}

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
    const [text, fraction] = describe(activity, t);
    return html`<div class="pill">${progressWithCancel(text, fraction, t.cancel, () => lab.cancel())}</div>`;
  }
}

registerView("progress", ProgressView);
