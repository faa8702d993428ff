// A start typed into the picture's own cells.
import { html } from "lit";
import { field } from "../element/controls.ts";
import { at, type Frame } from "./frame.ts";
import type { Form, Place, TypedStart } from "./state.ts";

/** What to edit: the typed start if it has this form and size, or else the frame's, tidied. */
export function editable(
  { now }: Frame,
  form: Form,
  typed?: TypedStart,
  tidy = (shares: number[]) => shares,
): TypedStart {
  const pyGivenZ = now.pyGivenZ.map(tidy);
  const fresh =
    form === "symmetric"
      ? { pz: tidy(now.pz), pxGivenZ: now.pxGivenZ.map(tidy), pyGivenZ }
      : { pzGivenX: now.pzGivenX.map(tidy), pyGivenZ };
  const shape = (start: unknown): string =>
    JSON.stringify(start, (_, part) => (typeof part === "number" ? 0 : part));
  return typed && shape(typed) === shape(fresh) ? typed : fresh;
}

/** Still summing to 1, and with no new zero, which EM could never undo. */
export function hundredths(shares: number[]): number[] {
  const parts = shares.map((share) => Math.max(1, Math.round(100 * share)));
  const excess = parts.reduce((sum, part) => sum + part, -100);
  const largest = parts.indexOf(Math.max(...parts));
  return parts.map((part, index) => (index === largest ? part - excess : part) / 100);
}

function slot(start: TypedStart, { row, column, topic = 0 }: Place): [number[], number] {
  if (column !== undefined) return [start.pyGivenZ[topic] as number[], column];
  if ("pzGivenX" in start) return [start.pzGivenX[row as number] as number[], topic];
  return row === undefined ? [start.pz, topic] : [start.pxGivenZ[topic] as number[], row];
}

/** Reads "0.25", "0,25" and "1/4". */
function parse(text: string): number {
  const [, top, bottom = 1] =
    /^([\d.e-]+)(?:\/([\d.]+))?$/.exec(
      text
        .normalize("NFKC")
        .replace(/\s*\/\s*/, "/")
        .replaceAll(",", ".")
        .trim(),
    ) ?? [];
  return Number(top) / Number(bottom);
}

export function startFields(
  start: TypedStart,
  complaint: string,
  changed: (start: TypedStart) => void,
): (place: Place, label: string) => unknown {
  return (place, label) => {
    const change = (event: Event): void => {
      const value = parse(field(event).value);
      field(event).setCustomValidity(value >= 0 && value < Infinity ? "" : complaint);
      if (!field(event).reportValidity()) return;
      const copy = structuredClone(start);
      const [numbers, index] = slot(copy, place);
      numbers[index] = value;
      changed(copy);
    };
    return html`<input type="text" aria-label=${label} .value=${String(Number(at(...slot(start, place)).toPrecision(4)))} @change=${change} />`;
  };
}
