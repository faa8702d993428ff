// The top of a table as a figure that does not scroll.
import { nothing, svg } from "lit";
import type { Figure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { drawGrid, type GridWords, layOut } from "./grid.ts";
import { legend } from "./legend.ts";
import type { HeatTable } from "./table.ts";

export function gridFigure(
  table: HeatTable,
  room: number,
  mostRows: number,
  words: GridWords,
  ink: Ink,
): Figure {
  const layout = layOut(table, room);
  const all = table.labels.length;
  const rows = Math.min(all, mostRows);
  const key = legend(table, ink);
  const width = Math.max(layout.label + layout.cell * table.topics, Math.min(room, 2 * key.width));
  const height = layout.header + layout.row * rows;
  const grid = drawGrid({ table, layout, window: { left: 0, top: 0, width, height }, words }, ink);
  const body = svg`<g role="none" font-size=${layout.fontSize}>${grid}</g><g aria-hidden="true">
    <text y=${height + 28} fill=${ink.muted}>${rows < all ? words.firstRows(rows, all) : nothing}</text>
    <g transform="translate(${width - key.width},${height + 10})">${key.body}</g></g>`;
  return { width, height: height + 10 + key.height, body };
}
