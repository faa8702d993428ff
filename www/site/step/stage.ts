// The view "step" with what a whole page adds: K, the data, keys that work anywhere, and presenting.

import { html, nothing, unsafeCSS } from "lit";
import { choice, progressWithCancel } from "../../element/controls.ts";
import { isInDialog } from "../../element/focus.ts";
import { registerView } from "../../element/view.ts";
import { FONT_SIZE, type NamedFigure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import { common, step, stepSite } from "../../messages/en/core.ts";
import { likelihoodChart } from "../../views/step/fit.ts";
import type { Frame } from "../../views/step/frame.ts";
import type { Place } from "../../views/step/state.ts";
import type { Working } from "../../views/step/working.ts";
import { modelFigure } from "./figures.ts";
import styles from "./stage.css";
import { FullStepView } from "./step.ts";

/** The range of font sizes in which presenting looks for the largest that fits, in pixels. */
const [SMALLEST, LARGEST] = [12, 64];
/** In non-zero cells times topics times iterations: about a quarter of a second. */
const LONG_WORK = 2e8;

class StageView extends FullStepView {
  static override styles = [...FullStepView.styles, unsafeCSS(styles)];

  #presenting = false;
  #editing = false;
  /** Whether, in presenting, the likelihood stands in place of the arithmetic. */
  #curve = false;
  /** What the font size was last fitted to. */
  #fitted = "";
  #listening?: AbortController;

  protected override draw(): unknown {
    const t = this.words(stepSite);
    const { lab } = this;
    // With nothing to step through, the way to the data has to be open.
    this.#editing ||= !lab.data && !lab.activity;
    const edit = (): void => {
      this.#editing = !this.#editing;
      this.requestUpdate();
    };
    return html`<div class="stage ${this.#presenting ? "presenting" : ""}">${super.draw()}</div>${this.#progress()}
      <div class="below" ?hidden=${this.#presenting}><div class="row spread"><div class="row"><plsa-topics .lab=${lab}></plsa-topics>
        <button aria-expanded=${this.#editing} @click=${edit}>${t.changeData}</button></div><p class="muted small keys">${t.keys}</p></div>
        ${this.#editing ? html`<plsa-sources .lab=${lab}></plsa-sources>` : nothing}</div>`;
  }

  /** A large table takes a while to come as far as the timeline. */
  #progress(): unknown {
    const { frame } = this.session;
    const { iteration, length } = this.step;
    if (!frame || this.session.error || frame.run.iterations >= length) return nothing;
    const { iterations, k } = frame.run;
    if (frame.counts.sparse.values.length * k * (length - iterations) < LONG_WORK) return nothing;
    const t = this.words(stepSite, common);
    const stop = (): void =>
      this.set({ length: iterations, iteration: Math.min(iteration, iterations) });
    return html`<p class="row computing">${progressWithCancel(t.computed(iterations, length), iterations / length, t.cancel, stop)}</p>`;
  }

  protected override tools(): unknown {
    const t = this.words(stepSite);
    const { arithmetic, likelihood } = this.words(step);
    const sides = [
      [false, arithmetic],
      [true, likelihood],
    ] as const;
    const show = (curve: boolean): void => {
      this.#curve = curve;
      this.requestUpdate();
    };
    return html`<div class="row present">${this.#presenting ? choice(t.beside, sides, this.#curve, show) : nothing}
      <button @click=${() => this.#present(!this.#presenting)}>${this.#presenting ? t.leave : t.present}</button></div>`;
  }

  protected override aside(frame: Frame, place: Place, work: Working): unknown {
    if (!this.#presenting || !this.#curve) return super.aside(frame, place, work);
    const t = this.words(step, common);
    // Drawn small and scaled up, so that its text grows too.
    const { width, height, body } = likelihoodChart(frame, this.step, 300, 340, this.ink, t);
    return html`<div class="arithmetic"><svg role="img" aria-label=${t.likelihood} viewBox="0 0 ${width} ${height}" font-size=${FONT_SIZE}>${body}</svg></div>`;
  }

  protected override shortcut(key: string): boolean {
    if (key !== "f" && !(key === "Escape" && this.#presenting)) return super.shortcut(key);
    this.#present(!this.#presenting);
    return true;
  }

  #present(on: boolean): void {
    this.#presenting = on;
    // Where full screen is missing or refused, the stage still covers the window.
    if (on) this.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.requestUpdate();
  }

  protected override updated(): void {
    const stage = this.renderRoot.querySelector<HTMLElement>(".stage");
    const { frame } = this.session;
    const shape = frame && [
      frame.window.rows,
      frame.window.columns,
      this.shownTopics(frame),
      this.step.form,
    ];
    const fitted = this.#presenting ? `${innerWidth} ${innerHeight} ${shape?.join(";")}` : "";
    if (stage && fitted !== this.#fitted) {
      stage.style.fontSize = "";
      if (fitted) enlarge(stage);
    }
    this.#fitted = fitted;
    super.updated();
  }

  figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    if (!frame) return [];
    const t = this.words(step);
    const topics = this.shownTopics(frame).map((topic) => ({ topic, name: this.topicName(topic) }));
    const draw = () => modelFigure(frame, this.step.form, topics, ink);
    return [
      {
        name: "step-model",
        title: `${t.picture}: ${t.moment(frame.iteration, frame.phase)}`,
        draw,
      },
    ];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => isInDialog(event) || this.pressed(event), { signal });
    addEventListener("resize", () => this.requestUpdate(), { signal });
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.#present(false), {
      signal,
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#presenting = false;
  }
}

/** Sets the largest font size at which nothing has to scroll. */
function enlarge(stage: HTMLElement): void {
  const boxes = [stage, ...stage.querySelectorAll(".picture")];
  let [fits, overflows] = [SMALLEST, LARGEST];
  while (overflows - fits > 0.25) {
    const size = (fits + overflows) / 2;
    stage.style.fontSize = `${size}px`;
    if (
      boxes.some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    )
      overflows = size;
    else fits = size;
  }
  stage.style.fontSize = `${fits}px`;
}

registerView("step-stage", StageView);
