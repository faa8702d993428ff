// The preview with the table's corner and the guesses, for which the embed has no room.
import { html, nothing } from "lit";
import { registerView, styled } from "../../element/view.ts";
import type { Counts } from "../../library/counts.ts";
import { reading as readingWords } from "../../messages/en/read.ts";
import { amount } from "../../messages/format.ts";
import { ReadingView, type Shown } from "../../views/reading.ts";
import { guesses } from "./guesses.ts";
import styles from "./reading.css";

const CORNER = { rows: 3, columns: 4 };

class FullReadingView extends ReadingView {
  static override styles = styled(styles);

  protected override details({ counts, code, reading }: Shown): unknown {
    const t = this.words(readingWords);
    const codes = [code, ...(counts?.notices ?? []).map((notice) => notice.code)];
    return [counts ? corner(counts, t.corner) : nothing, guesses(this.lab, t, reading, codes)];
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

registerView("full-reading", FullReadingView);
