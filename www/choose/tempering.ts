// What beta does: training and held-out perplexity by iteration, beside those of plain EM.

import { html, nothing } from "lit";
import { checkbox, field } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { type Figure, type NamedFigure, picture } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { lineChart, type Point, type Series } from "../figures/line-chart.ts";
import type { NamedTable, Row } from "../files/table.ts";
import type { Counts } from "../library/counts.ts";
import { type Curves, chooseBeta, traceTempering } from "../library/select.ts";
import { choose } from "../messages/en/choose.ts";
import { common } from "../messages/en/core.ts";
import { type Plan, Task } from "../state/task.ts";
import styles from "./choose.css";
import { pairWidth, startButton } from "./long-task.ts";

interface Comparison {
  beta?: number;
  plain?: Curves;
  tempered?: Curves;
}

/** Non-zero cells times K, up to which the curves take a second or two. */
const CHEAP = 2e6;
/** Plain EM can overfit by orders of magnitude: its line ends where it would flatten the other. */
const HIGHEST = 4;

class TemperingView extends View {
  static override styles = styled(styles);
  readonly task = new Task<Comparison, Comparison>(this, () => this.#plan());
  /** The curves of plain EM, which a move of the slider does not change. */
  #plain?: { counts: Counts; settings: string; curves: Curves };
  /** What to show until the first curve for a new beta arrives, so that nothing blinks. */
  #shown?: Comparison;

  #plan(): Plan<Comparison, Comparison> | undefined {
    const counts = this.lab.data?.counts;
    if (!counts) return;
    const { k, seed, method } = this.lab.work.settings;
    const settings = [k, seed, method].join();
    const asked = this.lab.work.tempering.beta;
    if (this.#plain?.counts !== counts || this.#plain.settings !== settings)
      this.#plain = undefined;
    return {
      inputs: [counts, settings, asked],
      cheap: counts.sparse.values.length * k <= CHEAP || !!this.#plain,
      run: async (job, report) => {
        const found: Comparison = { beta: asked, plain: this.#plain?.curves };
        const trace = async (which: "plain" | "tempered", beta: number): Promise<Curves> => {
          const show = (curves: Curves): Curves => {
            found[which] = curves;
            report(found);
            return curves;
          };
          const options = { k, seed, method, beta, ...job };
          return show(await traceTempering(counts, { ...options, onProgress: show }));
        };
        const tempered = async (): Promise<Curves> => {
          found.beta ??= (await chooseBeta(counts, { k, seed, ...job })).beta;
          return trace("tempered", found.beta);
        };
        const [curves] = await Promise.all([found.plain ?? trace("plain", 1), tempered()]);
        this.#plain = { counts, settings, curves };
        return found;
      },
    };
  }

  #setBeta(beta?: number): void {
    this.lab.update({ tempering: { beta } });
    this.task.start();
  }

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(choose);
    this.#shown =
      this.task.value ?? this.task.progress ?? (this.task.running ? this.#shown : undefined);
    const asked = lab.work.tempering.beta;
    const beta = asked ?? this.#shown?.beta;
    const { settings } = lab.work;
    const ends = [this.task.value?.plain, this.task.value?.tempered].map((it) =>
      it?.heldOut.at(-1),
    );
    const width = pairWidth(this.width);
    return html`<div class="stack">
      <h2><b>${t.tempering}</b>: ${t.temperingTitle(settings.k)}</h2>
      <div class="row"><label class="row">β <input type="range" min="0.5" max="1" step="0.01" .value=${String(beta ?? 1)}
          @input=${(event: Event) => this.#setBeta(field(event).valueAsNumber)} /></label><span class="beta">${beta}</span>
        ${checkbox(t.bestBeta, asked === undefined, (best) => this.#setBeta(best ? undefined : (beta ?? 1)))}
        <button ?hidden=${!lab.fillsPage} ?disabled=${beta === undefined || beta === (settings.beta ?? 1)} @click=${() => lab.update({ settings: { ...settings, beta } })}>${t.useBeta}</button></div>
      ${
        this.#shown
          ? html`<div class="pair">${picture(this.#chart("heldOut", width, 210, this.ink), t.heldOutAxis)}
              ${picture(this.#chart("training", width, 210, this.ink), t.trainingPerplexityAxis)}</div>`
          : nothing
      }
      ${this.status(this.task, { text: t.tracing })}${startButton(this.task, t.runTempering)}
      ${ends[0] && ends[1] && beta ? html`<p class="status">${t.temperingResult(beta, ends[1], ends[0])}</p>` : nothing}
      <p class="muted small">${this.notated(t.temperingNote)}</p></div>`;
  }

  #chart(which: keyof Curves, width: number, height: number, ink: Ink): Figure {
    const t = this.messages(choose);
    const { beta, plain, tempered } = this.#shown ?? {};
    const ceiling = HIGHEST * Math.max(...(tempered?.[which] ?? [Number.POSITIVE_INFINITY]));
    const line = (curves: Curves | undefined, label: string, colour: string): Series => {
      const points = (curves?.[which] ?? []).map((value, iteration): Point => [iteration, value]);
      // A random start is so much worse than one iteration that it would flatten the rest.
      const shown = points.slice(this.lab.work.settings.method === "em" ? 1 : 0);
      return { points: shown.filter(([, value]) => value <= ceiling), label, colour };
    };
    const series = [{ ...line(plain, "β = 1", ink.muted), dashed: true }];
    return lineChart(
      {
        width,
        height,
        series: beta === 1 ? series : [...series, line(tempered, `β = ${beta}`, ink.accent)],
        xLabel: this.messages(common).iteration,
        yLabel: which === "heldOut" ? t.heldOutAxis : t.trainingPerplexityAxis,
      },
      ink,
    );
  }

  override figures(ink: Ink): NamedFigure[] {
    const t = this.messages(choose);
    const figure = (name: string, which: keyof Curves, title: string): NamedFigure => ({
      name,
      title: `${t.tempering}: ${title}`,
      draw: () => this.#chart(which, 640, 340, ink),
    });
    if (!this.task.value) return [];
    return [
      figure("tempering-held-out", "heldOut", t.perplexity),
      figure("tempering-training", "training", t.trainingPerplexity),
    ];
  }

  override tables(): NamedTable[] {
    const { beta, plain, tempered } = this.task.value ?? {};
    if (!beta || !plain || !tempered) return [];
    const t = this.messages(choose);
    const header = ["β", this.messages(common).iteration, t.trainingPerplexity, t.perplexity];
    const rows = (at: number, { training, heldOut }: Curves): Row[] =>
      training.map((value, iteration) => [at, iteration, value, heldOut[iteration] ?? ""]);
    const all = () => [header, ...rows(1, plain), ...(beta < 1 ? rows(beta, tempered) : [])];
    return [{ name: "tempering", title: t.tempering, rows: all }];
  }
}

registerView("tempering", TemperingView);
