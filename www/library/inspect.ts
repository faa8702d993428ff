// What the page's views ask about a model. None of it is part of the package.
import type { Breakdown, DateOrder } from "#wasm/select";
import type { Language, WordOptions } from "#wasm/text";
import { type JobOptions, run } from "../engine/run.ts";
import type { Counts } from "./counts.ts";
import type { Model } from "./model.ts";

export type { Breakdown };

type Job = JobOptions<never>;
export type Scored = [index: number, value: number];

const RANKED = 50;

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

/** Topic shares by the groups that `values`, one a row, fall into. */
export function breakDown(
  { pzGivenX, emptyRows }: Pick<Model, "pzGivenX" | "emptyRows">,
  values: string[],
  order: DateOrder | undefined,
  job: Job,
): Promise<Breakdown> {
  return run("breakDown", [{ pzGivenX, values, emptyRows, order }], job);
}

export function languageOf(documents: string[], options: WordOptions, job: Job): Promise<Language> {
  return run("languageOf", { documents, options }, job);
}
