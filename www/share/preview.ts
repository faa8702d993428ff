// A real <plsa-lab>, given the same data and attributes as the embed code gives.
import type { LabElement } from "../element/element.ts";
import type { View } from "../element/view.ts";
import type { Embed } from "./embed.ts";

export class Preview {
  /** In pixels, for an iframe to start from. A guess until the element has drawn. */
  height = 600;
  #element?: LabElement;
  #embed?: Embed;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get views(): View[] {
    return this.#element?.views ?? [];
  }

  element(embed: Embed): HTMLElement {
    if (this.#element && embed === this.#embed) return this.#element;
    const element = document.createElement("plsa-lab") as LabElement;
    for (const [name, value] of Object.entries(embed.attributes)) {
      if (value !== undefined && name !== "src") element.setAttribute(name, String(value));
    }
    element.appendChild(document.createElement("pre")).textContent = embed.text;
    element.lab.subscribe((change) => change === "progress" || this.#changed());
    new ResizeObserver(() => {
      if (!element.isConnected) return;
      this.height = element.offsetHeight;
      // The image is made from it, so it cannot wait until it is scrolled to.
      element.seen();
      this.#changed();
    }).observe(element);
    [this.#element, this.#embed] = [element, embed];
    return element;
  }
}
