// What each filter removed. A click keeps a word after all.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import type { Removed } from "../library/count-words.ts";
import { text } from "../messages/en/text.ts";
import { restore } from "../state/exclusions.ts";
import { addTo, chip } from "./chip.ts";
import { wordCounts } from "./input.ts";
import styles from "./text.css";

/** These remove stretches of text, and not words. */
const CLEANING = ["wrappers", "mail", "markup", "entities", "addresses", "lineBreaks"];
const [STRETCHES_SHOWN, WORDS_SHOWN] = [8, 16];

class RemovedView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const removed = wordCounts(this.lab)?.removed ?? [];
    const entry = (by: Removed): unknown =>
      CLEANING.includes(by.filter) ? this.#stretches(by) : this.#words(by);
    const t = this.messages(text);
    return html`<details ?hidden=${removed.length === 0}><summary>${t.removed}</summary>
      <p class="muted small">${t.clickToKeep}</p><dl class="small">${removed.map(entry)}</dl></details>`;
  }

  #stretches({ filter, words, occurrences, commonest }: Removed): unknown {
    const t = this.messages(text);
    const examples = commonest.slice(0, STRETCHES_SHOWN).map(({ word }) => word);
    return html`<dt>${t.filters[filter]} <span class="muted">${t.places(occurrences)}</span></dt>
      <dd class="muted">${examples.join(" · ")}${words > examples.length ? " · …" : nothing}</dd>`;
  }

  #words({ filter, words, occurrences, commonest }: Removed): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const keep = (word: string): void =>
      filter === "excludedWords" ? restore(lab, word) : addTo(lab, "keptWords", word);
    const chips = commonest
      .slice(0, WORDS_SHOWN)
      .map(({ word }) => chip(word, t.keep(word), () => keep(word)));
    return html`<dt>${t.filters[filter]} <span class="muted">${t.removedSize(words, occurrences)}</span></dt>
      <dd class="chips">${chips}${words > chips.length ? "…" : nothing}</dd>`;
  }
}

registerView("removed-words", RemovedView);
