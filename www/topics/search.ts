// Finds a row or column by its label, and selects it.

import { html, nothing } from "lit";
import { field } from "../element/controls.ts";
import { moveUpOrDown } from "../element/focus.ts";
import { registerView, styled, View } from "../element/view.ts";
import type { Model } from "../library/model.ts";
import { topics } from "../messages/en/site.ts";
import { nounsOf } from "../state/nouns.ts";
import styles from "./search.css";

interface Match {
  kind: "row" | "column";
  index: number;
  label: string;
}

/** Every label of a smaller table is already on the screen. */
const SEARCH_FROM = 13;
const LISTED = 8;

/** Without case or accents. The marks of other scripts, such as kana's, tell words apart. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
const plainLabels = new WeakMap<string[], string[]>();

/** Labels with every word of the query: whole ones first, then those that begin with it. */
function find(model: Model, query: string): { matches: Match[]; more: number } {
  const words = query.split(/\s+/);
  const ranks: Match[][] = [[], [], []];
  let found = 0;
  for (const kind of ["column", "row"] as const) {
    const labels = model[`${kind}Labels`];
    const searched = plainLabels.get(labels) ?? labels.map(plain);
    plainLabels.set(labels, searched);
    searched.forEach((label, index) => {
      if (!words.every((word) => label.includes(word))) return;
      found++;
      const rank = ranks[label === query ? 0 : label.startsWith(query) ? 1 : 2] as Match[];
      if (rank.length < LISTED) rank.push({ kind, index, label: labels[index] ?? "" });
    });
  }
  return { matches: ranks.flat().slice(0, LISTED), more: found - LISTED };
}

class SearchView extends View {
  static override styles = styled(styles);
  override isFigure = false;
  #query = "";

  protected draw(): unknown {
    const { model } = this.lab.result ?? {};
    if (!model || Math.max(model.rowLabels.length, model.columnLabels.length) < SEARCH_FROM)
      return nothing;
    const t = this.messages(topics);
    const kinds = nounsOf(this.lab);
    const name = t.search(kinds);
    const query = plain(this.#query.trim());
    const { matches, more } = query ? find(model, query) : { matches: [], more: 0 };
    const ask = (text: string): void => {
      this.#query = text;
      this.requestUpdate();
    };
    const choose = ({ kind, index }: Match): void => {
      ask("");
      this.lab.update({ selection: { kind, index } });
    };
    const key = (event: KeyboardEvent): void => {
      if (event.isComposing) return;
      if (event.key === "Enter" && event.target instanceof HTMLInputElement && matches[0])
        choose(matches[0]);
      else moveUpOrDown(event, "input, button");
    };
    return html`<div @keydown=${key}><input type="search" aria-label=${name} placeholder=${name} .value=${this.#query}
        @input=${(event: Event) => ask(field(event).value)} />
      ${matches.map((match) => html`<button @click=${() => choose(match)}><span class="clip">${match.label}</span> <span class="muted small">${kinds[match.kind]}</span></button>`)}</div>
      <p class="muted small" role="status">${query && matches.length === 0 ? t.noMatch : more > 0 ? t.moreMatches(more) : nothing}</p>`;
  }
}

registerView("search", SearchView);
