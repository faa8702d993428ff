// The order of the lessons, and which formula and figure go with each piece of prose.
import type { LessonWords } from "../messages/en/lessons.ts";
import type { FigureName } from "./figures.ts";
import { FORMULAS } from "./formulas.ts";
import { secondOutline } from "./second-outline.ts";

export const OPTIONS = ["a", "b", "c"] as const;
export type Option = (typeof OPTIONS)[number];

export interface Section {
  heading: string;
  text: string;
  formula?: readonly string[];
  /** What follows the formula. */
  more?: string;
  figure: FigureName;
  caption: string;
  /** Whether the figure needs the page's whole width. */
  wide?: boolean;
  /** For those who want it. */
  folded?: { heading: string; steps: { text: string; formula: readonly string[] }[] };
}

export type Question = LessonWords["story"]["question"] & { right: Option; figure: FigureName };

export interface Lesson {
  number: number;
  name: string;
  title: string;
  /** What a teacher does. */
  plan: string;
  minutes: number;
  sections: Section[];
  question: Question;
}

export interface Class {
  /** Of its guide. */
  title: string;
  intro: string;
  lessons: Lesson[];
  /** The numbers of a few lessons that stand alone. */
  shortPath: number[];
}

export function outline(t: LessonWords): Class[] {
  const from = (first: number, lessons: Omit<Lesson, "number">[]): Lesson[] =>
    lessons.map((lesson, index) => ({ ...lesson, number: first + index }));
  return [
    { ...t.guide.first, lessons: from(1, firstOutline(t)), shortPath: [1, 2, 5] },
    { ...t.guide.second, lessons: from(11, secondOutline(t)), shortPath: [11, 13, 16] },
  ];
}

function firstOutline(t: LessonWords): Omit<Lesson, "number">[] {
  const { story, byHand, climb, starts, meanings, overfit, beyond } = t;
  return [
    {
      ...story,
      minutes: 8,
      sections: [
        { ...story.table, figure: "shops" },
        { ...story.forwards, formula: FORMULAS.model, figure: "dice" },
        { ...story.backwards, figure: "recovery" },
      ],
      question: { ...story.question, right: "c", figure: "sameMix" },
    },
    {
      ...byHand,
      minutes: 10,
      sections: [
        { ...byHand.split, formula: FORMULAS.responsibility, figure: "eStep", wide: true },
        { ...byHand.sum, formula: FORMULAS.mStep, figure: "mStep", wide: true },
      ],
      question: { ...byHand.question, right: "a", figure: "zero" },
    },
    {
      ...climb,
      minutes: 7,
      sections: [
        { ...climb.bound, formula: FORMULAS.bound, figure: "bound" },
        { ...climb.stop, figure: "tolerance" },
      ],
      question: { ...climb.question, right: "c", figure: "plateau" },
    },
    {
      ...starts,
      minutes: 7,
      sections: [
        { ...starts.uniform, figure: "uniform" },
        { ...starts.local, figure: "identity" },
        { ...starts.swap, figure: "swap" },
      ],
      question: { ...starts.question, right: "b", figure: "manyStarts" },
    },
    {
      ...meanings,
      minutes: 5,
      sections: [
        { ...meanings.word, figure: "virus" },
        { ...meanings.context, formula: FORMULAS.context, figure: "sentences" },
      ],
      question: { ...meanings.question, right: "c", figure: "twins" },
    },
    {
      ...overfit,
      minutes: 7,
      sections: [
        { ...overfit.heldOut, formula: FORMULAS.perplexity, figure: "heldOut" },
        { ...overfit.temper, formula: FORMULAS.tempered, figure: "tempered" },
        { ...overfit.choose, figure: "sweep" },
      ],
      question: { ...overfit.question, right: "b", figure: "longer" },
    },
    {
      ...beyond,
      minutes: 6,
      sections: [
        { ...beyond.fold, figure: "foldIn" },
        { ...beyond.family, formula: FORMULAS.symmetric, figure: "factors" },
      ],
      question: { ...beyond.question, right: "a", figure: "loneWord" },
    },
  ];
}
