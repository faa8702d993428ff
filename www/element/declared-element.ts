// <plsa-lab> as a page's author writes it: data inline or from `src`, and settings as attributes.
import "../messages/en/core.ts";
import { PlsaError } from "../engine/error.ts";
import { LabElement } from "./element.ts";
import { ATTRIBUTES } from "./fields.ts";
import { LARGEST_TEXT, type State } from "./state.ts";

class DeclaredElement extends LabElement {
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises the class that `this` names
    return [...super.observedAttributes, ...Object.keys(ATTRIBUTES), "src"];
  }

  #inSight = false;
  #download?: AbortController;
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
    else if (name in ATTRIBUTES) this.lab.update(this.#patch([name]));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#inSight = false;
    this.#download?.abort();
  }

  protected override seen(): void {
    // While the page is still arriving, so may the data be.
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.seen());
    } else if (!this.#inSight && this.isConnected) {
      this.#inSight = true;
      this.#load();
    }
  }

  /** What these attributes say. As in HTML, a value that means nothing counts as left out. */
  #patch(names: string[]): Partial<State> {
    const patch: Partial<State> = {};
    for (const name of names) {
      const set = (text: string | null) =>
        Object.assign(patch, ATTRIBUTES[name]?.set({ ...this.lab.state, ...patch }, text));
      try {
        set(this.getAttribute(name));
      } catch {
        console.warn(`<plsa-lab> ignores ${name}="${this.getAttribute(name)}"`);
        set(null);
      }
    }
    return patch;
  }

  async #load(): Promise<void> {
    if (!this.#inSight) return;
    const { lab } = this;
    this.#download?.abort();
    this.#download = new AbortController();
    const { signal } = this.#download;
    const src = this.getAttribute("src");
    const declared = src || inlineText(this);
    try {
      if (declared !== this.#declared) {
        if (src) {
          this.#declared = undefined;
          lab.sleep();
          lab.current = false;
          lab.activity = { kind: "downloading" };
          lab.notify();
        }
        const text = src ? await fetchText(src, signal) : declared;
        signal.throwIfAborted();
        const files = text.length > LARGEST_TEXT ? [new File([text], src ?? "counts")] : [];
        this.#declared = declared;
        // New data resets the selection, so what the attributes say goes in with it.
        const counts = { text: files.length > 0 ? "" : text, files };
        lab.update({ ...this.#patch(this.getAttributeNames()), counts });
      }
      lab.wake();
    } catch (error) {
      if (signal.aborted) return;
      // Awake, a reader can still type a table. Its work would clear the error, so that comes first.
      lab.wake();
      await lab.refresh();
      if (signal.aborted) return;
      lab.current = false;
      lab.report(error);
    }
  }
}

async function fetchText(src: string, signal: AbortSignal): Promise<string> {
  let code = "src-failed";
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
