// The site's preview, which adds the table's corner and the guesses. The embed has no room for
// them. Import it before ./index.ts, since the first view to take a name keeps it.
import { html, nothing } from "lit";
import { registerView, styled } from "../../element/view.ts";
import type { Counts } from "../../library/counts.ts";
import { reading as readingWords } from "../../messages/en/reading.ts";
import { amount } from "../../messages/format.ts";
import { guesses } from "./guesses.ts";
import styles from "./reading.css";
import { type Shown, SummaryView } from "./summary.ts";

const CORNER = { rows: 3, columns: 4 };

class ReadingView extends SummaryView {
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

registerView("reading", ReadingView);
