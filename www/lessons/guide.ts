// The teachers' guide: one printed page a class, drawn from the lessons themselves.
import { sum } from "d3-array";
import { html, nothing } from "lit";
import type { LessonWords } from "../messages/en/lessons.ts";
import { type Class, OPTIONS } from "./outline.ts";
import { inline } from "./typeset.ts";

export function guide(t: LessonWords, classes: Class[]): unknown {
  return classes.map((one, index) => sheet(t, one, index === 0));
}

function sheet(t: LessonWords, { title, intro, lessons, shortPath }: Class, isFirst: boolean) {
  let clock = 0;
  const rows = lessons.map(({ number, name, minutes, plan, question }) => {
    const from = clock;
    clock += minutes;
    const options = OPTIONS.map(
      (option) => html` (${t.letters[option]})&nbsp;${inline(question[option])}`,
    );
    return html`<tr><th scope="row">${from}–${clock}</th>
      <td><b>${number}. ${name}</b><br />${inline(plan)}</td>
      <td>${inline(question.ask)}<br /><span class="muted">${options}</span></td>
      <td><b>(${t.letters[question.right]})</b> ${inline(question.why)}</td></tr>`;
  });
  const { clock: minute, show, ask, answer, shorter } = t.guide;
  const shortMinutes = sum(lessons, (it) => (shortPath.includes(it.number) ? it.minutes : 0));
  return html`<div class="sheet guide">
    <div class="row spread"><h2>${title}</h2>${isFirst ? html`<button class="screen primary" @click=${() => print()}>${t.print}</button>` : nothing}</div>
    <p>${inline(intro)} ${shorter(shortPath, shortMinutes)}</p>
    <table><thead><tr>${[minute, show, ask, answer].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>${rows}</table></div>`;
}
