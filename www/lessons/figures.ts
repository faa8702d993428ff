// Every figure of the lessons: which views of a <plsa-lab> it shows, and with what work.
import { range } from "d3-array";
import type { JobOptions } from "../engine/run.ts";
import type { Draft } from "../state/work.ts";
import { corpus, HAND_START, identity, planted, sales, shops, twoShops } from "./data.ts";
import { SECOND_FIGURES } from "./second-figures.ts";
import { choose, type LessonFigure, stepped, textbook } from "./staging.ts";

export type { LessonFigure };

const FOOD_SHARES = [1, 0.8, 0.5, 0.2, 0];
const BY_HAND = { form: "asymmetric", start: "typed", typed: HAND_START } as const;

async function twelveTopics(length: number, beta: number, job: JobOptions<never>): Promise<Draft> {
  return { ...(await planted(length, job)), ...textbook(12, 1), tempering: { beta } };
}

export const FIGURES = {
  shops: { show: "count-grid heatmap words", work: ({ t }) => shops(t) },
  dice: {
    show: "dice",
    random: true,
    work: ({ t, draws, job }) => sales(t, FOOD_SHARES, { length: 12, seed: draws }, job),
  },
  recovery: {
    show: "recovery",
    random: true,
    choice: choose("length", 12, 120, 1200),
    work: ({ t, value, draws, job }) => sales(t, FOOD_SHARES, { length: value, seed: draws }, job),
  },
  sameMix: {
    show: "recovery",
    random: true,
    work: ({ t, draws, job }) => sales(t, Array(5).fill(0.5), { length: 1200, seed: draws }, job),
  },

  eStep: {
    show: "step",
    work: ({ t }) => ({ ...twoShops(t), step: BY_HAND }),
  },
  mStep: {
    show: "step",
    work: ({ t }) => ({ ...twoShops(t), step: { ...BY_HAND, iteration: 1 } }),
  },
  zero: {
    show: "traces",
    work({ t }) {
      const typed = { ...HAND_START, pyGivenZ: HAND_START.pyGivenZ.with(0, [0, 0.5, 0.5]) };
      return { ...twoShops(t), step: { ...BY_HAND, typed, iteration: 50 } };
    },
  },

  bound: {
    show: "climb",
    work: ({ t }) => ({ ...shops(t), ...stepped(4, { iteration: 2, phase: "e", length: 6 }) }),
  },
  tolerance: {
    show: "heatmap likelihood",
    choice: choose("tolerance", 1e-2, 1e-4, 1e-10),
    work: ({ t, value }) => ({ ...shops(t), ...textbook(2, 4, { tolerance: value }) }),
  },
  plateau: {
    show: "climb topic-bars",
    work: ({ t }) => ({ ...shops(t), ...stepped(1, { iteration: 4, length: 16, bound: false }) }),
  },

  uniform: {
    show: "climb topic-bars",
    choice: {
      label: "start",
      options: [
        [0, "uniform"],
        [0.01, "nudged"],
      ],
    },
    work({ t, value }) {
      const typed = {
        pzGivenX: range(5).map((x) => (x === 0 ? [0.5 - value, 0.5 + value] : [0.5, 0.5])),
        pyGivenZ: range(2).map(() => [0.25, 0.25, 0.25, 0.25]),
      };
      return { ...shops(t), ...stepped(1, { start: "typed", typed, iteration: 30, bound: false }) };
    },
  },
  identity: {
    show: "heatmap likelihood",
    choice: choose("seed", 1, 3),
    work: ({ value }) => ({ ...identity(), ...textbook(6, value) }),
  },
  swap: {
    show: "traces",
    choice: choose("seed", 3, 2),
    work: ({ t, value }) => ({ ...shops(t), ...stepped(value, { iteration: 20 }) }),
  },
  manyStarts: { show: "many-starts", work: () => ({ ...identity(), ...textbook(6, 1) }) },

  virus: {
    show: "heatmap",
    work: ({ t }) => ({
      ...corpus(t),
      display: { table: "pzGivenY", grouped: true, topColumns: 5 },
    }),
  },
  sentences: { show: "passages", work: ({ t }) => corpus(t) },
  twins: { show: "passages", work: ({ t }) => corpus(t, true) },

  heldOut: {
    show: "tempering",
    choice: choose("k", 12, 4),
    work: async ({ value, job }) => ({
      ...(await twelveTopics(50, 1, job)),
      ...textbook(value, 1),
    }),
  },
  tempered: { show: "tempering", work: ({ job }) => twelveTopics(50, 0.8, job) },
  sweep: {
    show: "sweep",
    work: async ({ job }) => ({ ...(await planted(50, job)), sweep: { ks: range(1, 8) } }),
  },
  longer: { show: "tempering", work: ({ job }) => twelveTopics(5000, 1, job) },

  foldIn: {
    show: "words fold-in",
    work: ({ t }) => ({ ...corpus(t), foldIn: { text: t.corpus.newcomer } }),
  },
  factors: {
    show: "factors",
    work: ({ t }) => ({ ...shops(t), ...stepped(4, { iteration: 50 }) }),
  },
  loneWord: {
    show: "fold-in",
    choice: choose("repeats", 1, 20),
    work: ({ t, value }) => ({
      ...corpus(t),
      foldIn: { text: Array(value).fill(t.corpus.lone).join(" ") },
    }),
  },

  ...SECOND_FIGURES,
} satisfies Record<string, LessonFigure>;

export type FigureName = keyof typeof FIGURES;
