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
/** In elements. */
const LAYER = 1500;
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
  const scale = Math.min(
    2,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const root = new DOMParser().parseFromString(await svg.text(), "image/svg+xml").documentElement;
  for (const layer of layersOf(root)) {
    const image = new Image();
    const xml = new XMLSerializer().serializeToString(layer);
    image.src = URL.createObjectURL(new Blob([xml], { type: svg.type }));
    await image.decode().finally(() => URL.revokeObjectURL(image.src));
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    // Reading makes the canvas paint now, and not everything at the end.
    context?.getImageData(0, 0, 1, 1);
  }
  return canvas.convertToBlob();
}

/** Copies of `element` that share out what is in it, in order. Each is quick to paint. */
function* layersOf(element: Element): Generator<Node> {
  const sizeOf = (part: Element): number => 1 + part.getElementsByTagName("*").length;
  let [layer, size] = [element.cloneNode(), 0];
  for (const child of element.children) {
    const parts = sizeOf(child) > LAYER ? layersOf(child) : [child.cloneNode(true)];
    for (const part of parts) {
      layer.appendChild(part);
      size += sizeOf(part as Element);
      if (size < LAYER / 2) continue;
      yield layer;
      [layer, size] = [element.cloneNode(), 0];
    }
  }
  yield layer;
}
