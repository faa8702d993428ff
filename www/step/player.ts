// The controls of a stepped run: buttons, keys, playing and the timeline.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { field, menu } from "../element/controls.ts";
import { step } from "../messages/en/core.ts";
import { DEFAULTS } from "../state/work.ts";
import { RunView } from "./run-view.ts";
import { halfSteps } from "./state.ts";

const SPEEDS = [0.5, 1, 2, 5, 20].map((speed) => [speed, `${speed}×`] as const);
/** Of a half-step at speed 1. */
const BEAT_MS = 1400;
const MORE = 50;
const FIRST_LENGTH = DEFAULTS.step.length;
const KEYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

export abstract class Player extends RunView {
  protected override restsUnseen = false;
  #speed = 1;
  #timer?: ReturnType<typeof setInterval>;

  protected get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Whether the start has to be mended before the run can go on. */
  protected get isStuck(): boolean {
    return this.session.refusal !== undefined;
  }

  /** How long a half-step's motion may take. */
  protected get beat(): number {
    return BEAT_MS / (this.playing ? this.#speed : 1);
  }

  /** A presenter's clicker sends the page keys or the arrows. */
  protected pressed(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as Element;
    const paging = event.key.startsWith("Page") && !target.matches("textarea");
    const typing =
      target.matches("input:not([type=range], [type=checkbox]), select, textarea") && !paging;
    if (typing || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.shortcut(event.key)) event.preventDefault();
  }

  /** Whether the key meant something. */
  protected shortcut(key: string): boolean {
    const by = KEYS[key];
    if (by) this.#go(by);
    else if (key === "p") this.#play(!this.playing);
    else if (key === "r") this.reset();
    else return false;
    return true;
  }

  protected reset(): void {
    this.#play(false);
    this.set({ iteration: 0, phase: "m", length: Math.min(this.step.length, FIRST_LENGTH) });
  }

  #go(by: number): void {
    this.#play(false);
    if (!this.isStuck) this.move(by);
  }

  /** Plays to the end of the timeline; from its end, on for a while. */
  #play(on: boolean): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.requestUpdate();
    if (!on || this.isStuck) return;
    const { iteration, length } = this.step;
    const end = 2 * (iteration < length ? length : length + FIRST_LENGTH);
    const tick = (): void => {
      const { frame } = this.session;
      const from = halfSteps(this.step);
      // A large table sets its own pace.
      if (frame && halfSteps(frame) !== from && !this.session.error) return;
      this.move(1);
      if (from + 1 >= end || halfSteps(this.step) === from || this.session.error) this.#play(false);
    };
    this.#timer = setInterval(tick, BEAT_MS / this.#speed);
    tick();
  }

  protected controls(): unknown {
    const t = this.messages(step);
    const { iteration, phase, length } = this.step;
    const now = halfSteps(this.step);
    // Not `disabled`, which would drop the focus, and the keys with it.
    const button = (text: string, by: number, ready: boolean, kind = ""): unknown =>
      html`<button class=${ready ? kind : ""} aria-disabled=${!ready || this.isStuck} @click=${() => ready && this.#go(by)}>${text}</button>`;
    const speed = (chosen: number): void => {
      this.#speed = chosen;
      this.#play(this.playing);
    };
    const scrub = (event: Event): void =>
      this.#go(field(event).valueAsNumber - halfSteps(this.step));
    return html`<div class="row controls">
      <div class="row">${button(t.back, -1, now > 0)}${button(t.eStep, 1, phase === "m", "primary")}${button(t.mStep, 1, phase === "e", "primary")}</div>
      <div class="row"><button class="play" @click=${() => this.#play(!this.playing)}>${this.playing ? t.pause : t.play}</button>
        ${menu(t.speed, SPEEDS, this.#speed, speed)}</div>
      <label class="row timeline"><input type="range" aria-label=${t.timeline} max=${2 * length} .value=${live(String(now))}
        aria-valuetext=${t.moment(iteration, phase)} @input=${scrub} /><span class="muted" aria-hidden="true">${iteration} / ${length}</span></label>
      <div class="row">${button(t.more(MORE), 2 * (iteration + MORE) - now, true)}<button @click=${() => this.reset()}>${t.reset}</button></div></div>`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#play(false);
  }
}
