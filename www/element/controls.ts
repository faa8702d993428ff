// Small templates that many views use. Their styles are in controls.css.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { topicColour } from "../figures/ink.ts";
import { amount } from "../messages/format.ts";
import { ARROWS } from "./focus.ts";

export type Options<Value> = readonly (readonly [value: Value, text: string])[];

/** A row of buttons of which one is pressed. */
export function choice<Value>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const button = ([value, text]: readonly [Value, string]): TemplateResult =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`;
  return html`<div class="switch" role="group" aria-label=${label}>${options.map(button)}</div>`;
}

/** A drop-down list. With nothing `chosen` it is a list of actions, and shows its label. */
export function menu<Value>(
  label: string,
  options: Options<Value>,
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const list = target as HTMLSelectElement;
    const picked = options[list.selectedIndex - Number(chosen === undefined)];
    if (chosen === undefined) list.selectedIndex = 0;
    if (picked) choose(picked[0]);
  };
  // On a closed list an arrow picks the next entry, which here would act on it unseen.
  const key = (event: KeyboardEvent): void => {
    const list = event.target as HTMLSelectElement;
    if (chosen !== undefined || !(event.key in ARROWS) || !list.showPicker) return;
    event.preventDefault();
    list.showPicker();
  };
  const option = ([value, text]: readonly [Value, string]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  return html`<select aria-label=${label} title=${label} @change=${change} @keydown=${key}>${chosen === undefined ? html`<option hidden>${label}</option>` : ""}${options.map(option)}</select>`;
}

/** The usual numbers to offer, and the present one, which a link may have set. */
export function numberOptions(usual: number[], present: number): Options<number> {
  return [...new Set([...usual, present])]
    .sort((a, b) => a - b)
    .map((value) => [value, `${value}`]);
}

export function checkbox(
  text: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${(event: Event) => set(field(event).checked)} />${text}</label>`;
}

/** Without a `fraction`, the bar only shows that work goes on. */
export function progressWithCancel(
  text: string,
  fraction: number | undefined,
  cancelText: string,
  cancel: () => void,
): TemplateResult {
  return html`<progress aria-label=${text} value=${fraction ?? nothing}></progress>
    <span>${text}</span><button @click=${cancel}>${cancelText}</button>`;
}

/** Bound as a property: a strict Content Security Policy ignores the style attribute. */
export function swatch(topic: number): TemplateResult {
  return html`<span class="swatch" .style=${`background:${topicColour(topic)}`}></span>`;
}

/** For a button that goes when it is clicked: a double click would also hit the one that moves in. */
export function onFirstClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

export function field(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

export function fileLine({ name, size }: Pick<File, "name" | "size">): TemplateResult {
  return html`<p class="clip">${name} <span class="muted small">${amount(Math.ceil(size / 1000))} kB</span></p>`;
}

/** A link that opens the browser's file picker. */
export function fileButton(
  text: string,
  picked: (files: File[]) => void,
  folder = false,
): TemplateResult {
  const open = (event: Event): void => (field(event).nextElementSibling as HTMLElement).click();
  const change = (event: Event): void => {
    const files = [...(field(event).files ?? [])];
    // Picking the same file again, after correcting it, must fire again.
    field(event).value = "";
    if (files.length > 0) picked(files);
  };
  return html`<button class="link small" @click=${open}>${text}</button
    ><input type="file" multiple hidden ?webkitdirectory=${folder} @change=${change} />`;
}

/** Calls `dropped` for files dropped on `target`. Dropped text is left to the browser. */
export function onFileDrop(target: EventTarget, dropped: (transfer: DataTransfer) => void): void {
  for (const type of ["dragover", "drop"]) {
    target.addEventListener(type, (event) => {
      const transfer = (event as DragEvent).dataTransfer;
      if (event.defaultPrevented || !transfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") dropped(transfer);
    });
  }
}
