// The log-likelihood of a stepped run between its two reference lines, and EM's lower bound.
import { range } from "d3-array";
import { nothing, svg } from "lit";
import type { Figure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { lineChart, type Point, type Scales } from "../figures/line-chart.ts";
import type { common, step } from "../messages/en/core.ts";
import { at, type Frame } from "./frame.ts";
import { halfSteps } from "./state.ts";

/** The run so far, and faintly the rest of the timeline. With the bound it goes by half-steps: an
 * E-step lifts the bound to the likelihood, which stands still, and an M-step raises both. */
export function likelihoodChart(
  frame: Frame,
  { length, bound }: { length: number; bound: boolean },
  width: number,
  height: number,
  ink: Ink,
  t: typeof step.english & typeof common.english,
): Figure {
  const { logLikelihoods, lowerBounds, references, iterations } = frame.run;
  const bounded = bound && lowerBounds.length > 0;
  const times = range(0, Math.min(length, iterations) + 0.5, bounded ? 0.5 : 1);
  const likelihood = times.map((time): Point => [time, at(logLikelihoods, Math.floor(time))]);
  const lower = likelihood
    .slice(1)
    .map(([time, value]): Point => [time, time % 1 ? value : at(lowerBounds, time - 1)]);
  const lines = [{ points: likelihood, colour: ink.accent, name: t.logLikelihood, dashed: false }];
  if (bounded) lines.push({ points: lower, colour: "#d55e00", name: t.bound, dashed: true });
  const past = lines.map((line) => ({
    ...line,
    points: line.points.filter(([time]) => time <= halfSteps(frame) / 2),
  }));
  const overlay = ({ x, y }: Scales): unknown =>
    past.map(({ points, colour, name, dashed }, index) => {
      const head = points.at(-1);
      return svg`${head && svg`<circle cx=${x(head[0])} cy=${y(head[1])} r=${4.5 - 1.5 * index} fill=${colour} />`}
        <g display=${bounded ? nothing : "none"} transform="translate(${width - 14},${height / 2 - 24 + 18 * index})"><text x="-30" y="4" text-anchor="end" fill=${ink.text}>${name}</text>
        <path d="M-24,0H0" stroke=${colour} stroke-width="2" stroke-dasharray=${dashed ? "5 3" : nothing} /></g>`;
    });
  return lineChart(
    {
      width,
      height,
      series: [...lines.map((line) => ({ ...line, colour: `${line.colour}44` })), ...past],
      xLabel: t.iteration,
      xCover: [0, Math.max(1, length)],
      // Room for the upper line's label, clear of a curve that comes close to it.
      yCover: [references.saturated + 0.12 * (references.saturated - at(logLikelihoods, 0))],
      references: [
        { y: references.saturated, label: t.saturated },
        { y: references.oneTopic, label: t.oneTopic },
      ],
      overlay,
    },
    ink,
  );
}
