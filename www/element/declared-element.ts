// <plsa-lab> as a page's author writes it: data inline or from `src`, and settings as attributes.
import { PlsaError } from "../engine/error.ts";
import { messages } from "../messages/catalogue.ts";
import { common } from "../messages/en/core.ts";
import { ATTRIBUTES } from "../state/keys.ts";
import { DEFAULTS, type Work } from "../state/work.ts";
import { LabElement } from "./element.ts";

class DeclaredElement extends LabElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises the class that `this` names
    return [...super.observedAttributes, ...Object.keys(ATTRIBUTES), "src"];
  }

  #inSight = false;
  /** The data last taken from the page. A reader's edits stay until the page changes it. */
  #declared?: string = "";
  readonly #defaultShow = this.show;

  constructor() {
    super();
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.#load()).observe(this, changes);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.show ??= this.#defaultShow;
    if (value === old) return;
    if (name === "src") this.#load();
    if (!(name in ATTRIBUTES)) return;
    // The page names the topics of the fit that it asks for, so its names go with every change.
    const names = this.hasAttribute("topic-names") ? [name, "topic-names"] : [name];
    this.lab.update(this.#patch(this.lab.work, names));
    const { settings, display, step } = { ...DEFAULTS, ...this.#patch(DEFAULTS) };
    this.lab.presets = { settings, display, step: { form: step.form, bound: step.bound } };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#inSight = false;
  }

  override seen(): void {
    // While the page is still arriving, so may the data be.
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.seen());
    } else if (!this.#inSight && this.isConnected) {
      this.#inSight = true;
      this.#load();
    }
  }

  /** What these attributes say. As in HTML, a value that means nothing counts as left out. */
  #patch(work: Work, names?: string[]): Partial<Work> {
    const patch: Partial<Work> = {};
    for (const name of names ?? this.getAttributeNames()) {
      const set = (text: string | null): unknown =>
        Object.assign(patch, ATTRIBUTES[name]?.set({ ...work, ...patch }, text));
      try {
        set(this.getAttribute(name));
      } catch {
        if (names) console.warn(`<plsa-lab> ignores ${name}="${this.getAttribute(name)}"`);
        set(null);
      }
    }
    return patch;
  }

  #workFrom(text: string): Work {
    return { ...DEFAULTS, ...this.#patch(DEFAULTS), source: { text, files: [] } };
  }

  #load(): void {
    if (!this.#inSight) return;
    const { lab } = this;
    const src = this.getAttribute("src");
    const declared = src || inlineText(this);
    if (declared !== this.#declared) {
      this.#declared = src ? undefined : declared;
      lab.replace({ work: this.#workFrom(src ? "" : declared) });
      if (src) {
        lab.open(messages(common, lab.language).downloading, async ({ signal }) => {
          const text = await fetchText(src, signal);
          this.#declared = declared;
          return { work: this.#workFrom(text) };
        });
      }
    }
    lab.wake();
  }
}

async function fetchText(src: string, signal?: AbortSignal): Promise<string> {
  let code: "src-failed" | "src-not-text" = "src-failed";
  try {
    const response = await fetch(src, { signal });
    if (!response.ok) throw response;
    const bytes = await response.arrayBuffer();
    code = "src-not-text";
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new PlsaError({ code, src });
  }
}

/** The text of the <pre>, without the indentation of the page's source. */
function inlineText(element: Element): string {
  const copy = element.querySelector("pre")?.cloneNode(true) as Element | undefined;
  // Some editors write each line break as a <br>, or as both.
  for (const br of copy?.querySelectorAll("br") ?? []) br.replaceWith("\r");
  const lines = ((copy ?? element).textContent ?? "")
    .replace(/^\s*\n|\n\s*$/g, "")
    .split(/\r\n?|\n/);
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent)).join("\n");
}

if (!customElements.get("plsa-lab")) customElements.define("plsa-lab", DeclaredElement);
