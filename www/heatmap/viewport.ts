// How much of the grid is in view at a given width.
import { type Layout, layOut } from "./grid.ts";
import { OVERVIEW_WIDTH } from "./overview.ts";
import type { HeatTable } from "./table.ts";

export const SCROLLBAR = 16;
const [MAX_HEIGHT, OVERVIEW_FROM] = [400, 40];
/** Firefox ignores a height above about 17 million pixels. */
const TALLEST_ELEMENT = 8e6;

export interface Viewport {
  table: HeatTable;
  layout: Layout;
  /** The sizes of the view and of the whole grid. */
  width: number;
  height: number;
  fullWidth: number;
  fullHeight: number;
  /** Grid pixels to a scrolled pixel: above 1 only for a grid taller than an element can be. */
  stretch: number;
  hasOverview: boolean;
}

export function viewportOf(table: HeatTable, available: number): Viewport {
  const hasOverview = table.labels.length > OVERVIEW_FROM && available > 560;
  const outer = available - (hasOverview ? OVERVIEW_WIDTH + 8 : 0);
  const { header, row } = layOut(table, outer);
  const fullHeight = header + row * table.labels.length;
  const height = Math.min(MAX_HEIGHT, fullHeight);
  const room = outer - (fullHeight > height ? SCROLLBAR : 0);
  const layout = layOut(table, room);
  const fullWidth = layout.label + layout.cell * table.topics;
  const stretch = Math.max(1, (fullHeight - height) / TALLEST_ELEMENT);
  const width = Math.min(room, fullWidth);
  return { table, layout, width, height, fullWidth, fullHeight, stretch, hasOverview };
}
