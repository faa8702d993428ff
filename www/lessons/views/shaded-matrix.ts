// One labelled factor of a product of tables.
import { range } from "d3-array";
import { html, nothing } from "lit";
import { swatch } from "../../element/controls.ts";
import { type Ink, rampColour, textOnRamp } from "../../figures/ink.ts";
import { fixed } from "../../messages/format.ts";

export interface Shaded {
  values: number[][];
  rows?: unknown[];
  columns: unknown[];
  /** The value of the darkest cell. */
  most?: number;
  digits?: number;
}

export function topicHeads(k: number): unknown[] {
  return range(k).map((z) => html`${swatch(z)} ${z + 1}`);
}

/** `before` joins it to what stands on its left. */
export function shadedMatrix(before: string, name: string, table: Shaded, ink: Ink): unknown {
  const { values, rows, columns, most = 1, digits = 2 } = table;
  const cell = (exact: number): unknown => {
    // What rounds to nothing has no sign.
    const value = Number(exact.toFixed(digits)) + 0;
    const level = value / most;
    return value < 0
      ? html`<td class="negative">${fixed(value, digits)}</td>`
      : html`<td .style=${`background:${rampColour(level, ink)};color:${textOnRamp(level, ink)}`}>${fixed(value, digits)}</td>`;
  };
  const line = (row: number[], index: number): unknown =>
    html`<tr>${rows && html`<th scope="row">${rows[index]}</th>`}${row.map(cell)}</tr>`;
  return html`<div>${before ? html`<span>${before}</span>` : nothing}<table><caption>${name}</caption>
    <thead><tr>${rows && html`<td></td>`}${columns.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>${values.map(line)}</tbody></table></div>`;
}
