// The two charts of a sweep: the score that chooses K, and the training fit that cannot.
import { nothing, svg } from "lit";
import type { Figure } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";
import { lineChart, type Point, type Scales, type Series } from "../figures/line-chart.ts";
import type { ClassicResult, HeldOutResult } from "../library/select.ts";
import type { Words } from "./sweep-settings.ts";

export type Scored = HeldOutResult | ClassicResult;

export interface SweepChart {
  results: Scored[];
  /** Every K that is planned, so that the axis stays put while points arrive. */
  ks: number[];
  best?: number;
  opened?: number;
  open?: (result: Scored) => void;
  width: number;
  height: number;
  t: Words;
}

export function isHeldOut(result: Scored): result is HeldOutResult {
  return "heldOutPerplexity" in result;
}

export function scoreChart(chart: SweepChart, ink: Ink): Figure {
  const { results, t } = chart;
  const heldOut = results.filter(isHeldOut);
  if (heldOut.length === 0) {
    const criterion = (name: "aic" | "bic", colour: string): Series => ({
      points: (results as ClassicResult[]).map((result) => [result.k, result[name]]),
      label: name.toUpperCase(),
      colour,
      dots: true,
    });
    const series = [criterion("bic", ink.accent), criterion("aic", topicColour(1))];
    return draw(chart, series, t.criteriaAxis, ink);
  }
  const points = heldOut.map(({ k, heldOutPerplexity }): Point => [k, heldOutPerplexity]);
  const bars = heldOut.map(({ k, heldOutPerplexity, noise = 0 }) => ({
    k,
    ends: [heldOutPerplexity - noise, heldOutPerplexity + noise] as const,
  }));
  return draw(chart, [{ points, colour: ink.accent, dots: true }], t.heldOutAxis, ink, bars);
}

export function trainingChart(chart: SweepChart, ink: Ink): Figure {
  const points = chart.results.map(({ k, logLikelihood }): Point => [k, logLikelihood]);
  const series = [{ points, colour: ink.muted, dots: true }];
  return draw({ ...chart, best: undefined }, series, chart.t.trainingAxis, ink);
}

function draw(
  chart: SweepChart,
  series: Series[],
  yLabel: string,
  ink: Ink,
  bars: { k: number; ends: readonly [number, number] }[] = [],
): Figure {
  const { results, ks, best, opened, open, width, height, t } = chart;
  const values = [...series.flatMap(({ points }) => points.map(([, y]) => y))];
  values.push(...bars.flatMap(({ ends }) => ends));
  const [low, high] = [Math.min(...values), Math.max(...values)];
  // Room under the lowest point for its ring.
  const floor = low - (high - low) * 0.06;
  const marked = series[0]?.points.find(([k]) => k === best);

  const overlay = ({ x, y }: Scales): unknown => {
    const bar = ({ k, ends: [from, to] }: (typeof bars)[number]): string =>
      from < to ? `M${x(k) - 3},${y(from)}h6m-3,0V${y(to)}m-3,0h6` : "";
    // Each K takes the clicks up to halfway to its neighbours.
    const target = (result: Scored, index: number): unknown => {
      const edge = (other?: Scored): number | undefined => other && (x(other.k) + x(result.k)) / 2;
      const left = edge(results[index - 1]) ?? x(result.k) - 10;
      const right = edge(results[index + 1]) ?? x(result.k) + 10;
      return svg`<g class="target ${result.k === opened ? "opened" : ""}" @click=${() => open?.(result)}><title>${t.open(result.k)}</title>
        <rect x=${left} y="22" width=${right - left} height=${height - 55} /><path d="M${x(result.k)},22V${height - 33}" /></g>`;
    };
    const side = marked && x(marked[0]) > width - 90 ? -1 : 1;
    const ring =
      marked &&
      svg`<circle cx=${x(marked[0])} cy=${y(marked[1])} r="7" fill="none" stroke=${ink.text} stroke-width="1.5" />
        <text x=${x(marked[0]) + 4 * side} y=${y(marked[1]) + (y(marked[1]) < 50 ? 24 : -14)} text-anchor=${side < 0 ? "end" : "start"} font-weight="600" fill=${ink.text}>K = ${best}</text>`;
    return svg`<path d=${bars.map(bar).join("")} stroke=${ink.accent} fill="none" />${ring}${open ? results.map(target) : nothing}`;
  };
  const cover = { xCover: [(results[0]?.k ?? 1) - 0.5, ...ks], yCover: [floor, high] };
  return lineChart({ width, height, series, xLabel: t.kAxis, yLabel, ...cover, overlay }, ink);
}
