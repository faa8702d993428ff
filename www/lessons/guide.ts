// The teachers' guide: one printed page, drawn from the lessons themselves.
import { html } from "lit";
import type { LessonWords } from "../messages/en/lessons.ts";
import { type Lesson, OPTIONS } from "./outline.ts";
import { inline } from "./typeset.ts";

export function guide(t: LessonWords, lessons: Lesson[]): unknown {
  let clock = 0;
  const rows = lessons.map(({ name, minutes, plan, question }, index) => {
    const from = clock;
    clock += minutes;
    const options = OPTIONS.map(
      (option) => html` (${t.letters[option]})&nbsp;${inline(question[option])}`,
    );
    return html`<tr><th scope="row">${from}–${clock}</th>
      <td><b>${index + 1}. ${name}</b><br />${inline(plan)}</td>
      <td>${inline(question.ask)}<br /><span class="muted">${options}</span></td>
      <td><b>(${t.letters[question.right]})</b> ${inline(question.why)}</td></tr>`;
  });
  const { title, intro, clock: minute, show, ask, answer } = t.guide;
  return html`<div class="sheet guide">
    <div class="row spread"><h2>${title}</h2><button class="screen primary" @click=${() => print()}>${t.print}</button></div>
    <p>${inline(intro)}</p>
    <table><tr>${[minute, show, ask, answer].map((text) => html`<th scope="col">${text}</th>`)}</tr>${rows}</table></div>`;
}
