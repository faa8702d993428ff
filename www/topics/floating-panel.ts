// A panel that floats over the page: the keyboard's way in and out, and not hiding what is in use.
import { isInDialog, keyboardFocus } from "../element/focus.ts";
import { View } from "../element/view.ts";

/** In pixels. */
const [FINGER, HEADER, COMFORTABLE] = [40, 44, 280];

/** A view of the selection, drawn as one focusable <aside>. */
export abstract class FloatingPanel extends View {
  #selection: unknown = null;
  /** Where the keyboard was before it came here. */
  #opener?: HTMLElement;
  #held = false;
  #tappedAt?: number;
  #listening?: AbortController;

  get #panel(): HTMLElement | null {
    return this.renderRoot.querySelector("aside");
  }

  protected close(): void {
    if (this.lab.work.selection) this.lab.update({ selection: null });
  }

  protected override willUpdate(): void {
    this.#held = Boolean(keyboardFocus(this.renderRoot as ShadowRoot));
  }

  protected override updated(): void {
    this.#keepClearOfControls();
    const selection = this.#panel && this.lab.work.selection;
    if (selection === this.#selection) return;
    this.#selection = selection;
    if (!selection) {
      if (this.#held) this.#opener?.focus();
      return;
    }
    if (!this.#held) this.#opener = keyboardFocus();
    if (this.#held || this.#opener) this.#panel?.focus();
    this.#panel?.scrollTo(0, 0);
    if (!this.#held) this.#uncoverTap();
  }

  /** It takes the room below K and the search box, or that above them if there is more. */
  #keepClearOfControls(): void {
    if (!this.#panel) return;
    const lab = document.querySelector("plsa-lab")?.shadowRoot;
    const box = (selector: string): DOMRect | undefined =>
      lab?.querySelector(selector)?.getBoundingClientRect();
    const above = box("plsa-topics")?.top ?? 0;
    const below = innerHeight - Math.max(0, box(".side")?.bottom ?? 0);
    const isAbove = below < COMFORTABLE && above > below;
    this.#panel?.style.setProperty("--room", `${isAbove ? above - HEADER : below}px`);
    this.#panel?.style.setProperty("--foot", `${isAbove ? innerHeight - above : 0}px`);
  }

  /** On a phone the panel rises over the foot of the screen, which may be where the finger was. */
  #uncoverTap(): void {
    const { top = 0, width = 0 } = this.#panel?.getBoundingClientRect() ?? {};
    const covered = (this.#tappedAt ?? 0) + FINGER - top;
    if (width >= this.width && covered > 0) scrollBy(0, covered);
    this.#tappedAt = undefined;
  }

  #closeIfCoveringFocus(): void {
    const used = keyboardFocus()?.getBoundingClientRect();
    const panel = this.#panel?.getBoundingClientRect();
    if (!used || !panel || this.matches(":focus-within")) return;
    const [x, y] = [used.x + used.width / 2, used.y + used.height / 2];
    if (x > panel.left && x < panel.right && y > panel.top && y < panel.bottom) this.close();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const on = (type: "keydown" | "keyup", key: string, act: () => void): void =>
      addEventListener(type, (event) => event.key === key && !isInDialog(event) && act(), {
        signal,
      });
    const tapped = ({ clientY, target }: PointerEvent): void => {
      this.#tappedAt = target === this ? undefined : clientY;
    };
    addEventListener("scroll", () => this.#keepClearOfControls(), { signal });
    addEventListener("pointerdown", tapped, { signal });
    on("keydown", "Escape", () => this.close());
    // A move of the focus within one shadow root is heard nowhere outside it, but the key is.
    on("keyup", "Tab", () => this.#closeIfCoveringFocus());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }
}
