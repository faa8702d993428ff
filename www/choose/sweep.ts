// The sweep over K: a recommendation, the charts behind it, and a way into each K's model.
import { html, nothing } from "lit";
import { swatch } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { type NamedFigure, picture } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { saveCsv } from "../files/download.ts";
import type { NamedTable } from "../files/table.ts";
import type { Model } from "../library/model.ts";
import { chooseK, type Sweep, type SweepProgress } from "../library/select.ts";
import { choose } from "../messages/en/choose.ts";
import { type Plan, Task } from "../state/task.ts";
import { leadingLabels } from "../topics/leading-labels.ts";
import styles from "./choose.css";
import { pairWidth, startButton } from "./long-task.ts";
import { type Scored, type SweepChart, scoreChart, trainingChart } from "./sweep-charts.ts";
import { listed, type SweepSettings, sweepControls } from "./sweep-settings.ts";
import { sweepRows, sweepTable } from "./sweep-table.ts";

/** Non-zero cells times the sum of all K, up to which a sweep takes a few seconds. */
const CHEAP = 2e7;
/** About what the automatic values of K add up to. */
const AUTOMATIC_SUM = 200;
const LARGEST_K = 1000;

function isFalling({ verdict }: Sweep<Scored>): boolean {
  return verdict.code === "still-falling" || verdict.code === "slowly-falling";
}

class SweepView extends View {
  static override styles = styled(styles);
  readonly task = new Task<Sweep<Scored>, SweepProgress<Scored>>(this, () => this.#plan());

  get #settings(): SweepSettings {
    return this.lab.work.sweep;
  }

  #set(patch: Partial<SweepSettings>): void {
    this.lab.set("sweep", patch);
  }

  #plan(): Plan<Sweep<Scored>, SweepProgress<Scored>> | undefined {
    const counts = this.lab.data?.counts;
    if (!counts) return;
    const { seed } = this.lab.work.settings;
    const { mode } = this.#settings;
    const ks = listed(this.#settings);
    const topics = ks?.reduce((sum, k) => sum + k, 0) ?? AUTOMATIC_SUM;
    return {
      inputs: [counts, seed, mode, ks?.join()],
      cheap: counts.sparse.values.length * topics <= CHEAP,
      run: (job, onProgress) => {
        const options = { ks, seed, keepPartial: true, ...job, onProgress };
        if (mode === "classic") return chooseK(counts, { ...options, mode });
        return chooseK(counts, options);
      },
    };
  }

  get #results(): Scored[] {
    return (this.task.value ?? this.task.progress)?.results ?? [];
  }

  get #opened(): Scored | undefined {
    return this.#results.find(({ k }) => k === this.lab.work.settings.k);
  }

  #open({ k }: Scored): void {
    this.lab.set("settings", { k });
  }

  #chart(width: number, height: number): SweepChart {
    const best =
      this.task.value?.verdict.code === "criteria-of-weights" ? undefined : this.task.value?.best;
    const ks = this.task.running ? (this.task.progress?.ks ?? []) : [];
    return { results: this.#results, ks, best, width, height, t: this.messages(choose) };
  }

  protected draw(): unknown {
    const t = this.messages(choose);
    const results = this.#results;
    const planned = this.task.progress?.ks ?? [];
    const left = this.task.progress?.secondsLeft;
    const doing = `${t.scored(results.length, planned.length)} ${left ? t.timeLeft(Math.ceil(left)) : ""}`;
    const tried = results.map(({ k }) => k);
    const noTokens = ["fractional-count", "too-few-tokens", "too-many-tokens"];
    return html`<div class="stack">
      <h2><b>${t.sweepHeading}</b>: ${t.sweepTitle}</h2>
      ${sweepControls(this.#settings, tried, (patch) => this.#set(patch), t)}
      <div role="status">${this.#verdict()}</div>
      ${this.status(this.task, { text: doing, fraction: results.length / planned.length || undefined })}
      ${startButton(this.task, t.runSweep, Boolean(this.task.value?.complete))}
      ${noTokens.includes(this.task.error?.code ?? "") ? html`<p><button @click=${() => this.#set({ mode: "classic" })}>${t.useClassic}</button></p>` : nothing}
      ${results.length > 0 ? this.#findings() : nothing}</div>`;
  }

  #verdict(): unknown {
    if (!this.task.value) return nothing;
    const t = this.messages(choose);
    const { verdict, best, complete, results } = this.task.value;
    const chosen = results.find(({ k }) => k === this.#chart(0, 0).best);
    const last = results.at(-1)?.k ?? best;
    const goFurther = (): void => {
      const further = [1.5, 2, 3].map((times) => Math.min(Math.round(last * times), LARGEST_K));
      this.#set({ ks: [...new Set([...results.map(({ k }) => k), ...further])] });
      this.task.start();
    };
    return html`<div class="row verdict"><p>${this.explain(verdict)} ${complete ? nothing : t.partial}</p>
      ${chosen ? html`<button class="primary" @click=${() => this.#open(chosen)}>${t.open(best)}</button>` : nothing}
      ${isFalling(this.task.value) && complete && last < LARGEST_K ? html`<button @click=${goFurther}>${t.further}</button>` : nothing}</div>`;
  }

  #findings(): unknown {
    const t = this.messages(choose);
    const opened = this.#opened;
    const open = (result: Scored): void => this.#open(result);
    const chart = { ...this.#chart(pairWidth(this.width), 230), opened: opened?.k, open };
    const classic = this.#settings.mode === "classic";
    const save = () => this.tables().map((table) => saveCsv(this, table));
    return html`<div class="pair">${picture(scoreChart(chart, this.ink), classic ? t.criteriaAxis : t.heldOutAxis)}
        ${picture(trainingChart(chart, this.ink), t.trainingAxis)}</div>
      <p class="muted small">${classic ? t.classicNote : t.heldOutNote} ${t.clickNote}</p>
      <div role="status">${opened ? this.#openedNote(opened.k) : nothing}</div>
      <details><summary>${t.table}</summary>${sweepTable(chart, this.#labels)}
        <button class="link small" @click=${save}>${t.download}</button></details>`;
  }

  #openedNote(k: number): unknown {
    const { lab } = this;
    const t = this.messages(choose);
    const model = lab.current ? lab.result?.model : undefined;
    const explore = html`<button class="link" @click=${() => lab.update({ tab: "explore" })}>${t.explore}</button>`;
    return html`<div class="stack model"><p>${t.opened(k)} ${lab.work.tab === "choose" ? explore : nothing}</p>
      ${model ? this.#topics(model) : nothing}</div>`;
  }

  #topics(model: Model): unknown {
    const topic = (_: number, index: number): unknown =>
      html`<li class="clip">${swatch(index)} <b>${index + 1} ${this.lab.givenName(index)}</b> ${leadingLabels(model, index)}</li>`;
    return html`<ol class="small" tabindex="0" aria-label=${this.messages(choose).topWords}>${model.pz.map(topic)}</ol>`;
  }

  get #labels(): string[] {
    return this.lab.data?.counts.columnLabels ?? [];
  }

  override figures(ink: Ink): NamedFigure[] {
    if (this.#results.length === 0) return [];
    const chart = this.#chart(640, 340);
    const { t } = chart;
    return [
      { name: "sweep", title: `${t.sweep}: ${t.sweepTitle}`, draw: () => scoreChart(chart, ink) },
      { name: "sweep-training", title: t.training, draw: () => trainingChart(chart, ink) },
    ];
  }

  override tables(): NamedTable[] {
    const t = this.messages(choose);
    const rows = () => sweepRows(this.#results, this.#labels, t);
    return this.#results.length > 0 ? [{ name: "sweep", title: t.table, rows }] : [];
  }
}

registerView("sweep", SweepView);
