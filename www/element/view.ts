// The base of every view: a custom element that draws one thing from a Lab.

import { type CSSResult, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import type { NamedFigure } from "../figures/figure.ts";
import { DARK, type Ink, LIGHT } from "../figures/ink.ts";
import type { NamedTable } from "../files/table.ts";
import { type Area, type Coded, explain, messages } from "../messages/catalogue.ts";
import { type Notation, notated } from "../messages/notation.ts";
import type { Change, Lab } from "../state/lab.ts";
import type { AnyTask, TaskHost } from "../state/task.ts";
import type { Selection, Work } from "../state/work.ts";
import controls from "./controls.css";
import { keepingFocus } from "./focus.ts";
import { type Doing, taskStatus } from "./task-status.ts";

const shared = unsafeCSS(controls);

/** A view's styles: the shared controls, then its own imported CSS. */
export function styled(...sheets: string[]): CSSResult[] {
  return [shared, ...sheets.map(unsafeCSS)];
}

/** Makes `show="name"` available. A page may load the script twice, so the name may be taken. */
export function registerView(name: string, view: CustomElementConstructor): void {
  if (!customElements.get(`plsa-${name}`)) customElements.define(`plsa-${name}`, view);
}

export abstract class View extends LitElement implements TaskHost {
  static override properties = { lab: { attribute: false } } as typeof LitElement.properties;
  static override styles = styled();

  declare lab: Lab;
  /** Whether it shows a result, and is no mere control. */
  isFigure = true;
  readonly tasks = new Set<AnyTask>();
  /** In CSS pixels. Views draw at their real size, so that text is never scaled. */
  protected width = 0;
  /** The changes on which it draws again. */
  protected follows: Change[] = ["state", "outcome"];

  #unsubscribe?: () => void;
  /** The tasks that the present drawing has already shown. */
  readonly #placed = new Set<AnyTask>();
  /** It has no height, so drawing does not resize it and start an observer loop. */
  readonly #ruler = Object.assign(document.createElement("div"), { tabIndex: -1 });
  readonly #observer = new ResizeObserver(() => {
    this.width = this.#ruler.clientWidth || this.width;
    this.requestUpdate();
  });

  /** As `show` lists it. */
  get viewName(): string {
    return this.localName.replace("plsa-", "");
  }

  /** Asks the site to offer this view for someone else's page. */
  askToEmbed(): void {
    this.dispatchEvent(
      new CustomEvent("plsa-embed", { detail: this, bubbles: true, composed: true }),
    );
  }

  protected get ink(): Ink {
    return this.lab.dark ? DARK : LIGHT;
  }

  /** The messages of up to three areas, in the reader's language. */
  protected messages<A, B = unknown, C = unknown>(
    ...areas: [Area<A>, Area<B>?, Area<C>?]
  ): A & B & C {
    const each = (areas as Area<unknown>[]).map((area) => messages(area, this.lab.language));
    return each.length > 1 ? Object.assign({}, ...each) : (each[0] as A & B & C);
  }

  /** Shows a task at this place. Those that `draw` does not place come at the view's end. */
  protected status(task: AnyTask, doing?: Doing): unknown {
    this.#placed.add(task);
    return taskStatus(task, this.lab.language, doing);
  }

  protected statuses(): unknown {
    return [...this.tasks].map((task) => (this.#placed.has(task) ? nothing : this.status(task)));
  }

  protected get notation(): Notation {
    return this.lab.work.display.notation;
  }

  /** A formula such as "P(z|x)", in the letters that the reader has chosen. */
  protected notated(formula: string): string {
    return notated(formula, this.notation);
  }

  protected explain(detail: Coded): string {
    return explain(detail, this.lab.language);
  }

  protected select(kind: Selection["kind"], index: number): void {
    this.lab.update({ selection: this.isSelected(kind, index) ? null : { kind, index } });
  }

  protected isSelected(kind: Selection["kind"], index: number): boolean {
    const { selection } = this.lab.work;
    return selection?.kind === kind && selection.index === index;
  }

  protected display(patch: Partial<Work["display"]>): void {
    this.lab.set("display", patch);
  }

  /** What it offers to Export. */
  figures?(ink: Ink): NamedFigure[];
  tables?(): NamedTable[];

  /** Called once the view has a lab and a width. */
  protected abstract draw(): unknown;

  protected labChanged(change: Change): void {
    if (this.follows.includes(change)) this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this.#ruler);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  protected override update(changed: PropertyValues): void {
    if (this.isConnected && (changed.has("lab") || !this.#unsubscribe)) {
      this.#unsubscribe?.();
      this.#unsubscribe = this.lab?.subscribe((change) => this.labChanged(change));
    }
    if (this.lab) for (const task of this.tasks) task.review({ mayStart: this.isConnected });
    keepingFocus(this.renderRoot as ShadowRoot, this.#ruler, () => super.update(changed));
  }

  protected override render(): unknown {
    this.#placed.clear();
    const isReady = this.lab && this.width > 0;
    const content = isReady ? this.draw() : nothing;
    // Lets the element leave no gap after a view that has nothing to show.
    this.toggleAttribute("drawn", content !== nothing);
    return [this.#ruler, content, isReady ? this.statuses() : nothing];
  }
}
