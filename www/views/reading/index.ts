// The preview under the input: what was read, what was guessed, and what to know about it.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../../element/view.ts";
import type { Counts } from "../../library/counts.ts";
import type { ReadCounts, Reading } from "../../library/read-counts.ts";
import { explain } from "../../messages/catalogue.ts";
import { reading as readingWords } from "../../messages/en/reading.ts";
import { amount } from "../../messages/format.ts";
import { guesses } from "./guesses.ts";
import styles from "./reading.css";

const CORNER = { rows: 3, columns: 4 };

class ReadingView extends View {
  static override styles = styled(styles);

  /** Stays up while the next text is read, so that nothing jumps and no control loses focus. */
  #shown: { counts?: Counts; reading?: Reading; code?: string } = {};

  protected draw(): unknown {
    const { lab } = this;
    if (lab.data) {
      const counts = lab.data.counts as ReadCounts;
      this.#shown = { counts, reading: counts.reading };
    } else if (!lab.activity) {
      this.#shown = lab.error?.problem ?? {};
    }
    const { counts, reading, code } = this.#shown;
    const t = this.words(readingWords);
    const size =
      counts && t.size(counts.rowLabels.length, counts.columnLabels.length, counts.total);
    const notices = counts?.notices ?? [];
    return html`<div class="stack small">
      <p role="status">${size}</p>
      ${counts ? corner(counts, t.corner) : nothing}
      ${guesses(lab, t, reading, [code, ...notices.map((notice) => notice.code)])}
      <ul class="notice" ?hidden=${notices.length === 0}>
        ${notices.map((notice) => html`<li>${explain(notice, lab.language)}</li>`)}</ul></div>`;
  }
}

function corner(counts: Counts, name: string): unknown {
  const { rowLabels, columnLabels } = counts;
  const shown = columnLabels.slice(0, CORNER.columns);
  const row = (label: string, x: number): unknown => {
    const { columns, values } = counts.row(x);
    const count = (y: number): number => values[columns.indexOf(y)] ?? 0;
    return html`<tr><th scope="row" title=${label}>${label}</th>
      ${shown.map((_, y) => html`<td>${amount(count(y))}</td>`)}</tr>`;
  };
  const classes = `${rowLabels.length > CORNER.rows ? "longer" : ""} ${columnLabels.length > shown.length ? "wider" : ""}`;
  return html`<table class=${classes} aria-label=${name}>
    <tr><td></td>${shown.map((label) => html`<th scope="col" title=${label}>${label}</th>`)}</tr>
    ${rowLabels.slice(0, CORNER.rows).map(row)}</table>`;
}

registerView("reading", ReadingView);
