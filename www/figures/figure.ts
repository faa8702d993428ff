// A figure is a pure function from plain data to SVG, so the page and an export draw the same thing.
import { html, type SVGTemplateResult, type TemplateResult } from "lit";

export interface Figure {
  width: number;
  height: number;
  body: SVGTemplateResult;
}

export interface NamedFigure {
  /** For the file: lower case, with hyphens. */
  name: string;
  title: string;
  draw(): Figure;
  /** For a figure that scrolls: as much of it as its view shows at once. */
  drawInView?(): Figure;
  /** Whether it shows no row by its label. */
  namesNoRow?: boolean;
}

export const FONT_SIZE = 12;

/** A figure in the page. `label` says what it shows to someone who cannot see it. */
export function picture({ width, height, body }: Figure, label: string): TemplateResult {
  return html`<svg role="img" aria-label=${label} width=${width} height=${height} font-size=${FONT_SIZE}>${body}</svg>`;
}

/** An estimate, since an export is opened with other fonts than the page's. */
export function textWidth(text: string, size = FONT_SIZE): number {
  let ems = 0;
  for (const letter of text) ems += letterWidth(letter);
  return ems * size;
}

/** `text`, cut with an ellipsis if it is wider than `width`. */
export function fitted(text: string, width: number, size = FONT_SIZE): string {
  if (textWidth(text.slice(0, 400), size) <= width) return text;
  let [kept, ems] = ["", 0.9];
  for (const letter of text) {
    ems += letterWidth(letter);
    if (ems * size > width) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** Cuts a long label in the middle, since rows often differ only in a number at the end. */
export function abridged(label: string, width: number, size = FONT_SIZE): string {
  if (textWidth(label.slice(0, 99), size) <= width) return label;
  const end = /\d{0,4}$/.exec(label.slice(-4))?.[0] ?? "";
  return fitted(label, width - textWidth(end, size), size) + end;
}

function letterWidth(letter: string): number {
  if (letter > "\u2e7f" || "mwMW%".includes(letter)) return 1;
  if (" .,:'|iljtfr()".includes(letter)) return 0.36;
  return letter >= "A" && letter <= "Z" ? 0.72 : 0.62;
}
