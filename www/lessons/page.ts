// The view "lessons": the contents, and one page of them.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { styled, View } from "../element/view.ts";
import type { Language } from "../messages/catalogue.ts";
import { lessons } from "../messages/en/lessons.ts";
import { Task } from "../state/task.ts";
import mathStyles from "../step/math.css";
import { notationSwitch } from "../step/notation-switch.ts";
import { guide } from "./guide.ts";
import { EXERCISE, GUIDE } from "./numbers.ts";
import { type Lesson, outline, type Section } from "./outline.ts";
import styles from "./page.css";
import proseStyles from "./prose.css";
import sheetStyles from "./sheet.css";
import { loadLessons } from "./translations.ts";
import { displayed, inNotation, paragraphs } from "./typeset.ts";

interface Page {
  number: number;
  name: string;
  title?: string;
  draw(): unknown;
}

export class LessonsView extends View {
  static override styles = styled(mathStyles, proseStyles, sheetStyles, styles);

  override isFigure = false;
  readonly #translated = new Task<Language>(this);

  protected draw(): unknown {
    const { language, work } = this.lab;
    if (!this.#translated.get([language], () => loadLessons(language))) return nothing;
    const t = this.messages(lessons);
    const classes = outline(inNotation(t, this.notation));
    const aids = [
      { number: GUIDE, name: t.guide.name, draw: () => guide(t, classes) },
      {
        number: EXERCISE,
        name: t.exercise.name,
        draw: () => html`<plsa-exercise .lab=${this.lab}></plsa-exercise>`,
      },
    ];
    const pages: Page[] = [
      ...classes
        .flatMap((one) => one.lessons)
        .map((it) => ({ ...it, draw: () => this.#lesson(it) })),
      ...aids,
    ];
    const place = Math.max(
      0,
      pages.findIndex(({ number }) => number === work.lesson),
    );
    const page = pages[place] as Page;
    // Real links, so that a teacher can copy one.
    const entry = (number: number, kind: string, text: unknown): unknown =>
      html`<a href="#tab=lessons&lesson=${number}" class=${kind} aria-current=${number === page.number ? "page" : nothing}
        @click=${(event: MouseEvent) => this.#follow(event, number)}>${text}</a>`;
    const numbered = ({ number, name }: Lesson): unknown =>
      entry(number, "numbered", html`<b>${number}</b> <span>${name}</span>`);
    const turn = (to: Page | undefined, label: string, side: string): unknown =>
      to &&
      html`<button class=${side} @click=${() => this.#open(to.number)}><span class="muted small">${label}</span> ${to.title ?? to.name}</button>`;
    return html`<nav class="screen" aria-label=${t.contents}>${classes.map((one) => html`<div>${one.lessons.map(numbered)}</div>`)}
        <div class="aids">${aids.map(({ number, name }) => entry(number, "aid", name))}</div><div class="aids">${notationSwitch(this.lab)}</div></nav>
      ${keyed(page.number, html`<article tabindex="-1">${page.draw()}</article>`)}
      <div class="screen turns">${turn(pages[place - 1], `← ${t.previous}`, "back")}${turn(pages[place + 1], `${t.next} →`, "on")}</div>
      <p class="screen muted small">${t.credit}</p>`;
  }

  #lesson({ number, title, minutes, sections, question }: Lesson): unknown {
    const t = this.messages(lessons);
    return html`<div class="title"><h2>${title}</h2><p class="muted">${t.lesson(number)} · ${t.minutes(minutes)}</p></div>
      ${sections.map((section, index) => this.#section(section, `${number}.${index + 1}`))}
      <plsa-lesson-question .lab=${this.lab} .question=${question} number="${number}.${sections.length + 1}"></plsa-lesson-question>`;
  }

  /** Over a wide figure the prose takes two columns, so that both fit on a projector. */
  #section(
    { heading, text, formula, more, figure, caption, wide, folded }: Section,
    number: string,
  ): unknown {
    const opening = html`<h3>${heading}</h3>${paragraphs(text)}`;
    const rest = html`${formula && displayed(formula, this.notation)}${paragraphs(more)}${folded && this.#folded(folded)}`;
    const columns = wide ? [opening, rest] : [[opening, rest]];
    return html`<section class="beside ${wide ? "wide" : ""} ${folded ? "long" : ""}">${columns.map((column) => html`<div class="prose">${column}</div>`)}
      <plsa-lesson-figure .lab=${this.lab} name=${figure} number=${number} caption=${caption}></plsa-lesson-figure></section>`;
  }

  #folded({ heading, steps }: NonNullable<Section["folded"]>): unknown {
    return html`<details><summary>${heading}</summary><div class="prose">
      ${steps.map(({ text, formula }) => [paragraphs(text), displayed(formula, this.notation)])}</div></details>`;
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
