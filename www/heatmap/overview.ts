// The whole of a large table at a glance, with a pixel for a block of cells.
import { range } from "d3-array";
import { type Ink, rampChannels } from "../figures/ink.ts";
import type { HeatTable } from "./table.ts";

export const OVERVIEW_WIDTH = 120;
/** Each pixel row shows the mean of up to this many evenly spaced items, which bounds the work. */
const SAMPLES = 4;
const SHADES = 32;

export function paintOverview(
  canvas: HTMLCanvasElement,
  table: HeatTable,
  height: number,
  ink: Ink,
): void {
  const items = table.labels.length;
  const image = new ImageData(Math.min(table.topics, OVERVIEW_WIDTH), Math.min(items, height));
  const ramps = range(image.width).map((x) => {
    const topic = Math.ceil((x * table.topics) / image.width);
    return range(SHADES + 1).map((shade) => [...rampChannels(shade / SHADES, ink, topic), 255]);
  });
  const samples = Math.min(SAMPLES, Math.ceil(items / image.height));
  for (let y = 0; y < image.height; y++) {
    // Topics that share a pixel add up, so that a strong one still shows.
    const sums = new Float64Array(image.width);
    for (let sample = 0; sample < samples; sample++) {
      const item = table.item(Math.floor(((y + sample / samples) * items) / image.height));
      for (let topic = 0; topic < table.topics; topic++) {
        const x = Math.floor((topic * image.width) / table.topics);
        sums[x] = (sums[x] as number) + table.value(item, topic) / samples;
      }
    }
    sums.forEach((sum, x) => {
      const colour = ramps[x]?.[Math.round(SHADES * Math.min(1, table.level(sum)))] ?? [];
      image.data.set(colour, 4 * (y * image.width + x));
    });
  }
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
