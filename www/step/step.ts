// The view "step": the controls, one picture of the model, and the arithmetic of any number in it.
import { range } from "d3-array";
import { html, noChange, nothing } from "lit";
import { choice, progressWithCancel } from "../element/controls.ts";
import { isInDialog } from "../element/focus.ts";
import { styled } from "../element/view.ts";
import { FONT_SIZE, type NamedFigure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { common, step } from "../messages/en/core.ts";
import { amount } from "../messages/format.ts";
import { newSeed } from "../state/work.ts";
import { chooser, isWhole } from "./chooser.ts";
import { modelFigure } from "./figures.ts";
import type { Frame } from "./frame.ts";
import { likelihoodChart } from "./likelihood-chart.ts";
import mathStyles from "./math.css";
import { math, symbols, worked } from "./math.ts";
import { notationSwitch } from "./notation-switch.ts";
import { drawPicture, type Picture } from "./picture.ts";
import { Player } from "./player.ts";
import { pourPieces } from "./pour.ts";
import presentingStyles from "./presenting.css";
import { Presenter } from "./presenting.ts";
import { type Form, fitsTable, halfSteps, type Place, type Start, samePlace } from "./state.ts";
import styles from "./step.css";
import { editable, hundredths, startFields } from "./typed-start.ts";
import { type Working, working } from "./working.ts";

/** Faster than this, motion would only blur. */
const SHORTEST_MOTION_MS = 500;
/** As in step.css. */
const NARROW = 520;
/** In non-zero cells times topics times iterations: about a quarter of a second. */
const LONG_WORK = 2e8;

export class StepView extends Player {
  static override styles = styled(mathStyles, styles, presentingStyles);

  #drawn?: Frame;
  /** Whether the frame came by one half-step forwards, and whether its pieces are yet to pour. */
  #moving = false;
  #pouring = false;
  /** Whether, in presenting, the likelihood stands in place of the arithmetic. */
  #showsCurve = false;
  readonly #mistakes = new Map<string, string>();
  #listening?: AbortController;
  readonly #presenter = new Presenter(this, () => {
    const { frame } = this.session;
    return JSON.stringify(frame && [frame.window, this.shownTopics(frame), this.step.form]);
  });

  protected draw(): unknown {
    const frame = this.frame ?? this.session.frame;
    const { error, refusal } = this.session;
    const t = this.messages(step);
    // While the next frame is on its way, drawing the last one again would double a scrub's work.
    const behind = frame && frame === this.#drawn && halfSteps(frame) !== halfSteps(this.step);
    const awaited = behind && this.lab.data && !error;
    if (frame !== this.#drawn) this.#arrive(frame);
    if (!frame && !error) return nothing;
    const misfit = this.session.misfits ? html`<p class="notice">${t.typedMisfit}</p>` : nothing;
    const problems = [refusal && this.explain(refusal.problem), ...this.#mistyped(frame)];
    return html`<div class="stage ${this.#presenter.isOn ? "presenting" : ""}"><section role="group" tabindex="-1" aria-label=${t.title} @keydown=${this.pressed}>
      ${this.controls()}${frame && this.#caption(frame)}${this.runProblems()}${misfit}
      ${problems.map((text) => text && html`<p class="problem" role="alert">${text}</p>`)}
      ${awaited ? noChange : frame && this.#model(frame)}${this.#options()}${frame && this.#chooser(frame)}</section></div>
      ${frame && !error ? this.#progress(frame) : nothing}`;
  }

  #arrive(frame?: Frame): void {
    const last = this.#drawn;
    const next = frame && last?.run === frame.run && halfSteps(frame) === halfSteps(last) + 1;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const scrubbing = this.renderRoot.querySelector("[type=range]:active");
    this.#moving = Boolean(next) && !still && !scrubbing && this.beat >= SHORTEST_MOTION_MS;
    this.#pouring = this.#moving && frame?.phase === "m";
    this.#drawn = frame;
    this.renderRoot.querySelector(".flight")?.replaceChildren();
  }

  protected override updated(): void {
    const layer = this.renderRoot.querySelector<HTMLElement>(".flight");
    if (this.#pouring && layer)
      pourPieces(layer.previousElementSibling as HTMLTableElement, layer, this.beat);
    this.#pouring = false;
  }

  #caption(frame: Frame): unknown {
    const { iteration, phase, run, made } = frame;
    const t = this.messages(step);
    return html`<div class="caption" role="status" aria-live=${this.playing ? "off" : "polite"}>
      <h2><b>${t.moment(iteration, phase)}</b> <span>${this.#story(frame)}</span></h2>
      <p ?hidden=${Boolean(this.session.refusal)}><span class="muted">${this.messages(common).logLikelihood}</span> <b>${amount(run.logLikelihoods[made] as number)}</b></p></div>`;
  }

  /** The selection if the picture holds it, or else a number that the last half-step computed. */
  #place({ window: { rows, columns }, iteration, phase }: Frame, topics: number[]): Place {
    const { selection, form } = this.step;
    const { row, column, topic } = selection ?? {};
    const given = [row, column, topic].filter((index) => index !== undefined).length;
    const found = [
      rows.includes(row as number),
      columns.includes(column as number),
      topics.includes(topic as number),
    ].filter(Boolean).length;
    const whole = given === 2 || (given === 1 && topic !== undefined && form === "symmetric");
    if (selection && whole && found === given) return selection;
    return {
      row: rows[0],
      ...(iteration > 0 && phase === "m" ? { topic: topics[0] } : { column: columns[0] }),
    };
  }

  /** Below the picture, the arithmetic that a tap asks for may be out of sight. */
  #select(selection?: Place): void {
    this.set({ selection });
    if (selection) this.renderRoot.querySelector(".formula")?.scrollIntoView({ block: "nearest" });
  }

  #model(frame: Frame): unknown {
    const t = this.messages(step);
    const { form, selection } = this.step;
    const topics = this.shownTopics(frame);
    const selected = this.#place(frame, topics);
    const work = working(frame, form, selected, topics, t);
    const picture = drawPicture(
      {
        frame,
        form,
        topics,
        narrow: this.width <= NARROW,
        notated: (formula) => this.notated(formula),
        selected,
        select: (place) => this.#select(samePlace(selection, place) ? undefined : place),
        topicName: (topic) => this.topicName(topic),
        reads: work.reads,
        field: this.#fields(frame),
      },
      t,
    );
    return html`<div class="model"><div class="picture ${this.#moving ? `moving after-${frame.phase}` : ""}" .style=${`--beat:${this.beat}ms`}>
      <div>${picture}<div class="flight"></div></div></div>${this.session.refusal ? nothing : this.#aside(frame, selected, work)}</div>`;
  }

  /** What stands beside the picture: the arithmetic of a place. */
  #aside(frame: Frame, { row, column, topic }: Place, work: Working): unknown {
    const t = this.messages(step, common);
    const { counts } = frame;
    if (this.#presenter.isOn && this.#showsCurve) {
      // Drawn small and scaled up, so that its text grows too.
      const { width, height, body } = likelihoodChart(frame, this.step, 300, 340, this.ink, t);
      return html`<div class="arithmetic"><svg role="img" aria-label=${t.likelihood} viewBox="0 0 ${width} ${height}" font-size=${FONT_SIZE}>${body}</svg></div>`;
    }
    const named = (symbol: string, label?: string): unknown =>
      label === undefined
        ? nothing
        : html`<span class="clip"><i>${this.notated(symbol)}</i> = ${label}</span>`;
    return html`<div class="arithmetic" role="group" aria-label=${t.arithmetic} tabindex="0">
      <div class="row"><h3>${work.title}</h3>${named("x", counts.rowLabels[row ?? -1])}${named("y", counts.columnLabels[column ?? -1])}
        ${topic === undefined ? nothing : named("z", this.topicName(topic))}</div>
      <p class="formula">${math(symbols(this.notated(work.formula)))}</p>${worked(work.lines, this.notation)}
      <p class="muted hint">${work.note ?? (this.step.selection ? nothing : t.selectHint)}</p></div>`;
  }

  #options(): unknown {
    const t = this.messages(step);
    const { form, start } = this.step;
    const { settings } = this.lab.work;
    const forms = Object.entries(t.forms) as [Form, string][];
    const reform = (form: Form): void => {
      this.#mistakes.clear();
      this.set({ form });
    };
    const reseed = (): void => {
      this.#begin("random");
      this.lab.update({ settings: { ...settings, seed: newSeed() } });
    };
    return html`<div class="row options">
      <div class="row"><span class="muted">${t.form}</span>${choice(t.form, forms, form, reform)}${notationSwitch(this.lab)}</div>
      <div class="row"><span class="muted">${t.start}</span>${choice(t.start, this.#starts(), start, (start) => this.#begin(start))}
        <button @click=${reseed}>${t.newSeed}</button>${start === "random" ? html`<span class="muted">${t.seed(settings.seed)}</span>` : nothing}</div>
      ${this.#presentingControls()}</div>`;
  }

  #starts(): [Start, string][] {
    const t = this.messages(step);
    const { frame } = this.session;
    const drawn = Object.entries(t.starts) as [Start, string][];
    const typeable =
      this.step.start === "typed" || (frame && isWhole(frame, this.shownTopics(frame)));
    return typeable ? [...drawn, ["typed", t.typed]] : drawn;
  }

  #begin(start: Start): void {
    const { frame } = this.session;
    const { form, typed } = this.step;
    // What was typed in the other form is kept too.
    if (start === "typed" && frame && !(typed && fitsTable(typed, frame.counts, frame.run.k))) {
      this.set({ typed: editable(frame, form, undefined, hundredths) });
    }
    this.#mistakes.clear();
    this.reset();
    this.set({ start });
  }

  #isTyping(frame: Frame): boolean {
    const isTyped = this.step.start === "typed" && !this.session.misfits;
    return isTyped && frame.iteration === 0 && isWhole(frame, this.shownTopics(frame));
  }

  #story(frame: Frame): string {
    const t = this.messages(step);
    if (frame.iteration === 0) return this.#isTyping(frame) ? t.typing : t.starting;
    return frame.phase === "e" ? t.splitting : t.summing;
  }

  /** While the start is typed, fields stand in place of the parameters. */
  #fields(frame: Frame): Picture["field"] {
    if (!this.#isTyping(frame)) return undefined;
    const start = editable(frame, this.step.form, this.step.typed);
    return startFields(start, this.#mistakes, (typed) => {
      if (typed) this.set({ typed });
      this.requestUpdate();
    });
  }

  /** What stands in a field that holds no number. It goes when the fields do. */
  #mistyped(frame?: Frame): string[] {
    if (!frame || !this.#isTyping(frame)) this.#mistakes.clear();
    const { notANumber } = this.messages(step);
    return [...this.#mistakes].map(([label, text]) => `${label} = ${text}: ${notANumber}`);
  }

  protected override get isStuck(): boolean {
    return super.isStuck || this.#mistakes.size > 0;
  }

  #chooser(frame: Frame): unknown {
    const { rows, columns, topics } = this.step;
    const shown = this.shownTopics(frame);
    if (isWhole(frame, shown) && !(rows ?? columns ?? topics)) return nothing;
    const names = range(frame.run.k).map((topic) => this.topicName(topic));
    return chooser(frame, { shown, names }, (patch) => this.set(patch), this.messages(step));
  }

  /** A large table takes a while to come as far as the timeline. */
  #progress({ counts, run: { iterations, k } }: Frame): unknown {
    const { iteration, length } = this.step;
    if (counts.sparse.values.length * k * (length - iterations) < LONG_WORK) return nothing;
    const t = this.messages(step, common);
    const stop = (): void =>
      this.set({ length: iterations, iteration: Math.min(iteration, iterations) });
    return html`<p class="row computing">${progressWithCancel(t.computed(iterations, length), iterations / length, t.cancel, stop)}</p>`;
  }

  #presentingControls(): unknown {
    const t = this.messages(step);
    const { isOn } = this.#presenter;
    const sides = [
      [false, t.arithmetic],
      [true, t.likelihood],
    ] as const;
    const show = (curve: boolean): void => {
      this.#showsCurve = curve;
      this.requestUpdate();
    };
    return html`<div class="row present">${isOn ? choice(t.beside, sides, this.#showsCurve, show) : nothing}
      <button @click=${() => this.#presenter.turn(!isOn)}>${isOn ? t.leave : t.present}</button></div>`;
  }

  protected override shortcut(key: string): boolean {
    const { isOn } = this.#presenter;
    if (key !== "f" && !(key === "Escape" && isOn)) return super.shortcut(key);
    this.#presenter.turn(!isOn);
    return true;
  }

  override figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    if (!frame) return [];
    const t = this.messages(step);
    const topics = this.shownTopics(frame).map((topic) => ({ topic, name: this.topicName(topic) }));
    const title = `${t.picture}: ${t.moment(frame.iteration, frame.phase)}`;
    const style = { form: this.step.form, notation: this.notation };
    return [{ name: "step-model", title, draw: () => modelFigure(frame, style, topics, ink) }];
  }

  /** Where it has the page to itself, its keys work wherever the focus is. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const pressed = (event: KeyboardEvent): void => {
      if ((this.lab.fillsPage || this.#presenter.isOn) && !isInDialog(event)) this.pressed(event);
    };
    addEventListener("keydown", pressed, { signal: this.#listening.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }
}
