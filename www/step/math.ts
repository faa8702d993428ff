// Formulas as MathML, and lines of arithmetic that a calculator reproduces.
import { html, mathml, nothing } from "lit";
import { topicColour } from "../figures/ink.ts";
import { asByHand } from "../messages/format.ts";
import { type Notation, notated } from "../messages/notation.ts";

/** Typesets a formula such as "P(z1|x) = {n(x,z) / Σy n(x,y)}". Braces hold a fraction, a digit
 * after z is its index, and the letter after Σ or Π is what it runs over. */
export function symbols(formula: string): unknown[] {
  const tokens = formula.matchAll(/\{(.*?)\/(.*?)\}|([ΣΠ])(.′?)|z(\d+)|(\p{L})(′?)|\S/gu);
  return [...tokens].map(([token, top, bottom = "", sign, over, index, letter, prime]) => {
    if (top) return fraction(symbols(top), symbols(bottom));
    if (over)
      return mathml`<msub><mo largeop="false" lspace="0.15em" rspace="0">${sign === "Σ" ? "∑" : "∏"}</mo><mrow>${symbols(over)}</mrow></msub>`;
    if (index) return mathml`<msub><mi>z</mi><mn>${index}</mn></msub>`;
    if (letter) return mathml`<mi>${letter}</mi>${prime ? tight(prime) : nothing}`;
    return "=−+".includes(token) ? operator(token) : tight(token);
  });
}

export function math(content: unknown): unknown {
  return html`<math displaystyle="true">${content}</math>`;
}

function tight(token: string): unknown {
  return mathml`<mo stretchy="false" lspace="0" rspace="0">${token}</mo>`;
}

function operator(token: string): unknown {
  return mathml`<mo form="infix">${token}</mo>`;
}

function fraction(top: unknown, bottom: unknown): unknown {
  return mathml`<mfrac><mrow>${top}</mrow><mrow>${bottom}</mrow></mfrac>`;
}

/** A product. It is marked with its topic's colour, or with a note beneath it. */
export interface Term {
  factors: number[];
  topic?: number;
  note?: string;
  subtracted?: boolean;
}

/** `name` = (the sum of `terms`) / `over` = `value`, where `value` is the engine's own. */
export interface Line {
  name: string;
  terms: Term[];
  over?: number;
  value: number;
}

/** Beyond this many extra digits, a number would show the noise of its binary form. */
const MOST_EXTRA = 8;
/** People and computers round a half differently, so rounding is tried on both sides of a value. */
const NUDGES = [1 - 1e-12, 1 + 1e-12];

/** Two decimals, or below 1 three significant digits, and `extra` more. */
function rounded(exact: number, extra: number): number {
  const value = asByHand(exact);
  const plain = Math.abs(value) >= 1 && Math.abs(value) < 1e9;
  return Number(plain ? value.toFixed(2 + extra) : value.toPrecision(3 + extra));
}

/** A result that ends in an exact half, such as 1.875, is written out. */
function extraOfResult(value: number): number {
  return new Set(NUDGES.map((nudge) => rounded(nudge * value, 0))).size - 1;
}

/** Whether the operands, as shown with `extra` digits, give the result as shown. */
function isReproduced({ terms, over = 1, value }: Line, extra: number): boolean {
  let sum = 0;
  for (const { factors, subtracted } of terms)
    sum += factors.reduce((all, factor) => all * rounded(factor, extra), subtracted ? -1 : 1);
  const shown = (result: number): number => rounded(result, extraOfResult(value));
  return NUDGES.every((nudge) => shown((nudge * sum) / rounded(over, extra)) === shown(value));
}

function numeral(exact: number, extra: number): unknown {
  const value = rounded(exact, extra);
  const plain = value === 0 || (Math.abs(value) >= 1e-5 && Math.abs(value) < 1e9);
  const text = plain ? String(value) : value.toExponential().replace("+", "");
  const [digits, power] = text.replaceAll("-", "−").split("e");
  if (!power) return mathml`<mn>${digits}</mn>`;
  return mathml`<mrow><mn>${digits}</mn>${tight("·")}<msup><mn>10</mn><mn>${power}</mn></msup></mrow>`;
}

/** All operands have the fewest digits that serve every line, so one number always reads the same. */
export function worked(lines: Line[], notation: Notation): unknown[] {
  let extra = 0;
  while (extra < MOST_EXTRA && !lines.every((line) => isReproduced(line, extra))) extra++;
  return lines.map((line) => workedLine({ ...line, name: notated(line.name, notation) }, extra));
}

/** Each term is a formula of its own, since MathML does not break lines. */
function workedLine(line: Line, extra: number): unknown {
  const terms = line.terms.map(({ factors, topic, note, subtracted }, index) => {
    const numbers = factors.map((factor, at) => [
      at ? operator("×") : nothing,
      numeral(factor, extra),
    ]);
    const colour = topic === undefined ? "" : `border-color:${topicColour(topic)}`;
    let term: unknown = mathml`<mrow class="term" .style=${colour}>${numbers}</mrow>`;
    if (note) term = mathml`<munder>${term}<mtext>${note}</mtext></munder>`;
    // With no underline, which Firefox would draw through the denominator.
    if (line.over !== undefined) term = fraction(numbers, numeral(line.over, extra));
    return math([operator(subtracted ? "−" : index ? "+" : "="), term]);
  });
  const result = mathml`${operator("=")}<mrow class="result">${numeral(line.value, extraOfResult(line.value))}</mrow>`;
  return html`<p class="line">${math(symbols(line.name))}<span>${terms}${math(result)}</span></p>`;
}
