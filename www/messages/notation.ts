// Formulas are written with x and y. Books on text write d for a document and w for a word.

export const NOTATIONS = ["xy", "dw"] as const;
export type Notation = (typeof NOTATIONS)[number];

/** For formulas only: in a user's label, an x must stay an x. */
export function notated(formula: string, notation: Notation): string {
  return notation === "xy" ? formula : formula.replace(/\bx\b/g, "d").replace(/\by\b/g, "w");
}
