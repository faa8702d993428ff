// The words that were excluded with a click, each with the way to bring it back.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { text } from "../messages/en/text.ts";
import { excludedWords, restore } from "../state/exclusions.ts";
import styles from "./text.css";

class ExclusionsView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const words = excludedWords(lab);
    if (words.length === 0) return nothing;
    const chip = (word: string): unknown =>
      html`<button class="chip clip" aria-label=${t.restore(word)} title=${t.restore(word)} @click=${() => restore(lab, word)}><s>${word}</s></button>`;
    return html`<div class="chips excluded small"><span class="muted">${t.excluded}</span>${words.map(chip)}</div>`;
  }
}

registerView("exclusions", ExclusionsView);
