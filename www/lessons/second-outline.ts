// The order of the second class.
import type { LessonWords } from "../messages/en/lessons.ts";
import { DERIVATION, FORMULAS } from "./formulas.ts";
import type { Lesson } from "./outline.ts";

export function secondOutline(t: LessonWords): Omit<Lesson, "number">[] {
  const { dice, matrices, prior, geometry, ascent, search, steering } = t;
  const steps = Object.entries(DERIVATION).map(([step, formula]) => ({
    text: ascent.derivation[step as keyof typeof DERIVATION],
    formula,
  }));
  return [
    {
      ...dice,
      minutes: 9,
      sections: [
        { ...dice.unigram, formula: FORMULAS.unigram, figure: "unigram" },
        { ...dice.mixture, formula: FORMULAS.mixture, figure: "mixture" },
        { ...dice.plsa, formula: FORMULAS.rowOfPlsa, figure: "plsa" },
      ],
      question: { ...dice.question, right: "a", figure: "fewSales" },
    },
    {
      ...matrices,
      minutes: 7,
      sections: [
        { ...matrices.lsa, figure: "lsa" },
        { ...matrices.nmf, formula: FORMULAS.divergence, figure: "nmf" },
      ],
      question: { ...matrices.question, right: "b", figure: "sixModels" },
    },
    {
      ...prior,
      minutes: 7,
      sections: [
        { ...prior.lda, formula: FORMULAS.posteriorMean, figure: "lda" },
        { ...prior.scores, figure: "priorScores" },
      ],
      question: { ...prior.question, right: "c", figure: "strongPrior" },
    },
    {
      ...geometry,
      minutes: 9,
      sections: [
        { ...geometry.run, figure: "segment" },
        { ...geometry.drag, formula: FORMULAS.distances, figure: "dragTopics" },
        { ...geometry.map, figure: "map" },
      ],
      question: { ...geometry.question, right: "b", figure: "slideTopic" },
    },
    {
      ...ascent,
      minutes: 7,
      sections: [
        {
          ...ascent.touch,
          figure: "ascent",
          folded: { heading: ascent.derivation.heading, steps },
        },
      ],
      question: { ...ascent.question, right: "c", figure: "slowAscent" },
    },
    {
      ...search,
      minutes: 5,
      sections: [{ ...search.query, figure: "retrieval" }],
      question: { ...search.question, right: "a", figure: "unknownQuery" },
    },
    {
      ...steering,
      minutes: 6,
      sections: [
        { ...steering.background, formula: FORMULAS.background, figure: "background" },
        { ...steering.seeds, formula: FORMULAS.seeded, figure: "seeded" },
      ],
      question: { ...steering.question, right: "a", figure: "oddSeeds" },
    },
  ];
}
