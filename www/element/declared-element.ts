// <plsa-lab> as a page's author writes it: data inline or from `src`, and settings as attributes.
import { LabElement } from "./element.ts";
import type { Settings } from "./state.ts";

const SETTINGS = ["k", "seed", "method"] as const;

export class DeclaredElement extends LabElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises the class that `this` names
    return [...super.observedAttributes, ...SETTINGS];
  }

  #started = false;

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (value === null || !(SETTINGS as readonly string[]).includes(name)) return;
    const setting = { [name]: name === "method" ? value : Number(value) } as Partial<Settings>;
    this.lab.update({ settings: { ...this.lab.state.settings, ...setting } });
  }

  protected override seen(): void {
    const text = this.querySelector("pre")?.textContent;
    if (!this.#started && text) this.lab.update({ counts: { text, files: [] } });
    this.#started = true;
    super.seen();
  }
}

if (!customElements.get("plsa-lab")) customElements.define("plsa-lab", DeclaredElement);
