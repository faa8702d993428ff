// Choosing which rows, columns and topics of a large model the picture shows.
import { range } from "d3-array";
import { html } from "lit";
import type { Frame } from "./frame.ts";
import { picker } from "./picker.ts";
import { MOST_SHOWN, type StepState } from "./state.ts";
import type { Words } from "./working.ts";

/** Whether the picture holds the whole model, in its own order. */
export function isWhole({ counts, window, run }: Frame, topics: number[]): boolean {
  const inOrder = (indices: number[], side: number): boolean =>
    `${indices}` === `${range(Math.min(side, MOST_SHOWN + 1))}`;
  return (
    inOrder(window.rows, counts.rowLabels.length) &&
    inOrder(window.columns, counts.columnLabels.length) &&
    topics.length === run.k
  );
}

export function chooser(
  { counts, window }: Frame,
  topics: { shown: number[]; names: string[] },
  set: (patch: Partial<StepState>) => void,
  t: Words,
): unknown {
  const sides = [
    ["rows", window.rows, counts.rowLabels],
    ["columns", window.columns, counts.columnLabels],
    ["topics", topics.shown, topics.names],
  ] as const;
  const lines = sides.map(([side, chosen, labels]) => {
    const without = (index: number): number[] => chosen.filter((other) => other !== index);
    const chip = (index: number): unknown =>
      html`<button class="clip" aria-label=${t.remove(labels[index] as string)} ?disabled=${chosen.length < 2} @click=${() => set({ [side]: without(index) })}>× ${labels[index]}</button>`;
    const add = (index: number): void =>
      set({ [side]: [...without(index), index].slice(-MOST_SHOWN) });
    return html`<div class="row">${picker(t.add[side], labels, undefined, add)}${chosen.map(chip)}</div>`;
  });
  const sizes = sides.flatMap(([, chosen, labels]) => [chosen.length, labels.length]);
  return html`<details><summary>${t.showing(sizes)}</summary><div class="stack chooser">${lines}</div></details>`;
}
