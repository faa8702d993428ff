// What the lab is doing, with Cancel, and what came of it. Progress floats, and appears late, so that a quick fit moves nothing.

import { html, nothing } from "lit";
import { common, controls } from "../messages/en/core.ts";
import type { Activity, Change } from "../state/lab.ts";
import { progressWithCancel } from "./controls.ts";
import styles from "./progress.css";
import { registerView, styled, View } from "./view.ts";

function describe(
  activity: Activity,
  t: typeof common.english & typeof controls.english,
): [string, fraction?: number] {
  if (activity.kind !== "fitting") return [t[activity.kind], activity.fraction];
  const { preparation, trail, hasDraft } = activity;
  if (hasDraft)
    return [t.refining, preparation?.stage === "start" ? preparation.fraction : undefined];
  if (preparation?.stage === "beta") return [t.choosingBeta(preparation.passes)];
  if (preparation) return [t.starting, preparation.fraction];
  const last = trail.at(-1);
  return [last ? t.fittingAt(last.iteration, last.start, last.starts) : t.fitting];
}

class ProgressView extends View {
  static override styles = styled(styles);
  override isFigure = false;
  protected override follows: Change[] = ["state", "outcome", "progress"];

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(common);
    const close = (): void => {
      lab.notice = undefined;
      lab.notify();
    };
    const notice =
      lab.notice &&
      html`<p class="notice" role="alert">${this.explain(lab.notice)} <button class="link" @click=${close}>${t.close}</button></p>`;
    return [this.#activity(), [...lab.tasks].map((task) => this.status(task)), notice];
  }

  #activity(): unknown {
    const { lab } = this;
    const t = this.messages(common, controls);
    if (lab.cancelled) {
      return html`<p class="notice" role="status">${t.cancelled} ${lab.result ? t.lastGood : nothing}
        <button class="link" @click=${() => lab.refresh()}>${t.resume}</button></p>`;
    }
    if (!lab.activity) return nothing;
    const [text, fraction] = describe(lab.activity, t);
    return html`<div class="row task">${progressWithCancel(text, fraction, t.cancel, () => lab.cancel())}</div>`;
  }
}

registerView("progress", ProgressView);
