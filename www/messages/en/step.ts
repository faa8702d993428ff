import { area } from "../catalogue.ts";

export const step = area("step", {
  title: "EM, step by step",
  eStep: "E-step",
  mStep: "M-step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  timeline: "Timeline",
  more: (iterations: number) => `${iterations} more iterations`,
  reset: "Reset",
  moment: (iteration: number, phase: "e" | "m") =>
    iteration === 0
      ? "Iteration 0, the start"
      : `Iteration ${iteration}, ${phase === "e" ? "E" : "M"}-step`,
  starting: "The parameters are a guess, and no count is split yet.",
  splitting: "Each count is split among the topics that could explain it.",
  summing: "The pieces are summed along rows and columns, then normalised.",

  form: "Form",
  forms: { symmetric: "Symmetric", asymmetric: "Asymmetric" },
  start: "Start",
  starts: { random: "Random", uniform: "Uniform" },
  newSeed: "New seed",
  seed: (seed: number) => `seed ${seed}`,

  picture: "The counts and the model",
  counts: "the counts",
  rowsOfTopic: "a topic's rows",
  topicsOfRow: "a row's topics",
  columnsOfTopic: "a topic's columns",
  topicSizes: "topic sizes",

  arithmetic: "Arithmetic",
  thisEStep: "This E-step",
  nextEStep: "The next E-step",
  thisMStep: "This M-step",
  nextMStep: "The next M-step",
  startingValue: "A starting value",
  selectHint: "Select any number to see its arithmetic. Dashes mark the cells that it reads.",
  notYetComputed:
    "This number was chosen, not computed. Each M-step will replace it by this formula.",
  impossibleCell: "No topic can produce this cell, and it has no count to split.",
  emptyRow: "This row has no counts, so it takes the topic sizes P(z).",
  emptyTopic: "No count went to this topic, so there is nothing to normalise.",
  otherRows: "other rows",
  otherColumns: "other columns",

  likelihood: "Log-likelihood",
  likelihoodTitle: "how well the model explains the counts",
  saturated: "saturated: no model can pass this",
  oneTopic: "K = 1",
  bound: "lower bound",

  thetaBars: "the topics of each row",
  phiBars: "the leading columns of each topic",
  thetaTrace: (row: string) => `${row}, over the iterations`,
  phiTrace: (topic: string) => `${topic}, over the iterations`,
  previous: "Previous",
  next: "Next",
  tracedRow: "Row to trace",
  tracedTopic: "Topic to trace",
});
