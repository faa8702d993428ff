// The question that ends a lesson: predict, run it, and only then read the answer.
import { html } from "lit";
import { styled, View } from "../element/view.ts";
import { lessons } from "../messages/en/lessons.ts";
import mathStyles from "../step/math.css";
import { OPTIONS, type Question } from "./outline.ts";
import proseStyles from "./prose.css";
import styles from "./question.css";
import { inline, paragraphs } from "./typeset.ts";

export class QuestionView extends View {
  static override properties = { question: { attribute: false }, number: {}, ran: { state: true } };
  static override styles = styled(mathStyles, proseStyles, styles);

  declare question: Question;
  /** Of its figure. */
  declare number: string;
  declare ran: boolean;

  protected draw(): unknown {
    const t = this.messages(lessons);
    const { question } = this;
    const { ask, right, why, more, figure, caption } = question;
    const run = async (): Promise<void> => {
      this.ran = true;
      await this.updateComplete;
      this.renderRoot.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
    };
    const options = OPTIONS.map(
      (option) =>
        html`<label><input type="radio" name="guess" /><b>${t.letters[option]}</b><span>${inline(question[option])}</span></label>`,
    );
    return html`<section class="beside"><div class="prose">
        <h3>${t.predict}</h3><p id="ask">${inline(ask)}</p>
        <div role="radiogroup" aria-labelledby="ask">${options}</div>
        <details><summary>${t.reveal}</summary>
          <p><b>${t.letters[right]}</b> ${inline(why)}</p>${paragraphs(more)}</details></div>
      <div class="stage ${this.ran ? "" : "waiting"}" tabindex="-1">
        ${this.ran ? html`<plsa-lesson-figure .lab=${this.lab} name=${figure} number=${this.number} caption=${caption}></plsa-lesson-figure>` : html`<button class="primary" @click=${run}>${t.run}</button>`}</div></section>`;
  }
}
