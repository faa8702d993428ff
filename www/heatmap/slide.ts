// P(z|x) of a table of any length at the size of a slide: topics down, and rows across.

import { range } from "d3-array";
import { svg } from "lit";
import { type Figure, fitted, type NamedFigure, textWidth } from "../figures/figure.ts";
import { type Ink, rampColour, topicColour } from "../figures/ink.ts";
import type { Model } from "../library/model.ts";
import { messages } from "../messages/catalogue.ts";
import { results } from "../messages/en/core.ts";
import { percent } from "../messages/format.ts";
import type { Lab } from "../state/lab.ts";
import { nounsOf } from "../state/nouns.ts";
import { legend } from "./legend.ts";
import { heatTable, SYMBOLS } from "./table.ts";

/** With fewer rows, the heatmap itself fits on a slide. */
const FROM_ROWS = 21;
const [WIDTH, HEIGHT, MOST_STRIPES, SHADES] = [920, 430, 360, 48];

export function slideFigures(lab: Lab, model: Model, ink: Ink): NamedFigure[] {
  if (model.rowLabels.length - model.emptyRows.length < FROM_ROWS) return [];
  const title = `${SYMBOLS.pzGivenX}: ${messages(results, lab.language).slide}`;
  return [{ name: "overview", title, namesNoRow: true, draw: () => overview(lab, model, ink) }];
}

function overview(lab: Lab, model: Model, ink: Ink): Figure {
  const table = heatTable(model, "pzGivenX", false);
  // Rows without data come last in `rowOrder`, and are left out.
  const rows = table.labels.length - model.emptyRows.length;
  const stripes = Math.min(rows, MOST_STRIPES);
  const items = range(stripes).map(
    (at) => model.rowOrder[Math.floor(((at + 0.5) * rows) / stripes)] as number,
  );
  const band = Math.floor(Math.max(14, Math.min(90, HEIGHT / model.k)));
  const size = band < 24 ? 12 : 15;
  const names = model.pz.map((share, topic) => `${lab.topicLabel(topic)} (${percent(share)})`);
  const left =
    Math.ceil(Math.min(300, Math.max(...names.map((name) => textWidth(name, size))))) + 18;
  const x = (stripe: number): number => Math.round(left + (stripe * (WIDTH - left)) / stripes);

  const drawTopic = (name: string, topic: number): unknown => {
    const shades = items.map((item) => Math.round(SHADES * table.value(item, topic)));
    // Neighbours of one shade share a rectangle.
    const starts = range(stripes).filter((at) => shades[at] !== shades[at - 1]);
    const runs = starts.map(
      (at, run) =>
        svg`<rect x=${x(at)} width=${x(starts[run + 1] ?? stripes) - x(at)} height=${band - 2} fill=${rampColour((shades[at] as number) / SHADES, ink, topic)} />`,
    );
    return svg`<g transform="translate(0,${topic * band})" shape-rendering="crispEdges">
      <text x=${left - 14} y=${band / 2 + 0.3 * size} text-anchor="end" font-size=${size}>${fitted(name, left - 14, size)}</text>
      <rect x=${left - 8} width="4" height=${band - 2} fill=${topicColour(topic)} />${runs}</g>`;
  };
  const key = legend(table, ink);
  const bottom = model.k * band + 8;
  const body = svg`${names.map(drawTopic)}
    <text x=${left} y=${bottom + 12} fill=${ink.muted}>${messages(results, lab.language).slideAxis(stripes, rows, nounsOf(lab))}</text>
    <g transform="translate(${WIDTH - key.width},${bottom})">${key.body}</g>`;
  return { width: WIDTH, height: bottom + key.height, body };
}
