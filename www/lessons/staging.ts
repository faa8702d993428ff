// What a figure of the lessons is, and what several have in common.
import type { JobOptions } from "../engine/run.ts";
import type { LessonWords } from "../messages/en/lessons.ts";
import type { Settings } from "../state/schema.ts";
import type { Draft } from "../state/work.ts";

export interface Staging {
  t: LessonWords;
  /** The option that is chosen, and how often the reader has drawn, from 1. */
  value: number;
  draws: number;
  job: JobOptions<never>;
}

export interface LessonFigure {
  show: string;
  work(staging: Staging): Draft | Promise<Draft>;
  /** A switch above the figure. Its first option is chosen at first. */
  choice?: { label: Control; options: [value: number, text?: Control][] };
  /** Whether it offers to draw a new sample. */
  random?: boolean;
}

type Control = keyof LessonWords["controls"];

export function choose(label: Control, ...values: number[]): LessonFigure["choice"] {
  return { label, options: values.map((value) => [value]) };
}

/** One run of the iteration that the lessons teach. */
export function textbook(k: number, seed: number, more?: Partial<Settings>): Draft {
  return { settings: { k, seed, method: "em", restarts: 1, ...more } };
}

export function stepped(seed: number, step: Draft["step"]): Draft {
  return { ...textbook(2, seed), step: { form: "asymmetric", ...step } };
}
