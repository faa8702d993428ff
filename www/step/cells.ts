// Tables whose cells can be selected: one tab stop each, with the arrow keys inside.

import { html } from "lit";
import { ARROWS } from "../element/focus.ts";
import { abridged } from "../figures/figure.ts";
import { type Place, samePlace } from "./state.ts";

export interface Selecting {
  selected?: Place;
  /** The tab stop, if not the selected cell. */
  stop?: Place;
  select(place: Place): void;
}

export function cellButton(
  place: Place,
  { selected, select, stop = selected }: Selecting,
  content: unknown,
): unknown {
  const click = (event: MouseEvent): void => {
    select(place);
    // After a click with the mouse, the arrow keys should go on stepping.
    if (event.detail > 0)
      (event.currentTarget as Element).closest("section")?.focus({ preventScroll: true });
  };
  return html`<button class="cell" tabindex=${samePlace(stop, place) ? 0 : -1} aria-pressed=${samePlace(selected, place)} @click=${click}>${content}</button>`;
}

/** Moves the focus to the next button that way, over any gaps. */
export function moveInTable(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest("button")?.closest("td");
  const move = ARROWS[event.key];
  if (!cell || !move) return;
  event.preventDefault();
  const { rows } = event.currentTarget as HTMLTableElement;
  let [row, column] = [(cell.parentElement as HTMLTableRowElement).rowIndex, cell.cellIndex];
  let next: HTMLElement | null | undefined;
  while (
    !next &&
    rows[row] &&
    column >= 0 &&
    column <= (rows[row]?.cells.length ?? 0) + cell.cellIndex
  ) {
    row += move[0];
    column += move[1];
    next = rows[row]?.cells[column]?.querySelector("button");
  }
  next?.focus();
}

/** In pixels at the size of figures' text. */
const ROW_LABEL = 100;

export function heading(label = "", scope: "row" | "col", mark?: unknown): unknown {
  return html`<th scope=${scope} title=${label}><div class="clip">${mark}${scope === "row" ? abridged(label, ROW_LABEL) : label}</div></th>`;
}
