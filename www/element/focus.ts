// Where the keyboard is, and moving it.

export const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const CONTROLS =
  ":is(a, button, input, select, summary, textarea):not(:disabled, [hidden], [hidden] *)";

/** The element that has the focus, inside any shadow roots, if it shows it. */
export function keyboardFocus(root: DocumentOrShadowRoot = document): HTMLElement | undefined {
  const active = root.activeElement as HTMLElement | null;
  if (active?.shadowRoot) return keyboardFocus(active.shadowRoot);
  return active?.matches(":focus-visible") ? active : undefined;
}

/** If `redraw` takes away the control in use, a new one in its place takes over, or a neighbour, or
 * else `fallback`. */
export function keepingFocus(root: ShadowRoot, fallback: HTMLElement, redraw: () => void): void {
  const [holder, used] = [root.activeElement, keyboardFocus(root)];
  const controls = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(CONTROLS)];
  const isBefore = (other: Node): unknown =>
    (holder?.compareDocumentPosition(other) ?? 0) & Node.DOCUMENT_POSITION_PRECEDING;
  const old = used ? controls() : [];
  const before = old.filter(isBefore);
  redraw();
  if (!used || (used.isConnected && !used.matches(":disabled") && !holder?.closest("[hidden]")))
    return;
  const left = controls();
  const previous = before.findLast((control) => left.includes(control));
  const next = left[left.indexOf(previous as HTMLElement) + 1];
  ((next && !old.includes(next) ? next : previous) ?? next ?? fallback).focus();
}

export function isInDialog(event: Event): boolean {
  return event.composedPath().some((part) => part instanceof HTMLDialogElement);
}

/** Lets ↑ and ↓ walk through the `items` within the element that listens. */
export function moveUpOrDown(event: KeyboardEvent, items: string): void {
  const [down] = ARROWS[event.key] ?? [];
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(items)];
  const next = down && all[all.indexOf(event.target as HTMLElement) + down];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
