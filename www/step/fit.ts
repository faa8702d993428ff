// The view "step-fit": the likelihood, the log of the iterations, and the fit cell by cell.

import { range } from "d3-array";
import { html, nothing } from "lit";
import { checkbox } from "../element/controls.ts";
import { styled } from "../element/view.ts";
import { type NamedFigure, picture } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { saveCsv } from "../files/download.ts";
import type { NamedTable } from "../files/table.ts";
import { common, step } from "../messages/en/core.ts";
import { fixed } from "../messages/format.ts";
import { cellButton, heading, moveInTable } from "./cells.ts";
import { fitColours, fitFigure, fitTables } from "./figures.ts";
import styles from "./fit.css";
import { at, type Frame } from "./frame.ts";
import { likelihoodChart } from "./likelihood-chart.ts";
import mathStyles from "./math.css";
import { worked } from "./math.ts";
import plotStyles from "./plots.css";
import { RunView } from "./run-view.ts";
import type { Place } from "./state.ts";

const [LOG_WIDTH, LOG_LINES] = [340, 100];

export class FitView extends RunView {
  static override styles = styled(mathStyles, plotStyles, styles);

  protected draw(): unknown {
    const { frame, width } = this;
    if (!frame) return this.runProblems();
    const t = this.messages(step, common);
    const bound = checkbox(t.showBound, this.step.bound, (bound) => this.set({ bound }));
    const download = (): unknown => this.tables().map((table) => saveCsv(this, table));
    const room = width > 2 * LOG_WIDTH ? width - LOG_WIDTH - 32 : width;
    return html`<section tabindex="-1" class="stack">
      <div class="row spread"><h2><b>${t.likelihood}</b>: ${t.likelihoodTitle}</h2>
        <div class="row">${frame.run.lowerBounds.length > 0 ? bound : nothing}<button class="link" @click=${download}>${t.downloadLog}</button></div></div>
      <div class="plots">${picture(likelihoodChart(frame, this.step, room, 300, this.ink, t), t.likelihood)}${this.#log(frame)}</div>
      ${this.#tables(frame)}</section>`;
  }

  #tables(frame: Frame): unknown {
    const t = this.messages(step);
    const { counts, now, observed, sums, window } = frame;
    const colours = fitColours(frame, this.ink);
    const selected = this.step.selection;
    const x = window.rows.indexOf(selected?.row as number);
    const y = window.columns.indexOf(selected?.column as number);
    const stop = { row: window.rows[Math.max(0, x)], column: window.columns[Math.max(0, y)] };
    const selecting = { selected, stop, select: (selection: Place) => this.set({ selection }) };
    const tables = fitTables(frame).map(([name, symbol, values, write]) => {
      const cell = (row: number, x: number, column: number, y: number): unknown => {
        const [background, colour] = colours(at(values, x, y));
        return html`<td .style=${`background:${background};color:${colour}`}>${cellButton({ row, column }, selecting, write(at(values, x, y)))}</td>`;
      };
      return html`<div class="table"><h2><b>${this.notated(symbol)}</b>: ${t.tables[name]}</h2><table aria-label=${t.tables[name]} @keydown=${moveInTable}>
        <tr><td></td>${window.columns.map((column) => heading(counts.columnLabels[column], "col"))}</tr>
        ${window.rows.map((row, x) => html`<tr>${heading(counts.rowLabels[row], "row")}${window.columns.map((column, y) => cell(row, x, column, y))}</tr>`)}
      </table></div>`;
    });
    const lines = (fitted: number): unknown[] =>
      worked(
        [
          {
            name: "N P(x,y)",
            terms: [{ factors: [sums.total, at(now.pxy, x, y)] }],
            value: fitted,
          },
          {
            name: "n(x,y) − N P(x,y)",
            terms: [{ factors: [at(observed, x, y)] }, { factors: [fitted], subtracted: true }],
            value: at(now.residuals, x, y),
          },
        ],
        this.notation,
      );
    return html`<div><div class="plots tables">${tables}</div>
      ${x < 0 || y < 0 ? nothing : html`<div class="plots working">${lines(at(now.fitted, x, y))}</div>`}</div>`;
  }

  /** The newest first, so that the present iteration is always in sight. */
  #log({ run: { logLikelihoods }, made }: Frame): unknown {
    const t = this.messages(step, common);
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

  override tables(): NamedTable[] {
    const { frame } = this;
    if (!frame) return [];
    const { logLikelihoods, lowerBounds } = frame.run;
    const t = this.messages(step, common);
    const line = (value: number, iteration: number) => [
      iteration,
      value,
      iteration > 0 ? value - at(logLikelihoods, iteration - 1) : "",
      lowerBounds[iteration - 1] ?? "",
    ];
    const rows = () => [
      [t.iteration, t.logLikelihood, t.change, t.bound],
      ...logLikelihoods.slice(0, this.step.length + 1).map(line),
    ];
    return [{ name: "step-log", title: t.log, rows }];
  }

  override figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    if (!frame) return [];
    const t = this.messages(step, common);
    const curve = () => likelihoodChart(frame, this.step, 720, 360, ink, t);
    return [
      { name: "step-likelihood", title: `${t.likelihood}: ${t.likelihoodTitle}`, draw: curve },
      {
        name: "step-fit",
        title: t.fitTitle,
        draw: () => fitFigure(frame, t.tables, this.notation, ink),
      },
    ];
  }
}
