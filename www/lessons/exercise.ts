// The printable exercise: one iteration of EM on the page's own table, from a start in round numbers.

import { html, nothing } from "lit";
import { checkbox, field } from "../element/controls.ts";
import { styled, View } from "../element/view.ts";
import type { Counts } from "../library/counts.ts";
import { inventTopics } from "../library/sample.ts";
import { stepThrough } from "../library/step.ts";
import { common, controls, step } from "../messages/en/core.ts";
import { lessons } from "../messages/en/lessons.ts";
import { type Job, Task } from "../state/task.ts";
import { DEFAULTS, newSeed, newWork } from "../state/work.ts";
import mathStyles from "../step/math.css";
import { twoShops } from "./data.ts";
import styles from "./exercise.css";
import proseStyles from "./prose.css";
import sheetStyles from "./sheet.css";
import { inNotation } from "./typeset.ts";
import { type Exercise, worksheet } from "./worksheet.ts";

/** What fits across a printed page. */
const [MAX_ROWS, MAX_COLUMNS, MAX_K] = [12, 12, 4];

export class ExerciseView extends View {
  static override styles = styled(mathStyles, proseStyles, sheetStyles, styles);

  readonly #exercise = new Task<Exercise>(this);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(lessons);
    const { k, seed } = lab.work.settings;
    const counts = lab.data?.counts;
    const tooLarge =
      counts &&
      (counts.rowLabels.length > MAX_ROWS || counts.columnLabels.length > MAX_COLUMNS || k > MAX_K);
    // A finished fit has checked K and the seed.
    const ready = counts && !tooLarge && lab.current;
    if (ready) this.#exercise.want([counts, k, seed], (job) => this.#set(counts, k, seed, job));
    const { value, error } = this.#exercise;
    const exercise = !tooLarge && counts && !lab.error && !error ? value : undefined;
    const words = {
      ...this.messages(step, common),
      lessons: inNotation(t, this.notation),
      letters: this.notation,
    };
    return html`<div class="screen form">${this.#form(exercise)}
        ${tooLarge ? html`<p class="notice" role="status">${t.exercise.tooLarge(MAX_ROWS, MAX_COLUMNS, MAX_K)}</p>` : nothing}
        ${this.statuses()}</div>
      ${exercise && worksheet(exercise, false, words)}${exercise && lab.work.showsSolution ? worksheet(exercise, true, words) : nothing}`;
  }

  async #set(counts: Counts, k: number, seed: number, job: Job): Promise<Exercise> {
    const size = { rows: counts.rowLabels.length, columns: counts.columnLabels.length };
    const start = await inventTopics({ ...size, k, seed, round: true }, job);
    const stepped = await stepThrough(counts, { k, seed, start, ...job });
    await stepped.advance(1, job);
    return { counts, start, run: stepped, ...(await stepped.iteration(1, job)) };
  }

  #form(exercise?: Exercise): unknown {
    const { lab } = this;
    const t = this.messages(lessons);
    const labels = this.messages(controls);
    const { settings, tab, lesson } = lab.work;
    const reseed = (seed: number): void => lab.update({ settings: { ...settings, seed } });
    const useSmall = (): void =>
      lab.begin({
        work: newWork({ ...twoShops(t), settings: { seed: settings.seed }, tab, lesson }),
      });
    const check = (): void => {
      const step = { start: "typed", typed: exercise?.start, form: "asymmetric" } as const;
      lab.update({ tab: "step", step: { ...DEFAULTS.step, ...step } });
    };
    return html`<div class="stack"><p class="prose">${t.exercise.intro}</p>
        ${lab.work.input === "counts" ? html`<plsa-counts .lab=${lab}></plsa-counts>` : nothing}</div>
      <div class="stack"><plsa-topics .lab=${lab}></plsa-topics>
        <div class="row"><label for="seed"><b>${labels.seed}</b></label>
          <button @click=${() => reseed(newSeed())}>${labels.newSeed}</button>
          <input id="seed" type="number" min="0" .value=${String(settings.seed)} @change=${(event: Event) => reseed(field(event).valueAsNumber)} /></div>
        ${checkbox(t.exercise.withSolution, lab.work.showsSolution, (showsSolution) => lab.update({ showsSolution }))}
        <button class="primary" ?disabled=${!exercise} @click=${() => print()}>${t.print}</button>
        <button ?disabled=${!exercise} @click=${check}>${t.exercise.check}</button>
        <button @click=${useSmall}>${t.exercise.useSmall}</button></div>`;
  }
}
