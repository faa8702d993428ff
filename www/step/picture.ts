// The counts, with the row factor to their right, the column factor below, and P(z) in the corner:
// so each parameter lies in line with the pieces that the M-step sums into it.
import { html, nothing } from "lit";
import { swatch } from "../element/controls.ts";
import { textWidth } from "../figures/figure.ts";
import { topicColour } from "../figures/ink.ts";
import { amount, fixed } from "../messages/format.ts";
import { cellButton, heading, moveInTable, type Selecting } from "./cells.ts";
import { at, type Frame } from "./frame.ts";
import type { Form, Place } from "./state.ts";
import type { Words } from "./working.ts";

export interface Picture extends Selecting {
  frame: Frame;
  form: Form;
  topics: number[];
  narrow: boolean;
  notated(formula: string): string;
  topicName(topic: number): string;
  reads(place: Place): boolean;
  /** A field to stand in place of a parameter's number, while the start is typed. */
  field?: (place: Place, label: string) => unknown;
}

/** In ems. A longer name would be cut short above its column, so the topic's number stands there. */
const NAME_ROOM = 4;
/** With more topics than this, a count's pieces have no room for numbers. */
const NUMBERED_PIECES = 3;

/** The three factors as the picture writes them. Long sides have small shares, so more decimals. */
export function factors({ now, counts, run }: Frame, form: Form) {
  const decimals = (side: number): number => (side > 3000 ? 5 : side > 50 ? 4 : 3);
  const symmetric = form === "symmetric";
  return {
    row: (x: number, z: number) => (symmetric ? at(now.pxGivenZ, z, x) : at(now.pzGivenX, x, z)),
    rowDecimals: decimals(symmetric ? counts.rowLabels.length : run.k),
    columnDecimals: decimals(counts.columnLabels.length),
  };
}

function brief(value: number): string {
  return value < 999.95 ? fixed(value, 1) : amount(Math.round(value));
}

export function drawPicture(picture: Picture, t: Words): unknown {
  const { frame, form, topics, topicName, reads } = picture;
  const { counts, now, before, sums, observed, iteration, phase } = frame;
  const { rows, columns } = frame.window;
  const symmetric = form === "symmetric";
  const { row: rowFactor, rowDecimals, columnDecimals } = factors(frame, form);
  const summed = iteration > 0 && phase === "m";
  const dense = topics.length > NUMBERED_PIECES;
  const most = Math.max(...observed.flat()) || 1;
  // A share of thousands would be invisible on a scale up to 1.
  const full = (decimals: number, values: number[]): number =>
    (decimals > 3 && Math.max(...values)) || 1;
  const fullRow = full(
    rowDecimals,
    topics.flatMap((z) => rows.map((_, x) => rowFactor(x, z))),
  );
  const fullColumn = full(
    columnDecimals,
    topics.flatMap((z) => now.pyGivenZ[z] ?? []),
  );

  const count = (row: number, x: number, column: number, y: number): unknown => {
    const n = at(observed, x, y);
    const split = iteration > 0 && n > 0;
    const marked = reads({ row, column });
    const faint = (topic: number): string =>
      marked && !reads({ row, column, topic }) ? "faint" : "";
    const pieces = topics.map(
      (z) =>
        html`<i class=${faint(z)} .style=${`--ink:${topicColour(z)};width:${split ? 100 * at(before.responsibilities, x, y, z) : 0}%`}></i>`,
    );
    const numbers =
      split && !dense
        ? topics.map(
            (z) => html`<span class=${faint(z)}>${brief(at(before.pieces, x, y, z))} </span>`,
          )
        : nothing;
    const content = html`<span class="level" .style=${`height:${n && 20 + (80 * n) / most}%`}>${pieces}</span><b class=${n ? "" : "muted"}>${amount(n)} </b><small>${numbers}</small>`;
    return html`<td class="count ${marked ? "read" : ""}">${cellButton({ row, column }, picture, content)}</td>`;
  };

  const parameter = (place: Place, label: string, value: number, sum: number): unknown => {
    const [kind, side, decimals, scale] =
      place.row !== undefined
        ? ["by-row", "width", rowDecimals, fullRow]
        : ([
            "by-column",
            "height",
            ...(place.column === undefined ? [3, 1] : [columnDecimals, fullColumn]),
          ] as const);
    const level = html`<span class="level" .style=${`--ink:${topicColour(place.topic as number)};${side}:${(100 * value) / scale}%`}><i></i></span>`;
    const content = html`${level}<b>${fixed(value, decimals)} </b><small>${summed ? `∑ ${brief(sum)}` : nothing}</small>`;
    return html`<td class="${kind} ${reads(place) ? "read" : ""}">${
      picture.field
        ? html`<div class="cell">${level}${picture.field(place, label)}</div>`
        : cellButton(place, picture, content)
    }</td>`;
  };

  const rowLine = (row: number, x: number): unknown => {
    const label = counts.rowLabels[row];
    const name = (z: number): string =>
      symmetric ? `P(${label} | ${topicName(z)})` : `P(${topicName(z)} | ${label})`;
    return html`<tr class="counts">${heading(label, "row")}${columns.map((column, y) => count(row, x, column, y))}<td class="gap"></td>
      ${topics.map((topic) => parameter({ row, topic }, name(topic), rowFactor(x, topic), at(sums.rows, x, topic)))}</tr>`;
  };
  const topicLine = (topic: number): unknown => {
    const name = topicName(topic);
    const share = (column: number, y: number): unknown =>
      parameter(
        { column, topic },
        `P(${counts.columnLabels[column]} | ${name})`,
        at(now.pyGivenZ, topic, y),
        at(sums.columns, y, topic),
      );
    const corner = (z: number): unknown =>
      symmetric && z === topic
        ? parameter({ topic }, `P(${name})`, at(now.pz, z), at(sums.topics, z))
        : html`<td></td>`;
    return html`<tr class="topic">${heading(name, "row", swatch(topic))}${columns.map(share)}<td></td>${topics.map(corner)}</tr>`;
  };
  const title = (span: number, symbol: string, words: string): unknown =>
    html`<td class="title" colspan=${span}><div><b>${picture.notated(symbol)}</b> ${words}</div></td>`;

  return html`<table aria-label=${t.picture} class=${dense ? "dense" : ""} @keydown=${moveInTable}>
    <tr><td></td>${title(columns.length, "n(x,y)", t.counts)}<td></td>
      ${symmetric ? title(topics.length, "P(x|z)", t.rowsOfTopic) : title(topics.length, "θ = P(z|x)", t.topicsOfRow)}</tr>
    <tr><td></td>${columns.map((column) => heading(counts.columnLabels[column], "col"))}<td></td>
      ${topics.map((z) => heading(topics.length > 2 || picture.narrow || textWidth(topicName(z), 1) > NAME_ROOM ? `${z + 1}` : topicName(z), "col", swatch(z)))}</tr>
    ${rows.map(rowLine)}
    <tr class="lower"><td></td>${title(columns.length, symmetric ? "P(y|z)" : "φ = P(y|z)", t.columnsOfTopic)}<td></td>
      ${symmetric ? title(topics.length, "P(z)", t.topicSizes) : nothing}</tr>
    ${topics.map(topicLine)}</table>`;
}
