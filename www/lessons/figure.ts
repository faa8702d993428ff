// One figure of a lesson: a <plsa-lab> of its own, with a few controls and a caption.

import { html, nothing } from "lit";
import { choice } from "../element/controls.ts";
import type { LabElement } from "../element/element.ts";
import { styled, View } from "../element/view.ts";
import type { NamedFigure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { common } from "../messages/en/core.ts";
import { lessons } from "../messages/en/lessons.ts";
import type { Notation } from "../messages/notation.ts";
import { Task } from "../state/task.ts";
import { type Draft, newWork, type Work } from "../state/work.ts";
import mathStyles from "../step/math.css";
import styles from "./figure.css";
import { FIGURES, type FigureName, type LessonFigure } from "./figures.ts";
import { inline } from "./typeset.ts";

export class FigureView extends View {
  static override properties = { name: {}, number: {}, caption: {} };
  static override styles = styled(mathStyles, styles);

  declare name: FigureName;
  declare number: string;
  declare caption: string;

  readonly #element = document.createElement("plsa-lab") as LabElement;
  readonly #staged = new Task<Draft>(this);
  /** What the lesson set, and the work that it became before the reader changed anything. */
  #set?: Draft;
  #pristine?: Work;
  #value?: number;
  #draws = 1;
  #handedDown?: Notation;

  constructor() {
    super();
    this.#element.lab.subscribe((change) => change === "state" && this.requestUpdate());
  }

  /** What gives this figure again, as it now stands. */
  get staging(): Work["figure"] {
    return { name: this.name, choice: this.#value, draws: this.#draws };
  }

  set staging({ name, choice, draws }: Work["figure"]) {
    if (name === this.name) return;
    [this.name, this.#value, this.#draws] = [name as FigureName, choice, draws];
  }

  override figures(ink: Ink): NamedFigure[] {
    return this.#element.views.flatMap((view) => view.figures?.(ink) ?? []);
  }

  protected draw(): unknown {
    const t = this.messages(lessons);
    const figure: LessonFigure = FIGURES[this.name];
    const value = this.#value ?? figure.choice?.options[0]?.[0] ?? 0;
    const draws = this.#draws;
    const element = this.#element;
    this.#staged.want([t, value, draws], async (job) => figure.work({ t, value, draws, job }));
    element.setAttribute("show", figure.show);
    element.setAttribute("lang", this.lab.language);
    element.setAttribute("theme", this.lab.dark ? "dark" : "light");
    if (this.#staged.value !== this.#set) this.#restore();
    if (this.notation !== this.#handedDown) this.#handDownNotation();
    const changed = this.#pristine && element.lab.work !== this.#pristine;
    return html`<figure>${this.#controls(figure, value)}
      ${this.#pristine ? element : nothing}
      <figcaption>${this.number && html`<b>${t.figure(this.number)}</b>`} ${inline(this.caption)}
        ${this.lab.fillsPage ? html`<button class="link" @click=${this.#takeOut}>${t.takeOut}</button> <button class="link" @click=${this.askToEmbed}>${this.messages(common).embed}</button>` : nothing}
        ${changed ? html`<button class="link" @click=${this.#restore}>${t.restore}</button>` : nothing}</figcaption></figure>`;
  }

  #controls({ choice: offered, random }: LessonFigure, value: number): unknown {
    if (!offered && !random) return nothing;
    const t = this.messages(lessons).controls;
    const restage = (value: number, draws: number): void => {
      this.#value = value;
      this.#draws = draws;
      this.requestUpdate();
    };
    const options = offered?.options.map(
      ([value, text]) => [value, text ? t[text] : String(value)] as const,
    );
    return html`<div class="row controls">
      ${offered && options && html`<b>${t[offered.label]}</b>${choice(t[offered.label], options, value, (chosen) => restage(chosen, this.#draws))}`}
      ${random && html`<button @click=${() => restage(value, this.#draws + 1)}>${t.again}</button>`}</div>`;
  }

  #restore(): void {
    this.#set = this.#staged.value;
    this.#pristine = newWork(this.#set);
    this.#element.lab.replace({ work: this.#pristine });
    this.#handDownNotation();
  }

  /** The page's notation is not a change that the reader made to the figure. */
  #handDownNotation(): void {
    const { lab } = this.#element;
    const isPristine = lab.work === this.#pristine;
    this.#handedDown = this.notation;
    lab.set("display", { notation: this.notation });
    if (isPristine) this.#pristine = lab.work;
  }

  /** Opens the figure as a work of its own, on the tab that shows such figures. */
  #takeOut(): void {
    const { step, sweep, tempering } = this.#set ?? {};
    const tab = step ? "step" : sweep || tempering ? "choose" : "explore";
    const { drawn, relative, ...work } = this.#element.lab.work;
    this.lab.begin({ work: { ...work, tab, lesson: this.lab.work.lesson } });
    scrollTo(0, 0);
  }
}
