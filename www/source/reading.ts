// Under the box: the size of what was read, what to know about it, and the guesses behind it.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import type { Counts } from "../library/counts.ts";
import { ReadCounts, type Reading } from "../library/read-counts.ts";
import { reading as readingMessages, readSummary } from "../messages/en/read.ts";
import { amount } from "../messages/format.ts";
import { guesses } from "./guesses.ts";
import styles from "./reading.css";

/** The counts, or else the code of the error. Either may come with how the input was read. */
interface Shown {
  counts?: Counts;
  code?: string;
  reading?: Reading;
}

const CORNER = { rows: 3, columns: 4 };

class ReadingView extends View {
  static override styles = styled(styles);

  /** Stays up while the next text is read, so that nothing jumps and no control loses focus. */
  #shown: Shown = {};
  /** The work for which there was doubt. Its details stay open, as they may be in use. */
  #doubted?: string;

  protected draw(): unknown {
    const { lab } = this;
    if (lab.data?.counts instanceof ReadCounts) {
      this.#shown = { counts: lab.data.counts, reading: lab.data.counts.reading };
    } else if (!lab.activity) {
      this.#shown = lab.error?.problem ?? {};
    }
    const { counts, code, reading } = this.#shown;
    if (!counts && !code) return nothing;
    const t = this.messages(readingMessages, readSummary);
    const notices = counts?.notices ?? [];
    if (!lab.activity && (code || notices.length > 0)) this.#doubted = lab.workId;
    const codes = [code, ...notices.map((notice) => notice.code)];
    const size =
      counts && t.size(counts.rowLabels.length, counts.columnLabels.length, counts.total);
    return html`<div class="stack small">
      <details .open=${this.#doubted === lab.workId}><summary><span role="status">${size ?? t.guesses}</span></summary>
        <div class="stack">${counts ? corner(counts, t.corner) : nothing}${guesses(lab, t, reading, codes)}</div></details>
      <div class="notice stack" ?hidden=${notices.length === 0}>
        ${notices.map((notice) => html`<p>${this.explain(notice)}</p>`)}</div></div>`;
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
