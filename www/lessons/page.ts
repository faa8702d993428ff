// The view "lessons": the contents, and one page of them.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { styled, View } from "../element/view.ts";
import type { Language } from "../messages/catalogue.ts";
import { lessons } from "../messages/en/lessons.ts";
import { Task } from "../state/task.ts";
import mathStyles from "../step/math.css";
import { guide } from "./guide.ts";
import { type Lesson, outline, type Section } from "./outline.ts";
import styles from "./page.css";
import proseStyles from "./prose.css";
import sheetStyles from "./sheet.css";
import { loadLessons } from "./translations.ts";
import { displayed, inNotation, paragraphs } from "./typeset.ts";

export class LessonsView extends View {
  static override styles = styled(mathStyles, proseStyles, sheetStyles, styles);

  override isFigure = false;
  readonly #translated = new Task<Language>(this);

  protected draw(): unknown {
    const { language, work } = this.lab;
    if (!this.#translated.get([language], () => loadLessons(language))) return nothing;
    const t = this.messages(lessons);
    const all = outline(inNotation(t, this.notation));
    const names = [...all.map(({ name }) => name), t.guide.name, t.exercise.name];
    const number = names[work.lesson - 1] ? work.lesson : 1;
    const lesson = all[number - 1];
    const aid =
      number === all.length + 1
        ? () => guide(t, all)
        : () => html`<plsa-exercise .lab=${this.lab}></plsa-exercise>`;
    // Real links, so that a teacher can copy one.
    const entry = (name: string, index: number): unknown =>
      html`<a href="#tab=lessons&lesson=${index + 1}" class=${index < all.length ? "numbered" : "aid"}
        aria-current=${index + 1 === number ? "page" : nothing} @click=${(event: MouseEvent) => this.#follow(event, index + 1)}
        >${index < all.length ? html`<b>${index + 1}</b> ` : nothing}<span>${name}</span></a>`;
    const turn = (to: number, label: string, side: string): unknown =>
      names[to - 1] &&
      html`<button class=${side} @click=${() => this.#open(to)}><span class="muted small">${label}</span> ${all[to - 1]?.title ?? names[to - 1]}</button>`;
    return html`<nav class="screen" aria-label=${t.contents}>${names.map(entry)}</nav>
      ${keyed(number, html`<article tabindex="-1">${lesson ? this.#lesson(lesson, number) : aid()}</article>`)}
      <div class="screen turns">${turn(number - 1, `← ${t.previous}`, "back")}${turn(number + 1, `${t.next} →`, "on")}</div>
      <p class="screen muted small">${t.credit}</p>`;
  }

  #lesson({ title, minutes, sections, question }: Lesson, number: number): unknown {
    const t = this.messages(lessons);
    return html`<div class="title"><h2>${title}</h2><p class="muted">${t.lesson(number)} · ${t.minutes(minutes)}</p></div>
      ${sections.map((section, index) => this.#section(section, `${number}.${index + 1}`))}
      <plsa-lesson-question .lab=${this.lab} .question=${question} number="${number}.${sections.length + 1}"></plsa-lesson-question>`;
  }

  /** Over a wide figure the prose takes two columns, so that both fit on a projector. */
  #section(
    { heading, text, formula, more, figure, caption, wide }: Section,
    number: string,
  ): unknown {
    const opening = html`<h3>${heading}</h3>${paragraphs(text)}`;
    const rest = html`${formula && displayed(formula, this.notation)}${paragraphs(more)}`;
    const columns = wide ? [opening, rest] : [[opening, rest]];
    return html`<section class="beside ${wide ? "wide" : ""}">${columns.map((column) => html`<div class="prose">${column}</div>`)}
      <plsa-lesson-figure .lab=${this.lab} name=${figure} number=${number} caption=${caption}></plsa-lesson-figure></section>`;
  }

  #follow(event: MouseEvent, lesson: number): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.#open(lesson);
  }

  async #open(lesson: number): Promise<void> {
    this.lab.update({ lesson });
    await this.updateComplete;
    this.renderRoot.querySelector("article")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}
