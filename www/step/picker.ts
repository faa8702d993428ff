import { html } from "lit";
import { field, menu } from "../element/controls.ts";

const LISTED = 40;

/** Picks one of the labels: from a list if they are few, or else by typing part of it. */
export function picker(
  name: string,
  labels: string[],
  chosen: number | undefined,
  pick: (index: number) => void,
): unknown {
  if (labels.length <= LISTED) return menu(name, [...labels.entries()], chosen, pick);
  // Labels may repeat, so a suggestion ends with its number.
  const matches = (event: Event): number[] => {
    const typed = field(event).value.trim().toLowerCase();
    const numbered = Number(/#(\d+)$/.exec(typed)?.[1]) - 1;
    if (numbered in labels) return [numbered];
    const found: number[] = [];
    labels.forEach((label, index) => {
      if (label.toLowerCase() === typed) found.unshift(index);
      else if (found.length < LISTED && label.toLowerCase().includes(typed)) found.push(index);
    });
    return found;
  };
  const suggest = (event: Event): void =>
    field(event).list?.replaceChildren(
      ...matches(event).map((index) => new Option(`${labels[index]} #${index + 1}`)),
    );
  const change = (event: Event): void => {
    const [index] = matches(event);
    if (index === undefined || !field(event).value) return;
    field(event).value = "";
    pick(index);
  };
  const list = name.replace(/\s/g, "-");
  return html`<input type="search" aria-label=${name} placeholder=${name} list=${list} @focus=${suggest} @input=${suggest} @change=${change} /><datalist id=${list}></datalist>`;
}
