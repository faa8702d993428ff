// Labelled fields, each a row of the grid ".fields" in text.css.

import { html, type TemplateResult } from "lit";
import { field, menu, type Options } from "../element/controls.ts";

export function selectField<Value extends string>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label><span>${label}</span>${menu(label, options, chosen, choose)}</label>`;
}

/** Blank means the default, which the placeholder shows. */
export function numberField(
  label: string,
  value: number | undefined,
  range: { min: number; max?: number; placeholder: string },
  set: (value: number | undefined) => void,
): TemplateResult {
  const change = (event: Event): void => {
    const input = field(event);
    if (input.reportValidity()) set(input.value ? input.valueAsNumber : undefined);
  };
  return html`<label><span>${label}</span><input type="number" min=${range.min} max=${range.max ?? 1e9}
    placeholder=${range.placeholder} .value=${String(value ?? "")} @change=${change} /></label>`;
}
