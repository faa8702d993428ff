// The heatmap as an SVG grid. It draws a window of the table, and is what screen readers read and
// what is exported.

import { range } from "d3-array";
import { nothing, type SVGTemplateResult, svg } from "lit";
import { abridged, fitted, textWidth } from "../figures/figure.ts";
import { type Ink, rampColour, textOnRamp, topicColour } from "../figures/ink.ts";
import { messages } from "../messages/catalogue.ts";
import { common, results } from "../messages/en/core.ts";
import type { Lab } from "../state/lab.ts";
import type { HeatTable } from "./table.ts";

export interface Layout {
  label: number;
  header: number;
  cell: number;
  row: number;
  fontSize: number;
  /** Whether the cells are wide enough to show their values. */
  hasNumbers: boolean;
}

/** A position from the top and a topic. At -1 they are the headers. */
export type Place = [position: number, topic: number];

export interface GridWords {
  /** What the labels' column is called. */
  label: string;
  noData: string;
  topicName(topic: number): string;
  /** Its given name, or its leading labels. */
  topicWords(topic: number): string[];
  firstRows(shown: number, all: number): string;
}

interface Grid {
  table: HeatTable;
  layout: Layout;
  /** The part in view, in pixels. */
  window: { left: number; top: number; width: number; height: number };
  words: GridWords;
  cursor?: Place;
  selected?: { item?: number; topic?: number };
}

/** A table of up to this many cells is in the document whole, so that it can be searched and read. */
const WHOLE_CELLS = 600;

/** The narrowest cells over which a topic's name goes on one line, and a word a line. Over narrower
 * ones it stands upright. */
const [ONE_LINE, STACKED] = [190, 62];
/** Room for an upright name. */
const NARROWEST = 16;

export function layOut(table: HeatTable, width: number): Layout {
  const few = table.labels.length <= 8;
  const fontSize = few && table.topics <= 8 ? 14 : 12;
  // A sample that ends at the last label, which is the longest where they are numbered.
  const { length } = table.labels;
  const labelWidths = range(length - 1, -1, -Math.ceil(length / 500)).map((item) =>
    textWidth(table.labels[item]?.slice(0, 60) ?? "", fontSize),
  );
  const label = Math.ceil(
    Math.min(width * 0.32, Math.max(36, ...labelWidths, table.hasEmpty ? 110 : 0)) + 14,
  );
  const cell = Math.floor(Math.min(400, Math.max(NARROWEST, (width - label) / table.topics)));
  const header = cell >= ONE_LINE ? 28 : cell >= STACKED ? 68 : 104;
  const hasNumbers = cell >= Math.floor(textWidth((0).toFixed(table.digits), fontSize) + 7);
  return { label, header, cell, row: few ? 32 : 24, fontSize, hasNumbers };
}

export function gridWords(lab: Lab): GridWords {
  const { label, firstRows } = messages(results, lab.language);
  const { noData } = messages(common, lab.language);
  return {
    ...{ label, firstRows, noData },
    topicName: (topic) => lab.topicName(topic),
    topicWords: (topic) => lab.topicWords(topic),
  };
}

export function cellId([position, topic]: Place): string {
  return `cell_${position}_${topic}`;
}

/** As many of a topic's words as fit. Only the first is ever cut. */
function wholeWords(words: string[], width: number, fontSize: number): string {
  const names = words.map((_, last) => words.slice(0, last + 1).join(" · "));
  const name = names.findLast((name) => textWidth(name, fontSize) <= width);
  return name ?? fitted(words[0] ?? "", width, fontSize);
}

export function drawGrid(grid: Grid, ink: Ink): SVGTemplateResult {
  const { table, layout, window, cursor, selected } = grid;
  const { label, header, cell, row, fontSize, hasNumbers } = layout;
  const whole = table.labels.length * table.topics <= WHOLE_CELLS;
  const visible = (offset: number, length: number, step: number, count: number): number[] =>
    whole
      ? range(count)
      : range(Math.floor(offset / step), Math.min(count, Math.ceil((offset + length) / step)));
  const topics = visible(window.left, window.width - label, cell, table.topics);
  const positions = visible(window.top, window.height - header, row, table.labels.length);
  const x = (topic: number): number => (topic < 0 ? 0 : label + topic * cell - window.left);
  const y = (position: number): number => (position < 0 ? 0 : header + position * row - window.top);
  const baseline = row / 2 + fontSize * 0.35;

  const drawCell = (position: number, item: number, topic: number): unknown => {
    const value = table.value(item, topic);
    const level = table.level(value);
    const empty = table.isEmpty(item);
    const number = value.toFixed(table.digits);
    // Zeros recede, so that the eye finds the rest.
    const quiet = empty || Number(number) === 0;
    const text = (): unknown =>
      svg`<text x=${x(topic) + cell / 2} y=${baseline} fill=${quiet ? ink.muted : textOnRamp(level, ink, topic)}>${number}</text>`;
    return svg`<g role="gridcell" id=${cellId([position, topic])} aria-colindex=${topic + 2} aria-label=${hasNumbers ? nothing : number}><rect x=${x(topic) + 1} y="1"
      width=${cell - 2} height=${row - 2} rx="2" fill=${empty ? ink.paper : rampColour(level, ink, topic)} stroke=${empty ? ink.line : nothing}
      />${hasNumbers ? text() : nothing}</g>`;
  };

  /** An inner picture clips whatever scrolls under the labels. */
  const besideLabels = (height: number, cells: unknown[]): unknown => {
    const width = window.width - label;
    return svg`<svg role="none" x=${label} width=${width} height=${height} viewBox="${label} 0 ${width} ${height}" text-anchor="middle">${cells}</svg>`;
  };

  const drawRow = (position: number): unknown => {
    const item = table.item(position);
    const empty = table.isEmpty(item);
    const name = empty
      ? `${table.labels[item]} (${grid.words.noData})`
      : (table.labels[item] ?? "");
    const cells = topics.map((topic) => drawCell(position, item, topic));
    return svg`<g role="row" aria-rowindex=${position + 2} transform="translate(0,${y(position) - header})"
      ><g role="rowheader" id=${cellId([position, -1])} aria-colindex="1" aria-label=${name}
      ><rect width=${label} height=${row} fill=${ink.paper} /><text x=${label - 8} y=${baseline} text-anchor="end"
      fill=${empty ? ink.muted : ink.text} text-decoration=${selected?.item === item ? "underline" : nothing}
      >${abridged(name, label - 10, fontSize)}</text></g>${besideLabels(row, cells)}</g>`;
  };

  const topicHeading = (topic: number): unknown => {
    const words = grid.words.topicWords(topic);
    const centre = x(topic) + cell / 2;
    const number = svg`<tspan font-weight="700">${topic + 1}</tspan>`;
    if (cell >= ONE_LINE) {
      return svg`<text x=${centre} y=${header - 11}>${number} ${wholeWords(words, cell - 30, fontSize)}</text>`;
    }
    const numbered = svg`<text x=${centre} y=${header - 11} font-size=${hasNumbers ? nothing : 10}>${number}</text>`;
    if (cell < STACKED) {
      return svg`${numbered}<text transform="translate(${centre + 4},${header - 25}) rotate(-90)" text-anchor="start" font-size="11">${wholeWords(words, header - 26, 11)}</text>`;
    }
    const lines = (
      words.length > 1 ? words : (words[0] ?? "").split(/(?<=^(?:\S+\s+){1,2})(?=\S)/)
    ).slice(0, 3);
    return svg`${numbered}${lines.map((line, at) => svg`<text x=${centre} y=${header - 26 - 13 * (lines.length - 1 - at)} font-size="11">${fitted(line, cell - 4, 11)}</text>`)}`;
  };

  const drawTopic = (topic: number): unknown =>
    svg`<g role="columnheader" id=${cellId([-1, topic])} aria-colindex=${topic + 2} aria-label=${grid.words.topicName(topic)}
      ><rect x=${x(topic)} width=${cell} height=${header} fill=${ink.paper}
      /><rect x=${x(topic) + 1} y=${header - 6} width=${cell - 2} height="3" rx="1.5" fill=${topicColour(topic)}
      /><g fill=${ink.text} font-weight=${selected?.topic === topic ? 700 : nothing}>${topicHeading(topic)}</g></g>`;

  // In two colours, so that it shows on any cell.
  const outline = (stroke: string, inset: number): unknown =>
    cursor &&
    svg`<rect aria-hidden="true" pointer-events="none" x=${x(cursor[1]) + inset} y=${y(cursor[0]) + inset} rx="3" fill="none"
      width=${(cursor[1] < 0 ? label : cell) - 2 * inset} height=${(cursor[0] < 0 ? header : row) - 2 * inset} stroke=${stroke} stroke-width="2" />`;
  return svg`<g role="row" aria-rowindex="1"><g role="columnheader" id=${cellId([-1, -1])} aria-colindex="1"
    ><rect width=${label} height=${header} fill=${ink.paper} /><text y="12" fill="none">${grid.words.label}</text></g>${besideLabels(header, topics.map(drawTopic))}</g
    ><svg role="rowgroup" y=${header} width=${window.width} height=${window.height - header}>${positions.map(drawRow)}</svg>${outline(ink.paper, 2)}${outline(ink.text, 1)}`;
}
