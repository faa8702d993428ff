// A table of three columns in the triangle of its distributions, with two topics and their segment.
import { sum } from "d3-array";
import { svg } from "lit";
import type { Figure } from "../../figures/figure.ts";
import { type Ink, topicColour } from "../../figures/ink.ts";
import type { Point } from "../../figures/line-chart.ts";
import { outline, placeOf, polygonCorners } from "../../figures/polygon.ts";
import type { Counts } from "../../library/counts.ts";

const [LONGEST_SIDE, MARGIN] = [420, 24];

export function triangleCorners(width: number): Point[] {
  const radius = Math.min(LONGEST_SIDE, width - MARGIN) / Math.sqrt(3);
  return polygonCorners(3, [width / 2, MARGIN + radius], radius);
}

/** `pyGivenX` is where the model puts each row. */
export function triangleFigure(
  counts: Counts,
  { pyGivenZ, pyGivenX }: { pyGivenZ: number[][]; pyGivenX: number[][] },
  width: number,
  ink: Ink,
): Figure {
  const corners = triangleCorners(width);
  const place = (shares: number[]): Point => placeOf(shares, corners);
  const names = corners.map(
    ([x, y], column) =>
      svg`<text x=${x} y=${column === 0 ? y - 10 : y + 22} text-anchor=${["middle", "end", "start"][column] as string} font-size="14" font-weight="600">${counts.columnLabels[column]}</text>`,
  );
  const rows = counts.toArray().map((row, index) => {
    const [x, y] = place(row.map((count) => count / sum(row)));
    const [toX, toY] = place(pyGivenX[index] as number[]);
    // On the side away from the segment.
    const labelY = y < toY ? y - 9 : y + 18;
    return svg`<path d="M${x},${y}L${toX},${toY}" stroke=${ink.muted} stroke-dasharray="3 2" />
      <circle cx=${toX} cy=${toY} r="3.5" fill=${ink.paper} stroke=${ink.text} /><circle cx=${x} cy=${y} r="4" />
      <text x=${x} y=${labelY} text-anchor="middle">${counts.rowLabels[index]}</text>`;
  });
  const ends = pyGivenZ.map(place);
  const topics = ends.map(
    ([x, y], z) => svg`<circle cx=${x} cy=${y} r="9" fill=${topicColour(z)} />
      <text x=${x} y=${y + 4} text-anchor="middle" font-weight="700" fill="#000">${z + 1}</text>`,
  );
  const body = svg`<path d=${outline(corners)} fill="none" stroke=${ink.muted} />
    <path d=${outline(ends)} stroke=${ink.accent} stroke-width="2.5" /><g fill=${ink.text}>${names}${rows}</g>${topics}`;
  return { width, height: Math.max(...corners.map(([, y]) => y)) + MARGIN + 4, body };
}
