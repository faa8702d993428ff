// The log-likelihood curve, live while a fit runs, and why the fit stopped.

import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { type Figure, type NamedFigure, picture } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { lineChart, type Point } from "../figures/line-chart.ts";
import { common, results } from "../messages/en/core.ts";
import { amount } from "../messages/format.ts";
import type { Change } from "../state/lab.ts";
import styles from "./likelihood.css";

const SIDE_BY_SIDE = 620;

function likelihoodCurve(
  points: Point[],
  xLabel: string,
  [width, height]: [number, number],
  ink: Ink,
): Figure {
  return lineChart(
    { width, height, series: [{ points, colour: ink.accent }], xLabel, xCover: [0, 1] },
    ink,
  );
}

class LikelihoodView extends View {
  static override styles = styled(styles);
  protected override follows: Change[] = ["state", "outcome", "progress"];

  protected draw(): unknown {
    const { lab } = this;
    const model = lab.result?.model;
    if (!model) return nothing;
    const t = this.messages(results);
    const width = this.width < SIDE_BY_SIDE ? this.width : Math.floor(this.width / 2) - 6;
    const isSmoothed = model.approach?.code === "smoothed";
    // Going on from a start would drop the smoothing.
    const unfinished =
      lab.current && !isSmoothed && (model.stop === "levelled" || model.stop === "limit");
    const goOn = (): void => lab.update({ continuations: lab.work.continuations + 1 });
    const title = html`<b>${t.likelihood}</b>: ${t.likelihoodTitle}`;
    const body = html`<div class="row spread"><div class="stack">
        ${lab.fillsPage ? nothing : html`<h2>${title}</h2>`}
        <p role="status">${t.stops[model.stop](model.iterations)} <span class="muted">${t.reasons[model.stop]}</span>
          ${unfinished ? html`<button class="link" @click=${goOn}>${t.continue}</button>` : nothing}</p>
        <dl><div><dt>${t.likelihood}</dt><dd>${amount(model.logLikelihood)}</dd></div>
          <div><dt>${t.perplexity}</dt><dd>${amount(model.perplexity)}</dd></div>
          <div><dt>${t.seed}</dt><dd>${model.seed}${model.restarts > 1 ? html` <span class="muted small">${(isSmoothed ? t.agreedBy : t.bestOf)(model.restarts)}</span>` : nothing}</dd></div></dl>
        ${model.beta < 1 ? html`<p class="muted small">${t.tempered(model.beta)}</p>` : nothing}
        ${isSmoothed ? html`<p class="muted small">${t.smoothed}</p>` : nothing}
      </div>${picture(likelihoodCurve(this.#points(), this.messages(common).iteration, [width, 132], this.ink), `${t.likelihood}: ${t.likelihoodTitle}`)}</div>`;
    // On the site it waits behind its title, unless the fit was cut short. An embed's author has asked for it.
    const toggled = ({ newState }: ToggleEvent): unknown =>
      this.toggleAttribute("open", newState === "open");
    return lab.fillsPage
      ? html`<details ?open=${model.stop === "limit"} @toggle=${toggled}><summary>${title}</summary>${body}</details>`
      : body;
  }

  override figures(ink: Ink): NamedFigure[] {
    const t = this.messages(results, common);
    if (!this.lab.result) return [];
    const points = [...this.lab.result.model.logLikelihoods.entries()];
    const draw = (): Figure => likelihoodCurve(points, t.iteration, [640, 320], ink);
    return [{ name: "log-likelihood", title: `${t.likelihood}: ${t.likelihoodTitle}`, draw }];
  }

  #points(): Point[] {
    const { activity, result } = this.lab;
    const trail = activity?.kind === "fitting" ? activity.trail : [];
    const live = trail.filter(({ start }) => start === trail.at(-1)?.start);
    if (live.length > 2)
      return live.map(({ iteration, logLikelihood }) => [iteration, logLikelihood]);
    return [...(result?.model.logLikelihoods.entries() ?? [])];
  }
}

registerView("likelihood", LikelihoodView);
