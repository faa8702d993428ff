// A figure as a file that stands alone: with its title, its paper and no stylesheet.
import { html, render } from "lit";
import { FONT_SIZE, type NamedFigure, textWidth } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";

const [MARGIN, TITLE_SIZE, TITLE_HEIGHT] = [20, 16, 34];
/** Programs other than browsers fall back poorly, so fonts for Japanese and Chinese are named. */
const FONTS = {
  latin: "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans'",
  ja: "'Hiragino Sans', 'Yu Gothic', Meiryo, 'Noto Sans CJK JP'",
  zh: "'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC'",
};
/** What iOS allows a canvas, and the longest side that every browser does. */
const [MOST_PIXELS, LONGEST_SIDE] = [4096 * 4096, 16_384];
/** XML has no way to write these. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export interface Standalone {
  svg: Blob;
  width: number;
  height: number;
}

export function standalone({ title, draw }: NamedFigure, ink: Ink, language: string): Standalone {
  const figure = draw();
  const width = Math.ceil(Math.max(figure.width, textWidth(title, TITLE_SIZE)) + 2 * MARGIN);
  const height = Math.ceil(figure.height + TITLE_HEIGHT + 2 * MARGIN);
  const holder = document.createElement("div");
  render(
    html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" font-size=${FONT_SIZE} fill=${ink.text}>
      <title>${title}</title><rect width=${width} height=${height} fill=${ink.paper} />
      <text x=${MARGIN} y=${MARGIN + TITLE_SIZE} font-size=${TITLE_SIZE}>${title}</text>
      <g transform="translate(${MARGIN},${MARGIN + TITLE_HEIGHT})">${figure.body}</g></svg>`,
    holder,
  );
  const root = holder.querySelector("svg") as SVGSVGElement;
  // Han characters have other shapes in Japanese, which kana give away.
  const isJapanese = /[ぁ-ヺ]/.test(root.textContent) || language === "ja";
  const han = isJapanese ? [FONTS.ja, FONTS.zh] : [FONTS.zh, FONTS.ja];
  root.setAttribute("font-family", [FONTS.latin, ...han, "sans-serif"].join(", "));
  // The comments are Lit's markers. A label's own "<" is escaped by then.
  const xml = new XMLSerializer().serializeToString(root).replace(/<!--.*?-->/g, "");
  const parts = ['<?xml version="1.0" encoding="UTF-8"?>\n', xml.replace(NOT_XML, "\ufffd")];
  return { svg: new Blob(parts, { type: "image/svg+xml" }), width, height };
}

/** At twice the size, for sharp screens and print, or as near to that as a canvas allows. */
export async function pngOf({ svg, width, height }: Standalone): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(
    2,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
