// The figures of the second class.

import { loadExample } from "../examples/list.ts";
import type { RelativeKind } from "../library/lessons.ts";
import type { Draft } from "../state/work.ts";
import { oneShop, planted, sales, threeItems } from "./data.ts";
import { choose, type LessonFigure, type Staging, stepped } from "./staging.ts";

const FOOD_SHARES = [1, 0.8, 0.4, 0.1, 0];
const [PLENTY, FEW, SEED, PRIOR] = [40, 5, 2, 0.5];
const SEEDS = ["none", "veterans", "cancer"] as const;
/** These figures are about maximum likelihood itself, whatever the default method is. */
const LIKELIEST = { method: "fast", tolerance: 1e-12 } as const;

async function relative(
  kind: RelativeKind,
  length: number,
  { t, job }: Staging,
  prior = PRIOR,
): Promise<Draft> {
  const table = await sales(t, FOOD_SHARES, { length, seed: SEED }, job);
  return { ...table, settings: LIKELIEST, relative: { kind, prior } };
}

function oneModel(kind: RelativeKind): LessonFigure {
  return { show: "relative", work: (staging) => relative(kind, PLENTY, staging) };
}

function besidePlsa(kind: "nmf" | "lda", length: number): LessonFigure {
  return {
    show: "relative",
    choice: {
      label: "model",
      options: [
        [0, kind],
        [1, "plsa"],
      ],
    },
    work: (staging) => relative(staging.value === 0 ? kind : "plsa", length, staging),
  };
}

function ascent(pyGivenZ: number[][]): LessonFigure {
  const typed = { pzGivenX: [[0.1, 0.9]], pyGivenZ };
  return {
    show: "ascent",
    work: ({ t }) => ({
      ...oneShop(t),
      step: { form: "asymmetric", start: "typed", typed, iteration: 1, phase: "e", length: 10 },
    }),
  };
}

function speeches({ job }: Staging): Promise<Draft> {
  return loadExample("state-of-the-union", { ...job, onProgress: undefined });
}

function retrieval(query: string): LessonFigure {
  return {
    show: "retrieval",
    work: async (staging) => ({
      ...(await speeches(staging)),
      settings: { k: 16, seed: 1, method: "fast" },
      foldIn: { text: query },
    }),
  };
}

/** Each topic's words by plain probability, which is what steering changes. */
async function steered(staging: Staging, steering: Draft["settings"]): Promise<Draft> {
  return {
    ...(await speeches(staging)),
    settings: { k: 6, seed: 1, method: "fast", ...steering },
    display: { relevance: 1, topColumns: 7 },
  };
}

export const SECOND_FIGURES = {
  unigram: oneModel("unigram"),
  mixture: oneModel("mixture"),
  plsa: oneModel("plsa"),
  fewSales: { show: "family", work: (staging) => relative("plsa", FEW, staging) },

  lsa: oneModel("lsa"),
  nmf: besidePlsa("nmf", PLENTY),
  sixModels: { show: "family", work: (staging) => relative("plsa", PLENTY, staging) },

  lda: besidePlsa("lda", FEW),
  priorScores: {
    show: "family",
    choice: choose("length", FEW, 400),
    work: (staging) => relative("lda", staging.value, staging),
  },
  strongPrior: { show: "relative", work: (staging) => relative("lda", FEW, staging, 100) },

  segment: {
    show: "triangle-run",
    work: ({ t }) => ({ ...threeItems(t), ...stepped(4, { length: 20 }) }),
  },
  dragTopics: {
    show: "triangle-drag",
    work: ({ t }) => ({ ...threeItems(t), settings: LIKELIEST }),
  },
  map: {
    show: "map",
    choice: choose("k", 3, 4),
    work: async ({ value, job }) => ({ ...(await planted(50, job)), settings: { k: value } }),
  },
  slideTopic: {
    show: "triangle-slide",
    work: ({ t }) => ({ ...threeItems(t), settings: LIKELIEST }),
  },

  ascent: ascent([
    [0.6, 0.3, 0.1],
    [0.1, 0.3, 0.6],
  ]),
  slowAscent: ascent([
    [0.54, 0.3, 0.16],
    [0.34, 0.3, 0.36],
  ]),

  retrieval: retrieval("tuition"),
  unknownQuery: retrieval("pedagogy"),

  background: {
    show: "words",
    choice: choose("background", 0, 0.9),
    work: async (staging) => ({
      ...(await steered(staging, { background: staging.value })),
      wordOptions: { stopWords: [], maxShare: 1 },
    }),
  },
  seeded: {
    show: "words",
    choice: { label: "seedWord", options: SEEDS.map((word, index) => [index, word]) },
    work: (staging) =>
      steered(staging, staging.value > 0 ? { seedWords: [[SEEDS[staging.value] as string]] } : {}),
  },
  oddSeeds: {
    show: "words",
    work: (staging) => steered(staging, { seedWords: [["nuclear", "teachers"]] }),
  },
} satisfies Record<string, LessonFigure>;
