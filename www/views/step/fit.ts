// The view "step-fit": how close the model has come, cell by cell and as a likelihood.
import { range } from "d3-array";
import { html, nothing, svg } from "lit";
import { field } from "../../element/controls.ts";
import { styled } from "../../element/view.ts";
import { type Figure, type NamedFigure, picture } from "../../figures/figure.ts";
import { type Ink, rampColour, textOnRamp } from "../../figures/ink.ts";
import { lineChart, type Point, type Scales } from "../../figures/line-chart.ts";
import { common } from "../../messages/en/common.ts";
import { step } from "../../messages/en/step.ts";
import { amount, fixed } from "../../messages/format.ts";
import { cellButton, heading, moveInTable } from "./cells.ts";
import mathStyles from "./math.css";
import { worked } from "./math.ts";
import styles from "./plots.css";
import { type Frame, RunView } from "./session.ts";
import { halfSteps, type Place } from "./state.ts";
import { at } from "./working.ts";

const [LOG_WIDTH, LOG_LINES] = [340, 100];

/** The three tables of a fit, each with how it writes a number. */
export function fitTables({ observed, now }: Frame) {
  const decimals = Math.max(...observed.flat()) < 20 ? 2 : 1;
  const estimated = (value: number): string => fixed(Number(value.toFixed(decimals)), decimals);
  return [
    ["observed", "n(x,y)", observed, amount],
    ["fitted", "N P(x,y)", now.fitted, estimated],
    ["residual", "n − N P", now.residuals, estimated],
  ] as const;
}

/** A cell's background and text. All three tables share a scale, on which residuals fade away. */
export function fitColours({ observed, now }: Frame, ink: Ink) {
  const most = Math.max(...observed.flat(), ...now.fitted.flat()) || 1;
  return (value: number): [string, string] => {
    const level = value / most;
    if (level < 0) return [`rgba(213,94,0,${Math.min(0.6, -1.5 * level)})`, ink.text];
    return [rampColour(level, ink), textOnRamp(level, ink)];
  };
}

export class FitView extends RunView {
  static override styles = styled(mathStyles, styles);

  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return nothing;
    const t = this.words(step);
    const beside = this.width > 2 * LOG_WIDTH;
    const curve = likelihoodChart(
      frame,
      this.step,
      beside ? this.width - LOG_WIDTH - 32 : this.width,
      300,
      this.ink,
      { ...t, ...this.words(common) },
    );
    const toggle = (event: Event): void => this.set({ bound: field(event).checked });
    return html`<section tabindex="-1" class="stack">
      <div class="row spread"><h2><b>${t.likelihood}</b>: ${t.likelihoodTitle}</h2><div class="row">
        ${frame.run.lowerBounds.length > 0 ? html`<label class="row"><input type="checkbox" .checked=${this.step.bound} @change=${toggle} />${t.showBound}</label>` : nothing}
        ${this.tools()}</div></div>
      <div class="plots">${picture(curve, `${t.likelihood}: ${t.likelihoodTitle}`)}${this.#log(frame)}</div>
      ${this.#tables(frame)}</section>`;
  }

  #tables(frame: Frame): unknown {
    const t = this.words(step);
    const { counts, now, observed, sums, window } = frame;
    const colours = fitColours(frame, this.ink);
    const selected = this.step.selection;
    const selecting = { selected, select: (selection: Place) => this.set({ selection }) };
    const tables = fitTables(frame).map(([name, symbol, values, write]) => {
      const cell = (row: number, x: number, column: number, y: number): unknown => {
        const [background, colour] = colours(at(values, x, y));
        return html`<td .style=${`background:${background};color:${colour}`}>${cellButton({ row, column }, x + y === 0, selecting, write(at(values, x, y)))}</td>`;
      };
      return html`<div class="table"><h2><b>${symbol}</b>: ${t.tables[name]}</h2><table aria-label=${t.tables[name]} @keydown=${moveInTable}>
        <tr><td></td>${window.columns.map((column) => heading(counts.columnLabels[column], "col"))}</tr>
        ${window.rows.map((row, x) => html`<tr>${heading(counts.rowLabels[row], "row")}${window.columns.map((column, y) => cell(row, x, column, y))}</tr>`)}
      </table></div>`;
    });
    const x = window.rows.indexOf(selected?.row as number);
    const y = window.columns.indexOf(selected?.column as number);
    const lines = (fitted: number): unknown[] =>
      [
        { name: "N P(x,y)", terms: [{ factors: [sums.total, at(now.pxy, x, y)] }], value: fitted },
        {
          name: "n(x,y) − N P(x,y)",
          terms: [{ factors: [at(observed, x, y)] }, { factors: [fitted], subtracted: true }],
          value: at(now.residuals, x, y),
        },
      ].map(worked);
    return html`<div class="plots tables">${tables}</div><div class="plots">${x < 0 || y < 0 ? nothing : lines(at(now.fitted, x, y))}</div>`;
  }

  /** The newest first, so that the present iteration is always in sight. */
  #log({ run: { logLikelihoods }, made }: Frame): unknown {
    const t = { ...this.words(step), ...this.words(common) };
    const line = (iteration: number): unknown => {
      const value = at(logLikelihoods, iteration);
      const change = value - at(logLikelihoods, iteration - 1);
      const small = change !== 0 && Math.abs(change) < 1e-4;
      const size = small ? Math.abs(change).toExponential(1) : fixed(Math.abs(change), 4);
      return html`<tr><td>${iteration}</td><td>${fixed(value, 4)}</td><td>${iteration ? (change < 0 ? "−" : "+") + size : ""}</td></tr>`;
    };
    return html`<div class="log" tabindex="0" role="group" aria-label=${t.log}><table>
      <tr><th>${t.iteration}</th><th>${t.logLikelihood}</th><th>${t.change}</th></tr>
      ${range(made, Math.max(-1, made - LOG_LINES), -1).map(line)}</table></div>`;
  }

  override figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    const t = { ...this.words(step), ...this.words(common) };
    const title = `${t.likelihood}: ${t.likelihoodTitle}`;
    return frame
      ? [
          {
            name: "step-likelihood",
            title,
            draw: () => likelihoodChart(frame, this.step, 720, 360, ink, t),
          },
        ]
      : [];
  }
}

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
        <g transform="translate(${width - 14},${height / 2 - 24 + 18 * index})"><text x="-30" y="4" text-anchor="end" fill=${ink.text}>${name}</text>
        <path d="M-24,0H0" stroke=${colour} stroke-width="2" stroke-dasharray=${dashed ? "5 3" : nothing} /></g>`;
    });
  return lineChart(
    {
      width,
      height,
      series: [...lines.map((line) => ({ ...line, colour: `${line.colour}44` })), ...past],
      xLabel: t.iteration,
      xCover: [0, Math.max(1, length)],
      references: [
        { y: references.saturated, label: t.saturated },
        { y: references.oneTopic, label: t.oneTopic },
      ],
      overlay,
    },
    ink,
  );
}
