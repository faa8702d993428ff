// The view "step" with a start that can be typed, and a choice of rows, columns and topics.
import { range } from "d3-array";
import { html, nothing, unsafeCSS } from "lit";
import { registerView } from "../../element/view.ts";
import { stepSite } from "../../messages/en/core.ts";
import type { Frame } from "../../views/step/frame.ts";
import { picker } from "../../views/step/picker.ts";
import type { Picture } from "../../views/step/picture.ts";
import { MOST_SHOWN, type Start } from "../../views/step/state.ts";
import { StepView } from "../../views/step/step.ts";
import styles from "./step.css";
import { editable, hundredths, startFields } from "./typed-start.ts";

export class FullStepView extends StepView {
  static override styles = [...StepView.styles, unsafeCSS(styles)];

  protected override starts(): [Start, string][] {
    const { frame } = this.session;
    const typeable = this.step.start === "typed" || (frame && this.#isWhole(frame));
    return typeable ? [...super.starts(), ["typed", this.words(stepSite).typed]] : super.starts();
  }

  protected override begin(start: Start): void {
    const { frame } = this.session;
    const { form, typed } = this.step;
    if (start === "typed" && frame) {
      // What was typed in the other form is kept too.
      const kept =
        typed &&
        (["symmetric", "asymmetric"] as const).some((one) => editable(frame, one, typed) === typed);
      if (!kept) this.set({ typed: editable(frame, form, undefined, hundredths) });
    }
    super.begin(start);
  }

  protected override story(frame: Frame): string {
    return this.#isTyping(frame) ? this.words(stepSite).typing : super.story(frame);
  }

  protected override fields(frame: Frame): Picture["field"] {
    if (!this.#isTyping(frame)) return;
    const start = editable(frame, this.step.form, this.step.typed);
    return startFields(start, this.words(stepSite).notANumber, (typed) => this.set({ typed }));
  }

  #isTyping(frame: Frame): boolean {
    return this.step.start === "typed" && frame.iteration === 0 && this.#isWhole(frame);
  }

  #isWhole(frame: Frame): boolean {
    const { counts, window, run } = frame;
    const inOrder = (indices: number[], side: number): boolean =>
      `${indices}` === `${range(Math.min(side, MOST_SHOWN + 1))}`;
    return (
      inOrder(window.rows, counts.rowLabels.length) &&
      inOrder(window.columns, counts.columnLabels.length) &&
      this.shownTopics(frame).length === run.k
    );
  }

  protected override extras(frame: Frame): unknown {
    const t = this.words(stepSite);
    const { counts, window, run } = frame;
    const sides = [
      ["rows", window.rows, counts.rowLabels],
      ["columns", window.columns, counts.columnLabels],
      ["topics", this.shownTopics(frame), range(run.k).map((topic) => this.topicName(topic))],
    ] as const;
    if (this.#isWhole(frame) && sides.every(([side]) => !this.step[side])) return nothing;
    const lines = sides.map(([side, chosen, labels]) => {
      const without = (index: number): number[] => chosen.filter((other) => other !== index);
      const chip = (index: number): unknown =>
        html`<button class="clip" aria-label=${t.remove(labels[index] as string)} ?disabled=${chosen.length < 2} @click=${() => this.set({ [side]: without(index) })}>× ${labels[index]}</button>`;
      const add = (index: number): void =>
        this.set({ [side]: [...without(index), index].slice(-MOST_SHOWN) });
      return html`<div class="row">${picker(t.add[side], labels, undefined, add)}${chosen.map(chip)}</div>`;
    });
    const sizes = sides.flatMap(([, chosen, labels]) => [chosen.length, labels.length]);
    return html`<details><summary>${t.showing(sizes)}</summary><div class="stack chooser">${lines}</div></details>`;
  }
}

registerView("full-step", FullStepView);
