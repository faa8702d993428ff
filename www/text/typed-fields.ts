// Text fields that apply what is typed after a pause, with no need to leave them.
import { html, noChange, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { field } from "../element/controls.ts";

const PAUSE = 500;

interface Look {
  rows: number;
  placeholder?: string;
}

export class TypedFields {
  readonly #host: ReactiveControllerHost;
  /** The label of the field in use, whose text must not be tidied under the cursor. */
  #focused?: string;
  readonly #waiting = new Map<string, { timer: number; apply(): void }>();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController({
      hostDisconnected: () => {
        for (const { timer } of this.#waiting.values()) clearTimeout(timer);
        this.#waiting.clear();
      },
    });
  }

  /** A field of one row waits for Enter, since half a pattern means something else. */
  draw(label: string, value: string, look: Look, set: (value: string) => void): TemplateResult {
    const wait = (event: Event): void => {
      const typed = field(event).value;
      const apply = (): void => {
        clearTimeout(this.#waiting.get(label)?.timer);
        this.#waiting.delete(label);
        set(typed);
      };
      clearTimeout(this.#waiting.get(label)?.timer);
      this.#waiting.set(label, { apply, timer: window.setTimeout(apply, PAUSE) });
    };
    // Applying while a button is held down could move it from under the pointer.
    const hurry = (): void => {
      if (!document.documentElement.matches(":active")) this.#waiting.get(label)?.apply();
    };
    const focus = (): void => {
      this.#focused = label;
    };
    const leave = (): void => {
      this.#focused = undefined;
      hurry();
      this.#host.requestUpdate();
    };
    const enter = (event: Event): void => {
      wait(event);
      hurry();
    };
    const shown = this.#focused === label || this.#waiting.has(label) ? noChange : live(value);
    const placeholder = look.placeholder ?? "";
    const control =
      look.rows === 1
        ? html`<input type="text" spellcheck="false" autocapitalize="off" placeholder=${placeholder} .value=${shown} @focus=${focus} @change=${enter} @blur=${leave} />`
        : html`<textarea rows=${look.rows} spellcheck="false" autocapitalize="off" placeholder=${placeholder} .value=${shown} @focus=${focus} @input=${wait} @blur=${leave}></textarea>`;
    return html`<label class="wide"><span>${label}</span>${control}</label>`;
  }
}
