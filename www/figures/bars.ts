// Small multiples of labelled horizontal bars.
import { svg } from "lit";
import { probability } from "../messages/format.ts";
import { type Figure, fitted, textWidth } from "./figure.ts";
import type { Ink } from "./ink.ts";

export interface Bar {
  label: string;
  value: number;
  colour: string;
}

export interface Panel {
  title: string;
  bars: Bar[];
  /** The value of a full bar; by default the panel's largest. */
  max?: number;
}

const LONGEST_LABEL = 380;
const [MIN_PANEL, GAP, TITLE, ROW, VALUE] = [190, 24, 22, 19, 40];

export function barPanels(panels: Panel[], width: number, ink: Ink): Figure {
  // Long labels, such as product names, get fewer and wider panels before they are cut.
  const widths = panels.flatMap(({ bars }) => bars.map(({ label }) => textWidth(label) + 7));
  const longest = widths.reduce((a, b) => Math.max(a, b), 0);
  const wanted = Math.min(longest, LONGEST_LABEL, width * 0.55);
  const least = Math.max(MIN_PANEL, wanted + MIN_PANEL * 0.6);
  const across = Math.max(1, Math.min(panels.length, Math.floor((width + GAP) / (least + GAP))));
  const panelWidth = Math.min(Math.max(340, least), (width + GAP) / across - GAP);
  const panelHeight = TITLE + ROW * Math.max(0, ...panels.map(({ bars }) => bars.length)) + GAP / 2;
  const labelWidth = Math.max(panelWidth * 0.4, wanted);
  const body = panels.map(({ title, bars, max }, index) => {
    const full = max ?? Math.max(...bars.map(({ value }) => value));
    const place = [(index % across) * (panelWidth + GAP), Math.floor(index / across) * panelHeight];
    const rows = bars.map(({ label, value, colour }, row) => {
      const length = (value / full || 0) * (panelWidth - labelWidth - VALUE);
      return svg`<g transform="translate(0,${TITLE + row * ROW})">
        <text x=${labelWidth - 6} y="12" text-anchor="end">${fitted(label, labelWidth - 6)}</text>
        <rect x=${labelWidth} y="2" width=${length} height="12" rx="2" fill=${colour} />
        <text x=${labelWidth + length + 5} y="12" fill=${ink.muted}>${probability(value)}</text></g>`;
    });
    return svg`<g transform="translate(${place.join()})" fill=${ink.text}>
      <text y="13" font-weight="600">${fitted(title, panelWidth)}</text>${rows}</g>`;
  });
  const height = Math.ceil(panels.length / across) * panelHeight;
  return { width: across * (panelWidth + GAP) - GAP, height, body: svg`${body}` };
}
