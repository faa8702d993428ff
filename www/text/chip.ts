// A word as a button, and the lists of the word options that a click on one edits.
import { html, type TemplateResult } from "lit";
import { onFirstClick } from "../element/controls.ts";
import type { Lab } from "../state/lab.ts";

type List = "phrases" | "keptWords";

export function chip(content: unknown, action: string, act: () => void): TemplateResult {
  return html`<button class="chip clip" title=${action} @click=${onFirstClick(act)}>${content}</button>`;
}

export function addTo(lab: Lab, list: List, word: string): void {
  lab.set("wordOptions", { [list]: [...new Set([...(lab.work.wordOptions[list] ?? []), word])] });
}

export function removeFrom(lab: Lab, list: List, word: string): void {
  const rest = lab.work.wordOptions[list]?.filter((other) => other !== word);
  lab.set("wordOptions", { [list]: rest?.length ? rest : undefined });
}
