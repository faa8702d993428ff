// Lines over two linear axes, with direct labels in place of a legend.
import { extent, ticks } from "d3-array";
import { nothing, type SVGTemplateResult, svg } from "lit";
import { significant } from "../messages/format.ts";
import { type Figure, FONT_SIZE, fitted, textWidth } from "./figure.ts";
import type { Ink } from "./ink.ts";

export type Point = readonly [x: number, y: number];

export interface Series {
  points: readonly Point[];
  colour: string;
  /** Written at the line's end. */
  label?: string;
  dashed?: boolean;
  dots?: boolean;
}

export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

export interface LineChart {
  width: number;
  height: number;
  series: Series[];
  xLabel: string;
  yLabel?: string;
  /** Values that an axis must cover beside the data. */
  xCover?: number[];
  yCover?: number[];
  /** Ticks on x are whole numbers unless this is set. */
  fractionalX?: boolean;
  /** Level lines, such as a bound. */
  references?: { y: number; label: string }[];
  /** Further marks, drawn over the lines. */
  overlay?: (scales: Scales) => unknown;
}

const LINE_HEIGHT = FONT_SIZE + 2;

export function lineChart(chart: LineChart, ink: Ink): Figure {
  const { width, height, series, references = [] } = chart;
  const points = series.flatMap((line) => line.points);
  const [x0, x1] = domain([...points.map(([x]) => x), ...(chart.xCover ?? [])]);
  const levels = [...references.map(({ y }) => y), ...(chart.yCover ?? [])];
  const [y0, y1] = domain([...points.map(([, y]) => y), ...levels]);
  const few = ticks(y0, y1, Math.max(2, height / 55));
  // One tick gives no scale.
  const yTicks = few.length > 1 ? few : ticks(y0, y1, 4);
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((text) => textWidth(text)));
  const left = widest(yTicks.map(significant)) + 10;
  const labelRoom = Math.min(width / 4, widest(series.map(({ label }) => label ?? "")));
  const right = width - labelRoom - 14;
  const [top, bottom] = [chart.yLabel ? 28 : 10, height - 36];
  const x = (value: number): number => round(left + ((value - x0) / (x1 - x0)) * (right - left));
  const y = (value: number): number => round(bottom - ((value - y0) / (y1 - y0)) * (bottom - top));
  const xTicks = ticks(x0, x1, Math.max(2, (right - left) / 80)).filter(
    (tick) => chart.fractionalX || Number.isInteger(tick),
  );
  const level = (value: number): string => `M${left},${y(value)}H${right}`;

  const body = svg`<g fill=${ink.muted}>
    ${yTicks.map((tick) => svg`<path d=${level(tick)} stroke=${ink.line} /><text x=${left - 7} y=${y(tick) + 4} text-anchor="end">${significant(tick)}</text>`)}
    <path d="M${left},${bottom + 3}H${right}" stroke=${ink.muted} />
    ${xTicks.map((tick) => svg`<text x=${x(tick)} y=${bottom + 18} text-anchor="middle">${significant(tick)}</text>`)}
    <text x=${(left + right) / 2} y=${height - 3} text-anchor="middle">${chart.xLabel}</text>
    <text y=${FONT_SIZE}>${chart.yLabel}</text>
    ${references.map((line) => svg`<path d=${level(line.y)} stroke=${ink.muted} stroke-dasharray="4 4" /><text x=${right} y=${y(line.y) + (y(line.y) < top + LINE_HEIGHT && !chart.yLabel ? 14 : -5)} text-anchor="end">${line.label}</text>`)}
    </g>${series.map((line) => drawLine(line, { x, y }))}
    ${endLabels(series, { x, y }, labelRoom, bottom, ink)}${chart.overlay?.({ x, y })}`;
  return { width, height, body };
}

function drawLine({ points, colour, dashed, dots }: Series, { x, y }: Scales): SVGTemplateResult {
  const path = points.map((point, index) => `${index ? "L" : "M"}${x(point[0])},${y(point[1])}`);
  const dotted = dots || points.length === 1 ? points : [];
  return svg`<path d=${path.join("")} fill="none" stroke=${colour} stroke-width="2" stroke-linejoin="round" stroke-dasharray=${dashed ? "5 3" : nothing} />
    ${dotted.map((point) => svg`<circle cx=${x(point[0])} cy=${y(point[1])} r="3" fill=${colour} />`)}`;
}

/** Labels keep their lines' order, and move apart where they would overlap. */
function endLabels(
  series: Series[],
  { x, y }: Scales,
  room: number,
  bottom: number,
  ink: Ink,
): unknown {
  const labels = series.flatMap(({ points, label }) => {
    const end = points.at(-1);
    return label && end ? [{ label, x: x(end[0]), y: y(end[1]) }] : [];
  });
  let above = Number.NEGATIVE_INFINITY;
  return labels
    .sort((a, b) => a.y - b.y)
    .map((place, index) => {
      const lowest = bottom - (labels.length - 1 - index) * LINE_HEIGHT;
      above = Math.min(lowest, Math.max(place.y, above + LINE_HEIGHT));
      return svg`<path d="M${place.x + 2},${place.y}L${place.x + 8},${above}" stroke=${ink.muted} /><text x=${place.x + 10} y=${above + 4} fill=${ink.text}>${fitted(place.label, room)}</text>`;
    });
}

/** Never empty, so that a flat line has somewhere to be. */
function domain(values: number[]): [number, number] {
  const [low = 0, high = 1] = extent(values.filter(Number.isFinite));
  const least = Math.abs(low) * 1e-5 || 1;
  return high - low > least * Number(low !== 0) ? [low, high] : [low - least, high + least];
}

function round(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}
