// Phrases that the text suggests. A click counts one as one word.
import { html } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { text } from "../messages/en/text.ts";
import { amount } from "../messages/format.ts";
import { addTo, chip } from "./chip.ts";
import { wordCounts } from "./input.ts";
import styles from "./text.css";

class SuggestionsView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const chips = (wordCounts(lab)?.suggestedPhrases ?? []).map(({ word, count }) =>
      chip(html`${word} <span class="muted">${amount(count)}</span>`, t.join(word), () =>
        addTo(lab, "phrases", word),
      ),
    );
    return html`<details ?hidden=${chips.length === 0}><summary>${t.suggestedPhrases}</summary>
      <p class="muted small">${t.clickToJoin}</p>
      <div class="chips list small" role="group" aria-label=${t.suggestedPhrases}>${chips}</div></details>`;
  }
}

registerView("suggested-phrases", SuggestionsView);
