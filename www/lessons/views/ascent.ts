// The view "ascent": the likelihood along one parameter, and the bound that touches it at each E-step.
import { extent } from "d3-array";
import { nothing, svg } from "lit";
import { registerView } from "../../element/view.ts";
import { type Figure, picture } from "../../figures/figure.ts";
import { lineChart, type Point, type Scales } from "../../figures/line-chart.ts";
import { type Ascent, traceAscent } from "../../library/lessons.ts";
import { common, step } from "../../messages/en/core.ts";
import { fixed } from "../../messages/format.ts";
import { Task } from "../../state/task.ts";
import { at } from "../../step/frame.ts";
import { PlayedView } from "./played.ts";

const BOUND_COLOUR = "#d55e00";

class AscentView extends PlayedView {
  readonly traced = new Task<Ascent>(this);

  protected draw(): unknown {
    const { data } = this.lab;
    const { typed, iteration, phase } = this.step;
    if (!data || !typed || !("pzGivenX" in typed)) return nothing;
    const [row = []] = data.counts.toArray();
    const course = { start: at(typed.pzGivenX, 0, 0), iterations: iteration };
    this.traced.want(
      [data, typed],
      (job) => traceAscent(row, typed.pyGivenZ, course, job),
      iteration,
    );
    const ascent = this.traced.value;
    if (!ascent) return nothing;
    // An E-step draws the bound, and only the M-step moves.
    const reached = ascent.visited.slice(0, Math.max(1, iteration + Number(phase === "m")));
    const [share, logLikelihood] = reached.at(-1) as Point;
    const t = this.messages(step);
    const chart = this.#chart(ascent, reached, phase === "m" ? ascent.top : undefined);
    return this.played(
      logLikelihood,
      picture(chart, `${t.likelihood}, ${t.bound}: θ = ${fixed(share)}`),
    );
  }

  #chart({ likelihood, bounds }: Ascent, reached: Point[], top?: Point): Figure {
    const { ink, width } = this;
    const t = this.messages(step, common);
    const [low = 0, high = 0] = extent(likelihood, ([, height]) => height);
    const floor = low - 0.15 * (high - low);
    const series = bounds.map((points, age) => ({
      points: points.filter(([, height]) => height >= floor),
      colour: age === 0 ? BOUND_COLOUR : `${BOUND_COLOUR}44`,
      dashed: true,
    }));
    const [share, height] = reached.at(-1) as Point;
    const overlay = ({ x, y }: Scales): unknown => svg`
      <path d="M${x(share)},${y(height)}V${y(floor)}" stroke=${ink.muted} />
      ${top && svg`<circle cx=${x(top[0])} cy=${y(top[1])} r="3.5" fill=${BOUND_COLOUR} />`}
      ${reached.map((point) => svg`<circle cx=${x(point[0])} cy=${y(point[1])} r=${point[0] === share ? 5 : 2.5} fill=${ink.accent} />`)}
      <text x=${x(share) + 5} y=${y(floor) - 5} fill=${ink.text}>θ = ${fixed(share)}</text>
      <g transform="translate(${x(0) + 4},18)" fill=${ink.text}><path d="M0,0h22" stroke=${ink.accent} stroke-width="2" /><text x="28" y="4">${t.logLikelihood}</text>
        <path d="M0,17h22" stroke=${BOUND_COLOUR} stroke-width="2" stroke-dasharray="5 3" /><text x="28" y="21">${t.bound}</text></g>`;
    return lineChart(
      {
        width,
        height: 320,
        series: [{ points: likelihood, colour: ink.accent }, ...series],
        xLabel: this.notated("θ = P(z₁|x)"),
        fractionalX: true,
        xCover: [0, 1],
        yCover: [floor, high + 0.15 * (high - low)],
        overlay,
      },
      ink,
    );
  }
}

registerView("ascent", AscentView);
