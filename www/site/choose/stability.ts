// Which of the model's topics come back from other seeds, beside how well those runs fit.

import { html, nothing, svg } from "lit";
import { menu, numberOptions, swatch } from "../../element/controls.ts";
import { registerView, styled } from "../../element/view.ts";
import { barPanels } from "../../figures/bars.ts";
import { type Figure, type NamedFigure, picture } from "../../figures/figure.ts";
import { type Ink, topicColour } from "../../figures/ink.ts";
import { lineChart, type Point, type Scales } from "../../figures/line-chart.ts";
import type { Model } from "../../library/model.ts";
import { checkStability, type Rerun, type Stability } from "../../library/select.ts";
import { choose } from "../../messages/en/choose.ts";
import { common } from "../../messages/en/core.ts";
import type { NamedTable, Row } from "../files/table.ts";
import { leadingLabels } from "../topics/leading-labels.ts";
import styles from "./choose.css";
import { type Work, WorkingView } from "./working-view.ts";

declare module "../../element/state.ts" {
  interface State {
    stability?: { runs?: number };
  }
}

type Checked = Stability & { model: Model };

const RUNS = [4, 8, 16, 32];
/** Non-zero cells times K times runs, up to which the check takes a second or two. */
const CHEAP = 1e7;
const CHART_WIDTH = 300;
const SIDE_BY_SIDE = 732;

class StabilityView extends WorkingView<Checked, Rerun[]> {
  static override styles = styled(styles);

  get #runs(): number {
    return this.lab.state.stability?.runs ?? 8;
  }

  protected work(): Work<Checked, Rerun[]> | undefined {
    const { result, current, state } = this.lab;
    if (!result || !current) return;
    const { model, data } = result;
    const { restarts, maxIterations, tolerance, absoluteTolerance } = state.settings;
    const options = { runs: this.#runs, restarts, maxIterations, tolerance, absoluteTolerance };
    return {
      inputs: [model, options.runs],
      cheap: data.counts.sparse.values.length * model.k * options.runs <= CHEAP,
      run: async (job) => ({
        model,
        ...(await checkStability(model, data.counts, { ...options, ...job })),
      }),
    };
  }

  protected draw(): unknown {
    const t = this.words(choose);
    const [runs, done] = [this.#runs, this.progress?.length ?? 0];
    const setRuns = (runs: number): void => this.lab.update({ stability: { runs } });
    return html`<div class="stack"><div class="row spread">
        <h2><b>${t.stability}</b>: ${t.stabilityTitle(this.lab.state.settings.k)}</h2>
        <label class="row small muted">${t.otherSeeds}${menu(t.otherSeeds, numberOptions(RUNS, runs), runs, setRuns)}</label></div>
      ${this.status(t.runStability, t.refitted(done, runs), done / runs)}
      ${this.result ? this.#findings(this.result) : nothing}</div>`;
  }

  #findings(checked: Checked): unknown {
    const t = this.words(choose);
    const { model, runs, topics, threshold } = checked;
    const always = topics.filter(({ returns }) => returns === runs.length).length;
    const mostly = topics.filter(({ returns }) => returns > runs.length / 2).length - always;
    const place = (similarity = 0): string => `left:${100 * Math.max(0, similarity)}%`;
    const row = ({ returns }: Stability["topics"][number], topic: number): unknown => {
      const words = leadingLabels(model, topic);
      const similarities = runs.map((run) => run.similarities[topic] ?? 0);
      const dot = (similarity: number): unknown =>
        html`<i .style=${`${place(similarity)};background:${topicColour(topic)}`}></i>`;
      const spoken = similarities.map((similarity) => similarity.toFixed(2)).join(", ");
      return html`<tr><th scope="row" class="words"><div>${swatch(topic)} ${this.lab.topicName(topic)} <span class="muted">${words}</span></div></th>
        <td class="similarity"><div class="strip" role="img" aria-label=${spoken} title=${spoken}><hr .style=${place(threshold)} />${similarities.map(dot)}</div></td>
        <td class=${returns === runs.length ? "" : "muted"}>${t.outOf(returns, runs.length)}</td></tr>`;
    };
    const width = this.width < SIDE_BY_SIDE ? this.width : CHART_WIDTH;
    return html`<p class="status">${t.stabilityResult(always, mostly, topics.length, runs.length)}</p>
      <div class="pair"><div class="scroll grow" tabindex="0" role="group" aria-label=${t.stability}><table class="small">
        <thead><tr><th scope="col" class="words">${t.topic}</th>
          <th scope="col" class="similarity"><span class="scale"><span>0</span>${t.similarity}<span>1</span></span></th><th scope="col">${t.returns}</th></tr></thead>
        <tbody>${topics.map(row)}</tbody></table></div>
        ${picture(this.#likelihoods(checked, width, 190, this.ink), t.runsAxis)}</div>
      <p class="muted small">${t.stabilityNote(threshold)}</p>`;
  }

  #likelihoods({ model, runs }: Checked, width: number, height: number, ink: Ink): Figure {
    const t = this.words(choose);
    const points = runs.map(({ logLikelihood }, index): Point => [index + 1, logLikelihood]);
    const overlay = ({ x, y }: Scales): unknown =>
      points.map(([run, at]) => svg`<circle cx=${x(run)} cy=${y(at)} r="4" fill=${ink.accent} />`);
    const levels = [model, ...runs].map(({ logLikelihood }) => logLikelihood);
    const [low, high] = [Math.min(...levels), Math.max(...levels)];
    // Runs that agree but for rounding should not look spread out.
    const margin = Math.max((high - low) * 0.15, Math.abs(low) * 1e-4);
    const cover = { xCover: [0.5, runs.length + 0.5], yCover: [low - margin, high + margin] };
    const references = [{ y: model.logLikelihood, label: t.thisModel }];
    const labels = { xLabel: t.run, yLabel: t.runsAxis };
    return lineChart({ width, height, series: [], ...labels, ...cover, references, overlay }, ink);
  }

  figures(ink: Ink): NamedFigure[] {
    const checked = this.result;
    if (!checked) return [];
    const t = this.words(choose);
    const bars = checked.topics.map(({ meanSimilarity }, topic) => ({
      label: this.lab.topicName(topic),
      value: Math.max(0, meanSimilarity),
      colour: topicColour(topic),
    }));
    const similarities = () => barPanels([{ title: t.meanSimilarity, bars, max: 1 }], 640, ink);
    const likelihoods = () => this.#likelihoods(checked, 640, 340, ink);
    return [
      { name: "stability", title: t.stability, draw: similarities },
      { name: "stability-runs", title: t.runsAxis, draw: likelihoods },
    ];
  }

  tables(): NamedTable[] {
    if (!this.result) return [];
    const { runs, topics } = this.result;
    const t = this.words(choose);
    const names = topics.map((_, topic) => this.lab.topicName(topic));
    const rows = (): Row[] => [
      [t.seed, this.words(common).logLikelihood, ...names],
      ...runs.map(({ seed, logLikelihood, similarities }) => [
        seed,
        logLikelihood,
        ...similarities,
      ]),
    ];
    return [{ name: "stability", title: `${t.stability}: ${t.similarity}`, rows }];
  }
}

registerView("stability", StabilityView);
