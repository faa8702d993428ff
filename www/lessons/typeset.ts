// Prose and formulas, from the light markup that the messages use.
import { html, mathml } from "lit";
import { type Notation, notated } from "../messages/notation.ts";
import { math, symbols } from "../step/math.ts";

/** As `symbols`, and also numbers, ln, exp, more operators, and "]^β" for a power. */
function notation(formula: string): unknown[] {
  return formula.split(/(\bln\b|\bexp\b|(?<![z{])\d[\d.]*|[≥×∝]|\]\^.)/u).map((part, index) => {
    if (index % 2 === 0) return symbols(part);
    if (/^\d/.test(part)) return mathml`<mn>${part}</mn>`;
    if (part[0] === "]")
      return mathml`<msup><mo stretchy="false">]</mo><mi>${part.slice(2)}</mi></msup>`;
    const space = part.length > 1 ? "0.17em" : "0.28em";
    return mathml`<mo lspace=${space} rspace=${space}>${part}</mo>`;
  });
}

export function displayed(formulas: readonly string[], letters: Notation): unknown {
  return html`<div class="formula">${formulas.map((formula) => math(notation(notated(formula, letters))))}</div>`;
}

/** A tree of messages, with the mathematics in its prose in these letters. */
export function inNotation<Words>(words: Words, letters: Notation): Words {
  if (typeof words === "string")
    return words.replace(/\$[^$]+\$/g, (formula) => notated(formula, letters)) as Words;
  if (typeof words !== "object" || Array.isArray(words)) return words;
  const entries = Object.entries(words ?? {}).map(([key, part]) => [
    key,
    inNotation(part, letters),
  ]);
  return Object.fromEntries(entries);
}

/** Text with *stress* and $mathematics$. */
export function inline(text: string): unknown[] {
  return text.split(/(\*[^*]+\*|\$[^$]+\$[.,:，。、：]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part[0] === "*") return html`<em>${part.slice(1, -1)}</em>`;
    // A line may otherwise break between a formula and its full stop.
    const [, formula = "", stop] = part.split("$");
    return html`<span .style=${"white-space:nowrap"}><math>${notation(formula)}</math>${stop}</span>`;
  });
}

export function paragraphs(text?: string): unknown {
  return text?.split("\n").map((line) => html`<p>${inline(line)}</p>`);
}
