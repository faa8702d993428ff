// The words that were excluded, kept or joined, each with the way to take that back.
import { html, nothing } from "lit";
import { onFirstClick } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { text } from "../messages/en/text.ts";
import { excludedWords, restore } from "../state/exclusions.ts";
import { removeFrom } from "./chip.ts";
import styles from "./text.css";

class ExclusionsView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const { keptWords = [], phrases = [] } = lab.work.wordOptions;
    const undo = (content: unknown, action: string, act: () => void): unknown =>
      html`<button class="chip clip" aria-label=${action} title=${action} @click=${onFirstClick(act)}>${content}</button>`;
    const excluded = (word: string): unknown =>
      undo(html`<s>${word}</s>`, t.restore(word), () => restore(lab, word));
    const kept = (word: string): unknown =>
      undo(`${word} ×`, t.stopKeeping(word), () => removeFrom(lab, "keptWords", word));
    const joined = (phrase: string): unknown =>
      undo(`${phrase} ×`, t.split(phrase), () => removeFrom(lab, "phrases", phrase));
    return [
      row(t.excluded, excludedWords(lab).map(excluded)),
      row(t.kept, keptWords.map(kept)),
      row(t.joined, phrases.map(joined)),
    ];
  }
}

function row(heading: string, chips: unknown[]): unknown {
  if (chips.length === 0) return nothing;
  return html`<div class="chips excluded small"><span class="muted">${heading}</span>${chips}</div>`;
}

registerView("exclusions", ExclusionsView);
