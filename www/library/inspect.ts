// What the page's views ask about a model. None of it is part of the package.
import type { Language, WordOptions } from "#wasm/text";
import { type JobOptions, run } from "../engine/run.ts";
import type { Counts } from "./counts.ts";
import type { Model } from "./model.ts";

type Job = JobOptions<never>;
export type Scored = [index: number, value: number];

const RANKED = 50;
const NO_GROUP = 2 ** 32 - 1;

/** Each topic's leading columns: at `relevance` 1 the most probable, at 0 the most distinctive. */
export async function rankColumns(model: Model, relevance: number, job: Job): Promise<number[][]> {
  if (relevance === model.relevance) return model.relevantColumns;
  if (relevance === 1) return model.topColumns;
  const pz = Float64Array.from(model.pz);
  return run("relevantColumns", [pz, model.pyGivenZ.data, relevance, RANKED], job);
}

/** The rows that belong most to a topic, with their P(z|x). */
export async function topRows(
  model: Model,
  topic: number,
  limit: number,
  job: Job,
): Promise<Scored[]> {
  const shares = Float64Array.from(model.rowLabels, (_, x) => model.pzGivenX.at(x, topic));
  const rows = await run("topRows", [shares, model.pxGivenZ.row(topic).slice(), limit], job);
  return Array.from(rows, (row) => [row, shares[row] as number]);
}

/** The rows with a column's largest counts. */
export function rowsWithColumn(
  counts: Counts,
  column: number,
  limit: number,
  job: Job,
): Promise<Scored[]> {
  return run("rowsWithColumn", [counts.sparse, column, limit], job) as Promise<Scored[]>;
}

/** For each of some columns of a row, its likeliest topic with P(z|x,y). */
export function likeliestTopics(
  model: Model,
  row: number,
  columns: number[],
  job: Job,
): Promise<Scored[]> {
  const shares = Float64Array.from(
    columns.flatMap((y) => model.pz.map((_, z) => model.pyGivenZ.at(z, y))),
  );
  return run("likeliestTopics", [model.pzGivenX.row(row).slice(), shares], job) as Promise<
    Scored[]
  >;
}

export function mainTopics(model: Model, job: Job): Promise<Uint32Array> {
  return run("mainTopics", [model.pzGivenX.data, model.k], job);
}

/** The mean P(z|x) of each group, groups by topics. Rows without a group or data are left out. */
export async function groupMeans(
  model: Model,
  groups: string[],
  job: Job,
): Promise<{ labels: string[]; means: Float64Array }> {
  const empty = new Set(model.emptyRows);
  const numbers = new Map<string, number>();
  const groupOfRow = Uint32Array.from(groups, (group, row) => {
    if (!group || empty.has(row)) return NO_GROUP;
    if (!numbers.has(group)) numbers.set(group, numbers.size);
    return numbers.get(group) as number;
  });
  const means = await run("groupMeans", [model.pzGivenX.data, groupOfRow, numbers.size], job);
  return { labels: [...numbers.keys()], means };
}

export function languageOf(documents: string[], options: WordOptions, job: Job): Promise<Language> {
  return run("languageOf", { documents, options }, job);
}
