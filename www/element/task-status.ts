// How any task looks: progress with Cancel, or its error with a retry.
import { html, nothing } from "lit";
import { isWorthRetrying } from "../engine/error.ts";
import { explain, type Language, messages } from "../messages/catalogue.ts";
import { common } from "../messages/en/core.ts";
import type { AnyTask } from "../state/task.ts";
import { progressWithCancel } from "./controls.ts";

/** What a view can say of its own task's progress. */
export interface Doing {
  text: string;
  fraction?: number;
}

export function taskStatus(task: AnyTask, language: Language, doing?: Doing): unknown {
  const t = messages(common, language);
  const link = (text: string, click: () => void): unknown =>
    html` <button class="link" @click=${click}>${text}</button>`;
  const retry = link(t.tryAgain, () => task.start());
  if (task.error) {
    return html`<p class="problem" role="alert">${explain(task.error.problem, language)}${isWorthRetrying(task.error) ? retry : nothing}${task.doing ? link(t.close, () => task.dismiss()) : nothing}</p>`;
  }
  if (task.running && (doing || task.doing || (task.slow && !task.isItsOwnProgress))) {
    const own = typeof task.progress === "number" ? task.progress : undefined;
    const { text, fraction } =
      task.download === undefined
        ? (doing ?? { text: task.doing ?? t.working, fraction: own })
        : { text: t.downloading, fraction: task.download };
    return html`<div class="row task">${progressWithCancel(text, fraction, t.cancel, () => task.cancel())}</div>`;
  }
  const isStillWanted = task.cancelled && !task.doing && !doing;
  return isStillWanted ? html`<p class="notice" role="status">${t.cancelled}${retry}</p>` : nothing;
}
