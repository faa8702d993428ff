// A real <plsa-lab>, given the same data and attributes as the embed code gives.
import "../../views/step/index.ts";
import type { Attributes } from "./embed-code.ts";

export class Preview {
  /** In pixels, for an iframe to start from. */
  height = 0;
  readonly #element = document.createElement("plsa-lab");
  readonly #data = this.#element.appendChild(document.createElement("pre"));
  #text = "";

  constructor(resized: () => void) {
    new ResizeObserver(() => {
      this.height = this.#element.offsetHeight;
      resized();
    }).observe(this.#element);
  }

  element(text: string, attributes: Attributes): HTMLElement {
    const element = this.#element;
    if (text !== this.#text) this.#data.textContent = this.#text = text;
    for (const name of new Set([...element.getAttributeNames(), ...Object.keys(attributes)])) {
      if (attributes[name] === undefined) element.removeAttribute(name);
      else element.setAttribute(name, String(attributes[name]));
    }
    return element;
  }
}
