// Excluding a word with a click, and bringing it back.
import { html, nothing } from "lit";
import type { Lab } from "../../element/lab.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { messages } from "../../messages/catalogue.ts";
import { common } from "../../messages/en/core.ts";
import { text } from "../../messages/en/text.ts";
import { textInput, updateWordOptions, wordCounts } from "./input.ts";
import styles from "./text.css";

const excluded = (lab: Lab): string[] => textInput(lab.state).wordOptions.excludedWords ?? [];

export function exclude(lab: Lab, word: string): void {
  updateWordOptions(lab, { excludedWords: [...new Set([...excluded(lab), word])] });
}

function restore(lab: Lab, word: string): void {
  updateWordOptions(lab, { excludedWords: excluded(lab).filter((other) => other !== word) });
}

/** A button, of the class "exclude", for a word of the result. Nothing if that is not from text. */
export function excludeButton(lab: Lab, word: string): unknown {
  if (lab.state.input !== "text" || !wordCounts(lab)) return nothing;
  const label = messages(text, lab.language).exclude(word);
  return html`<button class="exclude" tabindex="-1" aria-label=${label} title=${label} @click=${() => exclude(lab, word)}>×</button>`;
}

class ExclusionsView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.words(common, text);
    const words = excluded(lab);
    const last = words.at(-1);
    if (last === undefined) return nothing;
    const chip = (word: string): unknown =>
      html`<button class="chip clip" aria-label=${t.restore(word)} title=${t.restore(word)} @click=${() => restore(lab, word)}><s>${word}</s></button>`;
    return html`<div class="chips excluded small"><span class="muted">${t.excluded}</span>${words.map(chip)}
      <button class="link" @click=${() => restore(lab, last)}>${t.undo}</button></div>`;
  }
}

registerView("exclusions", ExclusionsView);
