// What the views of Choose K share: each has a long task of its own, beside the lab's fit.
import { html, nothing } from "lit";
import type { AnyTask } from "../state/task.ts";

/** The button that starts a task which does not start by itself, or was cancelled. */
export function startButton(task: AnyTask, text: string, isDone = Boolean(task.value)): unknown {
  if (isDone || task.running || task.error) return nothing;
  return html`<p class="status"><button class="primary" ?disabled=${!task.isPossible} @click=${() => task.start()}>${text}</button></p>`;
}

const SIDE_BY_SIDE = 620;
/** A pixel more than in the styles, since a view's width is rounded. */
const GAP = 25;

/** The width of each of two charts, which stand side by side where there is room. */
export function pairWidth(width: number): number {
  return width < SIDE_BY_SIDE ? width : Math.floor((width - GAP) / 2);
}
