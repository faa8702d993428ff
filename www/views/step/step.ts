// The view "step": the controls, one picture of the model, and the arithmetic of any number in it.
import { html, noChange, nothing } from "lit";
import { choice } from "../../element/controls.ts";
import { newSeed } from "../../element/state.ts";
import { styled } from "../../element/view.ts";
import { common, step } from "../../messages/en/core.ts";
import { amount } from "../../messages/format.ts";
import type { Frame } from "./frame.ts";
import mathStyles from "./math.css";
import { math, symbols, worked } from "./math.ts";
import { drawPicture, type Picture } from "./picture.ts";
import { Player } from "./player.ts";
import { pourPieces } from "./pour.ts";
import { type Form, halfSteps, type Place, type Start, samePlace } from "./state.ts";
import styles from "./step.css";
import { type Working, working } from "./working.ts";

/** Faster than this, motion would only blur. */
const SHORTEST_MOTION_MS = 500;
/** As in step.css. */
const NARROW = 520;

export class StepView extends Player {
  static override styles = styled(mathStyles, styles);

  #drawn?: Frame;
  /** Whether the frame came by one half-step forwards, and whether its pieces are yet to pour. */
  #moving = false;
  #pouring = false;

  protected draw(): unknown {
    const { frame } = this;
    const { error } = this.session;
    // While the next frame is on its way, drawing the last one again would double a scrub's work.
    const behind = frame && frame === this.#drawn && halfSteps(frame) !== halfSteps(this.step);
    const awaited = behind && this.lab.data && !error;
    if (frame !== this.#drawn) this.#arrive(frame);
    if (!frame && !error) return nothing;
    return html`<section role="group" tabindex="-1" aria-label=${this.words(step).title} @keydown=${this.pressed}>
      ${this.controls()}${frame && this.#caption(frame)}
      ${error?.code === this.lab.error?.code ? nothing : this.alert(error)}
      ${awaited ? noChange : frame && this.#model(frame)}${this.#options()}${frame && this.extras(frame)}</section>`;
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
    const t = this.words(step);
    return html`<div class="caption" role="status" aria-live=${this.playing ? "off" : "polite"}>
      <h2><b>${t.moment(iteration, phase)}</b> <span>${this.story(frame)}</span></h2>
      <p><span class="muted">${this.words(common).logLikelihood}</span> <b>${amount(run.logLikelihoods[made] as number)}</b></p></div>`;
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
    const t = this.words(step);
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
        selected,
        select: (place) => this.#select(samePlace(selection, place) ? undefined : place),
        topicName: (topic) => this.topicName(topic),
        reads: work.reads,
        field: this.fields(frame),
      },
      t,
    );
    return html`<div class="model"><div class="picture ${this.#moving ? `moving after-${frame.phase}` : ""}" .style=${`--beat:${this.beat}ms`}>
      <div>${picture}<div class="flight"></div></div></div>${this.aside(frame, selected, work)}</div>`;
  }

  /** What stands beside the picture: the arithmetic of a place. */
  protected aside({ counts }: Frame, { row, column, topic }: Place, work: Working): unknown {
    const t = this.words(step);
    const named = (symbol: string, label?: string): unknown =>
      label === undefined ? nothing : html`<span class="clip"><i>${symbol}</i> = ${label}</span>`;
    return html`<div class="arithmetic" role="group" aria-label=${t.arithmetic} tabindex="0">
      <div class="row"><h3>${work.title}</h3>${named("x", counts.rowLabels[row ?? -1])}${named("y", counts.columnLabels[column ?? -1])}
        ${topic === undefined ? nothing : named("z", this.topicName(topic))}</div>
      <p class="formula">${math(symbols(work.formula))}</p>${work.lines.map(worked)}
      <p class="muted hint">${work.note ?? (this.step.selection ? nothing : t.selectHint)}</p></div>`;
  }

  #options(): unknown {
    const t = this.words(step);
    const { form, start } = this.step;
    const { settings } = this.lab.state;
    const forms = Object.entries(t.forms) as [Form, string][];
    const reseed = (): void => {
      this.begin("random");
      this.lab.update({ settings: { ...settings, seed: newSeed() } });
    };
    return html`<div class="row options">
      <div class="row"><span class="muted">${t.form}</span>${choice(t.form, forms, form, (form) => this.set({ form }))}</div>
      <div class="row"><span class="muted">${t.start}</span>${choice(t.start, this.starts(), start, (start) => this.begin(start))}
        <button @click=${reseed}>${t.newSeed}</button>${start === "random" ? html`<span class="muted">${t.seed(settings.seed)}</span>` : nothing}</div>
      ${this.tools()}</div>`;
  }

  protected starts(): [Start, string][] {
    return Object.entries(this.words(step).starts) as [Start, string][];
  }

  protected begin(start: Start): void {
    this.reset();
    this.set({ start });
  }

  protected story({ iteration, phase }: Frame): string {
    const t = this.words(step);
    return iteration === 0 ? t.starting : phase === "e" ? t.splitting : t.summing;
  }

  /** What the site adds: fields in place of the parameters, and more controls below. */
  protected fields(_frame: Frame): Picture["field"] {
    return undefined;
  }

  protected extras(_frame: Frame): unknown {
    return nothing;
  }
}
