import { range } from "d3-array";
import { svg } from "lit";
import { type Figure, FONT_SIZE, textWidth } from "../figures/figure.ts";
import { type Ink, rampColour } from "../figures/ink.ts";
import type { HeatTable } from "./table.ts";

const [STEPS, STEP_WIDTH] = [20, 7];

/** The middle is labelled too, since the ramp of a long-tailed table is not linear. */
export function legend(table: HeatTable, ink: Ink): Figure {
  const width = STEPS * STEP_WIDTH;
  const margin = textWidth(table.valueAt(1).toFixed(table.digits)) / 2 + 2;
  const steps = range(STEPS).map(
    (step) =>
      svg`<rect x=${margin + step * STEP_WIDTH} width=${STEP_WIDTH + 0.5} height="8" fill=${rampColour((step + 0.5) / STEPS, ink, "grey")} />`,
  );
  const labels = [0, 0.5, 1].map(
    (level) =>
      svg`<text x=${margin + level * width} y="22">${Number(table.valueAt(level).toFixed(table.digits))}</text>`,
  );
  const body = svg`${steps}<g fill=${ink.muted} font-size=${FONT_SIZE} text-anchor="middle">${labels}</g>`;
  return { width: width + 2 * margin, height: 24, body };
}
