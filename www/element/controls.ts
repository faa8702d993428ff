// Small templates that many views use. Their styles are in controls.css.
import { html, type TemplateResult } from "lit";
import { topicColour } from "../figures/ink.ts";

/** A row of buttons of which one is pressed. */
export function choice<Value>(
  label: string,
  options: readonly (readonly [value: Value, text: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const button = ([value, text]: readonly [Value, string]): TemplateResult =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`;
  return html`<div class="switch" role="group" aria-label=${label}>${options.map(button)}</div>`;
}

/** Bound as a property: a strict Content Security Policy ignores the style attribute. */
export function swatch(topic: number): TemplateResult {
  return html`<span class="swatch" .style=${`background:${topicColour(topic)}`}></span>`;
}

export function field(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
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
