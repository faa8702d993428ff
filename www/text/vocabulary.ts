// The words that were kept. A click excludes one.

import { html, nothing } from "lit";
import { field } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { groupedCsvFile } from "../files/csv.ts";
import { save } from "../files/download.ts";
import type { Row } from "../files/table.ts";
import { headed, type Items } from "../files/text-file.ts";
import type { WordCounts } from "../library/count-words.ts";
import { controls } from "../messages/en/core.ts";
import { text } from "../messages/en/text.ts";
import { amount } from "../messages/format.ts";
import { exclude } from "../state/exclusions.ts";
import { addTo, chip } from "./chip.ts";
import { wordCounts } from "./input.ts";
import styles from "./text.css";

const WORDS_AT_A_TIME = 60;

class VocabularyView extends View {
  static override styles = styled(styles);

  #query = "";
  #shown = WORDS_AT_A_TIME;

  protected draw(): unknown {
    const counts = wordCounts(this.lab);
    if (!counts) return nothing;
    const t = this.messages(text);
    return html`<details><summary>${t.vocabulary}</summary>${this.#words(counts)}</details>`;
  }

  #words(counts: WordCounts): unknown {
    const t = this.messages(controls, text);
    const { columnLabels, columnTotals } = counts;
    const query = this.#query.trim().normalize("NFKC").toLowerCase();
    const matches: number[] = [];
    for (const [column, word] of columnLabels.entries()) {
      if (word.toLowerCase().includes(query) && matches.push(column) > this.#shown) break;
    }
    const show = (query: string, shown: number): void => {
      [this.#query, this.#shown] = [query, shown];
      this.requestUpdate();
    };
    const showMore = async (): Promise<void> => {
      const first = this.#shown;
      show(this.#query, first + 4 * WORDS_AT_A_TIME);
      await this.updateComplete;
      this.renderRoot.querySelectorAll<HTMLElement>(".chip")[first]?.focus();
    };
    const entry = (column: number): unknown => {
      const word = columnLabels[column] ?? "";
      const content = html`${word} <span class="muted">${amount(columnTotals[column] ?? 0)}</span>`;
      return chip(content, t.exclude(word), () => exclude(this.lab, word));
    };
    // The filters' own lists show only the commonest of the words that they removed.
    const typed = this.#query.trim();
    const isKept = this.lab.work.wordOptions.keptWords?.includes(typed);
    const isColumn = matches.some((column) => columnLabels[column]?.toLowerCase() === query);
    const offersKeeping = typed !== "" && !isKept && !isColumn;
    const keep = (): void => addTo(this.lab, typed.includes(" ") ? "phrases" : "keptWords", typed);
    return html`<div class="stack">
      <input type="search" aria-label=${t.findWord} placeholder=${t.findWord}
        @input=${(event: Event) => show(field(event).value, WORDS_AT_A_TIME)} />
      <p class="muted small">${matches.length > 0 ? t.clickToExclude : t.noSuchWord}
        <button class="link" ?hidden=${!offersKeeping} @click=${keep}>${t.keep(typed)}</button></p>
      <div class="chips list small" role="group" aria-label=${t.vocabulary}>${matches.slice(0, this.#shown).map(entry)}
        <button class="link" ?hidden=${matches.length <= this.#shown} @click=${showMore}>${t.moreWords}</button></div>
      <p><button class="link small" @click=${() => save(this, "word-counts.csv", (job) => groupedCsvFile(cells(counts), job))}>${t.downloadCounts}</button></p></div>`;
  }
}

/** One line a non-zero cell, which the Counts input reads back. A zero keeps an empty row's place. */
function cells(counts: WordCounts): Items<Row[]> {
  const { rowLabels, columnLabels } = counts;
  const linesOf = (row: number): Row[] => {
    const line = (column: number, count = 0): Row => [
      rowLabels[row] ?? "",
      columnLabels[column] ?? "",
      count,
    ];
    const { columns, values } = counts.row(row);
    return columns.length > 0 ? Array.from(columns, (y, cell) => line(y, values[cell])) : [line(0)];
  };
  return headed([["document", "word", "count"]], rowLabels.length, linesOf);
}

registerView("vocabulary", VocabularyView);
