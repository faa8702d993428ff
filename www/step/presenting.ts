// Presenting a view to a class: full screen, in the largest type that fits.
import type { ReactiveController, ReactiveElement } from "lit";

/** The range of font sizes to look in, in pixels. */
const [SMALLEST, LARGEST] = [12, 64];

export class Presenter implements ReactiveController {
  isOn = false;
  readonly #host: ReactiveElement;
  readonly #shape: () => string;
  /** What the font size was last fitted to. */
  #fitted = "";
  #listening?: AbortController;

  /** The host draws one ".stage". The type is fitted again whenever its `shape` changes. */
  constructor(host: ReactiveElement, shape: () => string) {
    [this.#host, this.#shape] = [host, shape];
    host.addController(this);
  }

  turn(on: boolean): void {
    this.isOn = on;
    // Where full screen is missing or refused, the stage still covers the window.
    if (on) this.#host.requestFullscreen?.().catch(() => {});
    else if (this.#host.matches(":fullscreen")) document.exitFullscreen();
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    addEventListener("resize", () => this.isOn && this.#host.requestUpdate(), { signal });
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.turn(false), {
      signal,
    });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.isOn = false;
  }

  hostUpdated(): void {
    const stage = this.#host.renderRoot.querySelector<HTMLElement>(".stage");
    const fitted = this.isOn ? `${innerWidth} ${innerHeight} ${this.#shape()}` : "";
    if (stage && fitted !== this.#fitted) {
      stage.style.fontSize = "";
      if (fitted) enlarge(stage);
    }
    this.#fitted = fitted;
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
