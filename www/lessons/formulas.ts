// The displayed formulas. Those that belong together stand side by side, where there is room.
export const FORMULAS = {
  model: ["P(y|x) = Σz P(z|x)P(y|z)"],
  responsibility: ["P(z|x,y) = {P(z|x)P(y|z) / Σz′ P(z′|x)P(y|z′)}"],
  mStep: ["P(z|x) ∝ Σy n(x,y)P(z|x,y)", "P(y|z) ∝ Σx n(x,y)P(z|x,y)"],
  bound: ["ln Σz P(z|x)P(y|z) ≥ Σz q(z) ln {P(z|x)P(y|z) / q(z)}"],
  context: ["P(z|x,y) ∝ P(z|x)P(y|z)"],
  perplexity: ["exp [−{1 / N} Σx Σy n(x,y) ln P(y|x)]"],
  tempered: ["P(z|x,y) ∝ [P(z|x)P(y|z)]^β"],
  symmetric: ["P(x,y) = Σz P(x|z)P(z)P(y|z)"],
  likelihood: ["L = Σx Σy n(x,y) ln [P(x)P(y|x)]"],

  unigram: ["P(y|x) = P(y)"],
  mixture: ["Σz P(z) Πy [P(y|z)]^n"],
  rowOfPlsa: ["Πy [Σz P(z|x)P(y|z)]^n"],
  divergence: ["Σx Σy [n ln {n / m} − n + m]", "m = WH"],
  posteriorMean: ["P(z|x) = {n(x,z) + α / n(x) + Kα}"],
  distances: ["Σx n(x) Σy p(y|x) ln {p(y|x) / P(y|x)}"],
  background: ["P(y|x) = λP(y) + (1 − λ) Σz P(z|x)P(y|z)"],
  seeded: ["P(y|z) = {n(y,z) + μ p(y) / n(z) + μ}"],
} as const;

/** From Jensen's inequality to the M-step, in order. */
export const DERIVATION = {
  jensen: ["ln Σz q(z) {P(z|x)P(y|z) / q(z)}", "≥ Σz q(z) ln {P(z|x)P(y|z) / q(z)}"],
  equality: ["q(z) = P(z|x,y) ∝ P(z|x)P(y|z)"],
  q: ["Q = Σx Σy n(x,y) Σz q(z) ln [P(z|x)P(y|z)]"],
  lagrange: ["{Σy n(x,y) q(z) / P(z|x)} − λ = 0"],
  solved: ["P(z|x) = {Σy n(x,y) q(z) / n(x)}", "P(y|z) = {Σx n(x,y) q(z) / n(z)}"],
} as const;
