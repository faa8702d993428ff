// One figure of a lesson: a <plsa-lab> of its own, with a few controls and a caption.
import { html, nothing } from "lit";
import { choice } from "../../element/controls.ts";
import type { LabElement } from "../../element/element.ts";
import { Latest } from "../../element/latest.ts";
import { initialState, type State } from "../../element/state.ts";
import { styled, View } from "../../element/view.ts";
import { lessons } from "../../messages/en/lessons.ts";
import mathStyles from "../../views/step/math.css";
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
  readonly #staged = new Latest<Partial<State>>({
    lab: this.#element.lab,
    requestUpdate: () => this.#restore(),
  });
  /** The figure's state as the lesson set it, before the reader changed anything. */
  #pristine?: State;
  #value?: number;
  #draws = 1;

  constructor() {
    super();
    this.#element.lab.subscribe((change) => change === "state" && this.requestUpdate());
  }

  protected draw(): unknown {
    const t = this.words(lessons);
    const figure: LessonFigure = FIGURES[this.name];
    const value = this.#value ?? figure.choice?.options[0]?.[0] ?? 0;
    const draws = this.#draws;
    const element = this.#element;
    this.#staged.want([t, value, draws], async (job) => figure.state({ t, value, draws, job }));
    element.setAttribute("show", figure.show);
    element.setAttribute("lang", this.lab.language);
    element.setAttribute("theme", this.lab.dark ? "dark" : "light");
    const { error } = this.#staged;
    const changed = this.#pristine && element.lab.state !== this.#pristine;
    return html`<figure>${this.#controls(figure, value)}
      ${this.alert(error)}
      ${this.#pristine ? element : nothing}
      <figcaption><b>${t.figure(this.number)}</b> ${inline(this.caption)}
        <button class="link" @click=${this.#takeOut}>${t.takeOut}</button>
        ${changed ? html`<button class="link" @click=${this.#restore}>${t.restore}</button>` : nothing}</figcaption></figure>`;
  }

  #controls({ choice: offered, random }: LessonFigure, value: number): unknown {
    if (!offered && !random) return nothing;
    const t = this.words(lessons).controls;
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
    const { lab } = this.#element;
    if (this.#staged.value) {
      // A copy, since a stepped run starts afresh when new counts come with its old slice.
      lab.update({ ...initialState(), ...structuredClone(this.#staged.value) });
      this.#pristine = lab.state;
    }
    this.requestUpdate();
  }

  /** Opens the figure in its own tab. That displaces the reader's input, so it can be undone. */
  #takeOut(): void {
    const { drawn: _, counts, ...state } = this.#element.lab.state;
    const tab = state.step ? "step" : state.sweep || state.tempering ? "choose" : "explore";
    this.lab.replaceInput({ ...state, ...(state.input === "counts" && { counts }), tab });
    scrollTo(0, 0);
  }

  /** The element frees its own workers, but it may not have been shown yet. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#element.lab.sleep();
  }
}
