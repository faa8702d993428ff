// <plsa-lab>: owns a Lab, and arranges the views named in `show`. It never touches the URL or storage.
import { messages } from "../messages/catalogue.ts";
import { common } from "../messages/en/core.ts";
import "./problem.ts";
import "./progress.ts";
import { html, LitElement, nothing, unsafeCSS } from "lit";
import type { Model } from "../library/model.ts";
import { languageOf, languageTag, loadLanguage } from "../messages/languages.ts";
import { Lab } from "../state/lab.ts";
import { Task } from "../state/task.ts";
import layout from "./element.css";
import { loadViews, missingParts } from "./parts.ts";
import tokens from "./tokens.css";
import type { View } from "./view.ts";

const BOXES = ["sources", "counts", "text"];
/** These stand in a column beside the others, where there is room. */
const CONTROLS = [...BOXES, "topics", "settings", "search"];

export class LabElement extends LitElement {
  static override properties = {
    show: {},
    theme: {},
    language: { attribute: "lang" },
  } as typeof LitElement.properties;
  static override styles = [unsafeCSS(tokens), unsafeCSS(layout)];

  show = "input heatmap remarks words likelihood";
  /** "light" or "dark". Anything else follows the text colour around the element. */
  theme = "auto";
  /** The `lang` attribute. Without it, the page's language, or else the browser's. */
  language?: string;
  readonly lab = new Lab();

  readonly #translation = new Task<void>(this.lab);
  readonly #parts = new Task(this.lab);
  readonly #views = new Map<string, View>();
  readonly #sighting = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.seen(),
    { rootMargin: "400px" },
  );

  constructor() {
    super();
    let announced: Model | undefined;
    this.lab.subscribe((change) => {
      if (change !== "progress" && change !== "replay") this.requestUpdate();
      // A draft is shown while its fit goes on, but is not yet one to announce.
      if (this.model === announced || !this.lab.current) return;
      announced = this.model;
      this.dispatchEvent(new CustomEvent("plsa-fit", { detail: announced, bubbles: true }));
    });
  }

  /** The last good fit. */
  get model(): Model | undefined {
    return this.lab.result?.model;
  }

  /** The views on show. */
  get views(): View[] {
    return [...(this.shadowRoot?.querySelectorAll<View>(":is(.side, .main) > :not(button)") ?? [])];
  }

  /** Called when the element comes near the viewport. */
  seen(): void {
    this.lab.wake();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
    this.#sighting.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sighting.disconnect();
    this.lab.sleep();
  }

  #speak(): void {
    const { lab } = this;
    const wanted = languageOf(this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages);
    this.#translation.want([wanted], async ({ signal }) => {
      // An embed whose script was copied alone is meant to speak English.
      const isThere = await loadLanguage(wanted).then(
        () => true,
        (error) => (lab.fillsPage ? Promise.reject(error) : false),
      );
      const language = isThere ? wanted : "en";
      if (signal?.aborted || language === lab.language) return;
      lab.language = language;
      lab.notify();
    });
  }

  #loadParts(names: string[]): void {
    const { result } = this.lab;
    const due = missingParts(names).filter(({ afterFit }) => result || !afterFit);
    const views = due.flatMap((part) => part.views);
    this.#parts.want(views, async () => {
      // Their scripts would hold back the first heatmap.
      if (due.some(({ afterFit }) => afterFit)) await afterPaint();
      await loadViews(...views);
    });
  }

  #view(name: string): View {
    const view = this.#views.get(name) ?? (document.createElement(`plsa-${name}`) as View);
    view.lab = this.lab;
    this.#views.set(name, view);
    return view;
  }

  #embedButton(view: View): unknown {
    const { lab } = this;
    // A view whose part is still on its way has none of its own fields yet.
    if (!lab.fillsPage || !view.isFigure) return nothing;
    const t = messages(common, lab.language);
    return html`<button class="embed" @click=${() => view.askToEmbed()}>${t.embed}</button>`;
  }

  protected override render(): unknown {
    const { lab } = this;
    this.#speak();
    const dark = this.theme === "dark" || (this.theme !== "light" && hasLightText(this));
    if (dark !== lab.dark) {
      lab.dark = dark;
      lab.notify();
    }
    const spelledOut = (this.show ?? "").replace(/\binput\b/, `${lab.work.input} topics settings`);
    const names = [...new Set(spelledOut.match(/[a-z-]+/g))];
    this.#loadParts(names);
    const views = (list: string[]): View[] => list.map((name) => this.#view(name));
    const side = names.filter((name) => CONTROLS.includes(name));
    const main = names.filter((name) => !CONTROLS.includes(name));
    // The text box shows a problem right under itself.
    if (!names.some((name) => [...BOXES, "step-data"].includes(name))) main.unshift("problem");
    const stale = !lab.current && !lab.activity;
    // Until it has drawn it has no controls, and Tab would pass it by.
    const isStop =
      !(lab.data ?? lab.error ?? lab.result) || this.renderRoot.querySelector(".theme:focus");
    return html`<div class="probe" @transitionend=${() => this.requestUpdate()}></div><div class="theme ${dark ? "dark" : ""}" part="frame" tabindex=${isStop ? 0 : nothing} lang=${languageTag(lab.language)}>
      <div class="columns">
        <div class="side" ?hidden=${side.length === 0}>${views(side)}</div>
        <div class="main ${stale ? "stale" : ""}">${this.#view("progress")}${views(main).map((view) => [view, this.#embedButton(view)])}</div>
      </div>
    </div>`;
  }
}

/** A tab in the background paints nothing, so it waits only a moment. */
function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 500);
  });
}

function hasLightText(element: Element): boolean {
  // A canvas turns any CSS colour, oklch() included, into plain channels.
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.2 * red + 0.7 * green + 0.1 * blue > 140;
}
