// A suggested K and its rivals, each with its topics' words, and how the topics split between them.
import { html, nothing } from "lit";
import { swatch } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { type Figure, type NamedFigure, picture } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import type { Counts } from "../library/counts.ts";
import { fit } from "../library/fit.ts";
import type { Matrix } from "../library/matrix.ts";
import type { Model } from "../library/model.ts";
import { type Suggestion, suggestK, topicFlows } from "../library/select.ts";
import { choose } from "../messages/en/choose.ts";
import type { Settings } from "../state/schema.ts";
import { type Job, type Plan, Task } from "../state/task.ts";
import { leadingLabels } from "../topics/leading-labels.ts";
import styles from "./choose.css";
import { startButton } from "./long-task.ts";
import { splitsChart } from "./splits-chart.ts";

interface Found {
  suggestion: Suggestion;
  /** One for each candidate, as far as they are fitted. */
  models: (Model | undefined)[];
  /** From each candidate to the next, once all are fitted. */
  flows?: Matrix[];
}

/** Non-zero cells, up to which it takes a few seconds. */
const CHEAP = 1e6;

/** The candidates are fitted with the work's settings, so that each opens as it is shown. */
async function find(
  counts: Counts,
  settings: Settings,
  job: Job,
  report: (found: Found) => void,
): Promise<Found> {
  const suggestion = await suggestK(counts, { seed: settings.seed, ...job });
  const found: Found = { suggestion, models: [] };
  report(found);
  const fitCandidate = async (k: number, index: number): Promise<Model> => {
    const model = await fit(counts, { ...settings, k, ...job });
    found.models[index] = model;
    report(found);
    return model;
  };
  const models = await Promise.all(suggestion.candidates.map(fitCandidate));
  const flowsInto = (model: Model, index: number): Promise<Matrix> =>
    topicFlows(counts, models[index] as Model, model, job);
  return { suggestion, models, flows: await Promise.all(models.slice(1).map(flowsInto)) };
}

class CandidatesView extends View {
  static override styles = styled(styles);
  readonly task = new Task<Found, Found>(this, () => this.#plan());

  #plan(): Plan<Found, Found> | undefined {
    const counts = this.lab.data?.counts;
    if (!counts) return;
    const { settings } = this.lab.work;
    return {
      inputs: [counts, JSON.stringify({ ...settings, k: undefined })],
      cheap: counts.sparse.values.length <= CHEAP,
      run: (job, report) => find(counts, settings, job, report),
    };
  }

  protected draw(): unknown {
    const t = this.messages(choose);
    const found = this.task.value ?? (this.task.running ? this.task.progress : undefined);
    const splits = this.#splits(this.width, this.ink);
    return html`<div class="stack">
      <h2><b>${t.sweep}</b>: ${t.candidatesTitle}</h2>
      <div role="status">${found ? this.#advice(found.suggestion) : nothing}</div>
      ${this.status(this.task, { text: found ? t.fittingCandidates : t.suggesting })}${startButton(this.task, t.runSuggestion)}
      ${found ? html`<div class="candidates">${found.suggestion.candidates.map((k, index) => this.#card(k, found, found.models[index]))}</div>` : nothing}
      ${splits ? html`<h3>${t.splitsTitle}</h3>${picture(splits, t.splitsTitle)}<p class="muted small">${t.splitsNote}</p>` : nothing}</div>`;
  }

  #advice({ best, basis, lumpy }: Suggestion): unknown {
    const t = this.messages(choose);
    const isText = this.lab.work.input === "text";
    const howToChoose = basis === "balance" && (isText ? t.chooseByWords : t.chooseByColumns);
    const advice = [t.bases[basis](best), howToChoose, lumpy && !isText && t.lumps];
    return html`<p class="verdict">${advice.filter(Boolean).join(" ")}</p>`;
  }

  #card(k: number, { suggestion }: Found, model?: Model): unknown {
    const { lab } = this;
    const t = this.messages(choose);
    const isBest = k === suggestion.best;
    const isOpen = k === lab.work.settings.k;
    const topic = (_: number, index: number): unknown => {
      const words = leadingLabels(model as Model, index);
      return html`<li class="clip" title=${words}>${swatch(index)} ${words}</li>`;
    };
    return html`<section class="stack model" aria-label=${`K = ${k}`}><div class="row spread">
        <h3>K = ${k} ${isBest ? html`<span class="muted small">${t.suggested}</span>` : nothing}</h3>
        <button class=${isBest && !isOpen ? "primary" : ""} aria-pressed=${isOpen} @click=${() => lab.set("settings", { k })}>${isOpen ? t.isOpen(k) : t.open(k)}</button></div>
      ${model ? html`<ol class="small" tabindex="0" aria-label=${t.topWords}>${model.pz.map(topic)}</ol>` : nothing}</section>`;
  }

  #splits(width: number, ink: Ink): Figure | undefined {
    const { models = [], flows = [] } = this.task.value ?? {};
    return flows.length > 0 ? splitsChart(models as Model[], flows, width, ink) : undefined;
  }

  override figures(ink: Ink): NamedFigure[] {
    const splits = this.#splits(960, ink);
    const title = this.messages(choose).splitsTitle;
    return splits ? [{ name: "topic-splits", title, draw: () => splits }] : [];
  }
}

registerView("candidates", CandidatesView);
