import { nothing, svg } from "lit";
import type { Figure } from "../figures/figure.ts";
import { abridged } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";

/** A small upright bar chart for each row, on a scale from 0 to 1. */
export function mixBars(theta: number[][], labels: string[], width: number, ink: Ink): Figure {
  const [height, tall] = [120, 62];
  const k = theta[0]?.length ?? 1;
  const across = Math.max(1, Math.floor(width / Math.min(250, Math.max(108, 4 * k))));
  const room = width / across - 18;
  const pitch = room / k;
  const panels = theta.map((shares, index) => {
    const bars = shares.map(
      (
        share,
        z,
      ) => svg`<rect x=${(z + 0.08) * pitch} y=${-tall * share} width=${0.84 * pitch} height=${tall * share} fill=${topicColour(z)} />
        ${pitch > 26 || share > 0.5 ? svg`<text x=${Math.max(13, (z + 0.5) * pitch)} y=${-tall * share - 3} fill=${ink.muted}>${share.toFixed(2)}</text>` : nothing}
        ${pitch > 11 || share > 0.2 ? svg`<text x=${(z + 0.5) * pitch} y="12" font-size="10" fill=${ink.muted}>${z + 1}</text>` : nothing}`,
    );
    return svg`<g transform="translate(${(index % across) * (room + 18)},${Math.floor(index / across) * height + tall + 16})" text-anchor="middle">
      ${bars}<path d="M0,0.5H${room}" stroke=${ink.muted} /><text x=${room / 2} y="28" fill=${ink.text}>${abridged(labels[index] as string, room)}</text></g>`;
  });
  return { width, height: Math.ceil(theta.length / across) * height, body: svg`${panels}` };
}
