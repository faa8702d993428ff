// A figure as a picture, for hosts that allow nothing else.
import { type Standalone, standalone } from "../export/figure-files.ts";
import type { NamedFigure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { fileName } from "./embed-code.ts";

export interface Picture extends Standalone {
  title: string;
  file: string;
  /** Shows it in the dialog. */
  url: string;
}

export async function pictureOf(figure: NamedFigure, ink: Ink, language: string): Promise<Picture> {
  const drawn = standalone({ ...figure, draw: figure.drawInView ?? figure.draw }, ink, language);
  const svg = await drawn.svg.text();
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return { ...drawn, title: figure.title, file: fileName(figure.name, svg, "png"), url };
}
