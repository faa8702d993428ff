// Which of the model's topics come back from other seeds, beside how well those runs fit.

import { html, nothing, svg } from "lit";
import { menu, numberOptions, swatch } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { barPanels } from "../figures/bars.ts";
import { type Figure, type NamedFigure, picture } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";
import { lineChart, type Point, type Scales } from "../figures/line-chart.ts";
import type { NamedTable, Row } from "../files/table.ts";
import type { Model } from "../library/model.ts";
import { checkStability, type Rerun, type Stability } from "../library/select.ts";
import { choose } from "../messages/en/choose.ts";
import { common } from "../messages/en/core.ts";
import { type Plan, Task } from "../state/task.ts";
import { leadingLabels } from "../topics/leading-labels.ts";
import styles from "./choose.css";
import { startButton } from "./long-task.ts";

type Checked = Stability & { model: Model };

const RUNS = [4, 8, 16, 32];
/** Non-zero cells times K times runs, up to which the check takes a second or two. */
const CHEAP = 1e7;
const CHART_WIDTH = 300;
const SIDE_BY_SIDE = 732;

class StabilityView extends View {
  static override styles = styled(styles);
  readonly task = new Task<Checked, Rerun[]>(this, () => this.#plan());

  get #runs(): number {
    return this.lab.work.stability.runs;
  }

  #plan(): Plan<Checked, Rerun[]> | undefined {
    const { result, current } = this.lab;
    if (!result || !current) return;
    const { model, data } = result;
    const options = { runs: this.#runs };
    return {
      inputs: [model, options.runs],
      cheap: data.counts.sparse.values.length * model.k * options.runs <= CHEAP,
      run: async (job, onProgress) => ({
        model,
        ...(await checkStability(model, data.counts, { ...options, ...job, onProgress })),
      }),
    };
  }

  protected draw(): unknown {
    const t = this.messages(choose);
    const [runs, done] = [this.#runs, this.task.progress?.length ?? 0];
    const setRuns = (runs: number): void => this.lab.update({ stability: { runs } });
    return html`<div class="stack"><div class="row spread">
        <h2><b>${t.stability}</b>: ${t.stabilityTitle(this.lab.work.settings.k)}</h2>
        <label class="row small muted">${t.otherSeeds}${menu(t.otherSeeds, numberOptions(RUNS, runs), runs, setRuns)}</label></div>
      ${this.status(this.task, { text: t.refitted(done, runs), fraction: done / runs })}${startButton(this.task, t.runStability)}
      ${this.task.value ? this.#findings(this.task.value) : nothing}</div>`;
  }

  #findings(checked: Checked): unknown {
    const t = this.messages(choose);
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
      return html`<tr><th scope="row" class="words"><div>${swatch(topic)} ${topic + 1} ${this.lab.givenName(topic)} <span class="muted">${words}</span></div></th>
        <td class="similarity"><div class="strip" role="img" aria-label=${spoken} title=${spoken}><hr .style=${place(threshold)} />${similarities.map(dot)}</div></td>
        <td class=${returns === runs.length ? "" : "muted"}>${t.outOf(returns, runs.length)}</td></tr>`;
    };
    const width = this.width < SIDE_BY_SIDE ? this.width : CHART_WIDTH;
    return html`<p class="status">${t.stabilityResult(always, mostly, topics.length, runs.length)}</p>
      ${model.notices.map((notice) => html`<p class="notice small">${this.explain(notice)}</p>`)}
      <div class="pair"><div class="scroll grow" tabindex="0" role="group" aria-label=${t.stability}><table class="small">
        <thead><tr><th scope="col" class="words">${t.topic}</th>
          <th scope="col" class="similarity"><span class="scale"><span>0</span>${t.similarity}<span>1</span></span></th><th scope="col">${t.returns}</th></tr></thead>
        <tbody>${topics.map(row)}</tbody></table></div>
        ${picture(this.#likelihoods(checked, width, 190, this.ink), t.runsAxis)}</div>
      <p class="muted small">${t.stabilityNote(threshold)}</p>`;
  }

  #likelihoods({ model, runs }: Checked, width: number, height: number, ink: Ink): Figure {
    const t = this.messages(choose);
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

  override figures(ink: Ink): NamedFigure[] {
    const checked = this.task.value;
    if (!checked) return [];
    const t = this.messages(choose);
    const bars = checked.topics.map(({ meanSimilarity }, topic) => ({
      label: this.lab.topicLabel(topic),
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

  override tables(): NamedTable[] {
    if (!this.task.value) return [];
    const { runs, topics } = this.task.value;
    const t = this.messages(choose);
    const names = topics.map((_, topic) => this.lab.topicName(topic));
    const rows = (): Row[] => [
      [t.seed, this.messages(common).logLikelihood, ...names],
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
