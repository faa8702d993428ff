// The top left corner of a table as it was read.
import { html } from "lit";
import type { Counts } from "../library/counts.ts";
import { amount } from "../messages/format.ts";

const CORNER = { rows: 3, columns: 4 };

export function corner(counts: Counts, name: string): unknown {
  const { rowLabels, columnLabels } = counts;
  const shown = columnLabels.slice(0, CORNER.columns);
  const row = (label: string, x: number): unknown => {
    const { columns, values } = counts.row(x);
    const count = (y: number): number => values[columns.indexOf(y)] ?? 0;
    return html`<tr><th scope="row" title=${label}>${label}</th>
      ${shown.map((_, y) => html`<td>${amount(count(y))}</td>`)}</tr>`;
  };
  const classes = `corner ${rowLabels.length > CORNER.rows ? "longer" : ""} ${columnLabels.length > shown.length ? "wider" : ""}`;
  return html`<table class=${classes} aria-label=${name}>
    <tr><td></td>${shown.map((label) => html`<th scope="col" title=${label}>${label}</th>`)}</tr>
    ${rowLabels.slice(0, CORNER.rows).map(row)}</table>`;
}
