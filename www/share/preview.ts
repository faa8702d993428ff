// A real <plsa-lab>, given the same data and attributes as the embed code gives.
import "../step/index.ts";
import type { LabElement } from "../element/element.ts";
import type { Attributes } from "./embed-code.ts";

export class Preview {
  /** In pixels, for an iframe to start from. A guess until the element has been seen and has drawn. */
  height = 600;
  readonly #element = document.createElement("plsa-lab") as LabElement;
  readonly #data = this.#element.appendChild(document.createElement("pre"));
  #text = "";

  constructor(resized: () => void) {
    new ResizeObserver(() => {
      if (!this.#element.model) return;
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
