// The view "step": the controls, one picture of the model, and the arithmetic of any number in it.
import { range } from "d3-array";
import { html, nothing } from "lit";
import { choice } from "../../element/controls.ts";
import { newSeed } from "../../element/state.ts";
import { styled } from "../../element/view.ts";
import { explain } from "../../messages/catalogue.ts";
import { common } from "../../messages/en/common.ts";
import { step } from "../../messages/en/step.ts";
import { amount } from "../../messages/format.ts";
import mathStyles from "./math.css";
import { math, symbols, worked } from "./math.ts";
import { picker } from "./picker.ts";
import { drawPicture, pourPieces } from "./picture.ts";
import { Player } from "./player.ts";
import type { Frame } from "./session.ts";
import { halfSteps, MOST_SHOWN, type Place, type StepState, samePlace } from "./state.ts";
import styles from "./step.css";
import { editable, startFields } from "./typed-start.ts";
import { type Working, working } from "./working.ts";

/** Faster than this, motion would only blur. */
const SHORTEST_MOTION_MS = 500;

export class StepView extends Player {
  static override styles = styled(mathStyles, styles);

  #drawn?: Frame;
  /** Whether the frame came by one half-step forwards, and whether its pieces are yet to pour. */
  #moving = false;
  #pouring = false;

  protected draw(): unknown {
    const { frame } = this;
    const { error } = this.session;
    if (frame !== this.#drawn) this.#arrive(frame);
    if (!frame && !error) return nothing;
    return html`<section tabindex="-1" aria-label=${this.words(step).title} @keydown=${this.pressed}>
      ${this.controls()}${frame && this.#caption(frame)}
      ${error && error.code !== this.lab.error?.code ? html`<p class="problem" role="alert">${explain(error.problem, this.lab.language)}</p>` : nothing}
      ${frame && this.#model(frame)}${this.#options(frame)}${frame && this.#chooser(frame)}</section>`;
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

  #caption({ iteration, phase, run, made }: Frame): unknown {
    const t = this.words(step);
    const typed = this.step.start === "typed";
    const story =
      iteration === 0 ? (typed ? t.typing : t.starting) : phase === "e" ? t.splitting : t.summing;
    return html`<div class="caption" role="status" aria-live=${this.playing ? "off" : "polite"}>
      <h2><b>${t.moment(iteration, phase)}</b> <span>${story}</span></h2>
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

  #model(frame: Frame): unknown {
    const t = this.words(step);
    const { form, start, typed, selection } = this.step;
    const topics = this.shownTopics(frame);
    const selected = this.#place(frame, topics);
    const work = working(frame, form, selected, topics, t);
    const typing = start === "typed" && frame.iteration === 0 && this.#isWhole(frame);
    const picture = drawPicture(
      {
        frame,
        form,
        topics,
        selected,
        select: (place) => this.set({ selection: samePlace(selection, place) ? undefined : place }),
        topicName: (topic) => this.topicName(topic),
        reads: work.reads,
        field: typing
          ? startFields(editable(frame, form, typed), t.notANumber, (typed) => this.set({ typed }))
          : undefined,
      },
      t,
    );
    return html`<div class="model"><div class="picture ${this.#moving ? `moving after-${frame.phase}` : ""}" .style=${`--beat:${this.beat}ms`}>
      <div>${picture}<div class="flight"></div></div></div>${this.#arithmetic(frame, selected, work)}</div>`;
  }

  #arithmetic({ counts }: Frame, { row, column, topic }: Place, work: Working): unknown {
    const t = this.words(step);
    const named = (symbol: string, label?: string): unknown =>
      label === undefined ? nothing : html`<span class="clip"><i>${symbol}</i> = ${label}</span>`;
    return html`<div class="arithmetic" role="group" aria-label=${t.arithmetic} tabindex="0">
      <div class="row"><h3>${work.title}</h3>${named("x", counts.rowLabels[row ?? -1])}${named("y", counts.columnLabels[column ?? -1])}
        ${topic === undefined ? nothing : named("z", this.topicName(topic))}</div>
      <p class="formula">${math(symbols(work.formula))}</p>${work.lines.map(worked)}
      <p class="muted hint">${work.note ?? (this.step.selection ? nothing : t.selectHint)}</p></div>`;
  }

  #isWhole(frame: Frame): boolean {
    const { counts, window, run } = frame;
    const inOrder = (indices: number[], side: number): boolean =>
      `${indices}` === `${range(Math.min(side, MOST_SHOWN + 1))}`;
    return (
      inOrder(window.rows, counts.rowLabels.length) &&
      inOrder(window.columns, counts.columnLabels.length) &&
      this.shownTopics(frame).length === run.k
    );
  }

  #options(frame?: Frame): unknown {
    const t = this.words(step);
    const { form, start, typed } = this.step;
    const { settings } = this.lab.state;
    const starts = Object.entries(t.starts) as [StepState["start"], string][];
    const begin = (start: StepState["start"]): void => {
      this.reset();
      this.set({ start, typed: start === "typed" && frame ? editable(frame, form, typed) : typed });
    };
    const reseed = (): void => {
      begin("random");
      this.lab.update({ settings: { ...settings, seed: newSeed() } });
    };
    const offered = starts.filter(([name]) => name !== "typed" || (frame && this.#isWhole(frame)));
    return html`<div class="row options">
      <div class="row"><span class="muted">${t.form}</span>${choice(t.form, Object.entries(t.forms), form, (form) => this.set({ form: form as StepState["form"] }))}</div>
      <div class="row"><span class="muted">${t.start}</span>${choice(t.start, offered, start, begin)}
        <button @click=${reseed}>${t.newSeed}</button>${start === "random" ? html`<span class="muted">${t.seed(settings.seed)}</span>` : nothing}</div>
      ${this.tools()}</div>`;
  }

  #chooser(frame: Frame): unknown {
    const t = this.words(step);
    const { counts, window, run } = frame;
    const sides = [
      ["rows", window.rows, counts.rowLabels],
      ["columns", window.columns, counts.columnLabels],
      ["topics", this.shownTopics(frame), range(run.k).map((topic) => this.topicName(topic))],
    ] as const;
    if (this.#isWhole(frame) && sides.every(([side]) => !this.step[side])) return nothing;
    const lines = sides.map(([side, chosen, labels]) => {
      const without = (index: number): number[] => chosen.filter((other) => other !== index);
      const chip = (index: number): unknown =>
        html`<button class="clip" aria-label=${t.remove(labels[index] as string)} ?disabled=${chosen.length < 2} @click=${() => this.set({ [side]: without(index) })}>× ${labels[index]}</button>`;
      const add = (index: number): void =>
        this.set({ [side]: [...without(index), index].slice(-MOST_SHOWN) });
      return html`<div class="row">${picker(t.add[side], labels, undefined, add)}${chosen.map(chip)}</div>`;
    });
    const sizes = sides.flatMap(([, chosen, labels]) => [chosen.length, labels.length]);
    return html`<details><summary>${t.showing(sizes)}</summary><div class="stack chooser">${lines}</div></details>`;
  }
}
