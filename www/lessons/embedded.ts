// The view "figure": one figure of the lessons, by name, in someone else's page.
import "../messages/en/site.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { registerView, View } from "../element/view.ts";
import type { NamedFigure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import type { Language } from "../messages/catalogue.ts";
import { lessons } from "../messages/en/lessons.ts";
import { Task } from "../state/task.ts";
import { outline } from "./outline.ts";
import { loadLessons } from "./translations.ts";
import { inNotation } from "./typeset.ts";

class EmbeddedFigureView extends View {
  readonly #translated = new Task<Language>(this);

  protected draw(): unknown {
    const { lab } = this;
    const { language } = lab;
    if (!this.#translated.get([language], () => loadLessons(language))) return nothing;
    const { figure } = lab.work;
    const parts = outline(inNotation(this.messages(lessons), this.notation))
      .flatMap((one) => one.lessons)
      .flatMap(({ sections, question }) => [...sections, question]);
    const part = parts.find((one) => one.figure === figure.name);
    if (!part)
      return html`<p class="problem" role="alert">${this.explain({ code: "no-such-figure", ...figure })}</p>`;
    return keyed(
      figure,
      html`<plsa-lesson-figure embedded .lab=${lab} .staging=${figure} caption=${part.caption}></plsa-lesson-figure>`,
    );
  }

  override figures(ink: Ink): NamedFigure[] {
    return this.renderRoot.querySelector<View>("plsa-lesson-figure")?.figures?.(ink) ?? [];
  }
}

registerView("figure", EmbeddedFigureView);
