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
} as const;
