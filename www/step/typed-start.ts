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

/** Reads "0.25", "0,25", "1/4" and "25%". */
function parse(text: string): number {
  const [, top, bottom = 1] =
    /^([\d.e-]+)(?:\/([\d.]+))?$/.exec(
      text
        .normalize("NFKC")
        .replace("%", "/100")
        .replace(/\s*\/\s*/, "/")
        .replaceAll(",", ".")
        .trim(),
    ) ?? [];
  return Number(top) / Number(bottom);
}

/** `mistakes` keeps, by label, what was typed that is no number. `changed` then gets nothing. */
export function startFields(
  start: TypedStart,
  mistakes: Map<string, string>,
  changed: (start?: TypedStart) => void,
): (place: Place, label: string) => unknown {
  return (place, label) => {
    const change = (event: Event): void => {
      const value = parse(field(event).value);
      if (value >= 0 && value < Infinity) {
        const copy = structuredClone(start);
        const [numbers, index] = slot(copy, place);
        numbers[index] = value;
        mistakes.delete(label);
        changed(copy);
      } else {
        mistakes.set(label, field(event).value);
        changed();
      }
    };
    const text = mistakes.get(label) ?? String(Number(at(...slot(start, place)).toPrecision(4)));
    return html`<input type="text" aria-label=${label} aria-invalid=${mistakes.has(label)} .value=${text} @change=${change} />`;
  };
}
