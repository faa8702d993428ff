import type { Basis, Suggestion } from "#wasm/select";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/core.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";
import { Matrix } from "../matrix.ts";
import { checkModel, type Model } from "../model.ts";

export type { Basis, Suggestion };

/** A K that reads well, and other candidates. Its progress is the number of K tried so far. */
export async function suggestK(
  counts: CountsOrRows,
  options: { seed?: number } & JobOptions = {},
): Promise<Suggestion> {
  const [{ seed }, job] = splitOptions(options);
  return run("suggestK", { counts: toSparse(counts), settings: { seed } }, job);
}

/** For two models of the same counts: the share that lies in each pair of their topics. */
export async function topicFlows(
  counts: CountsOrRows,
  first: Model,
  second: Model,
  options: JobOptions<never> = {},
): Promise<Matrix> {
  [first, second].forEach(checkModel);
  const args = { counts: toSparse(counts), first: first.pzGivenX, second: second.pzGivenX };
  return new Matrix(await run("topicFlows", args, options));
}
