import type { Curves, Method } from "#wasm/select";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/choose.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";

export type { Curves };

/** Training and held-out perplexity after each iteration of a fit to nine tenths of the tokens. */
export async function traceTempering(
  counts: CountsOrRows,
  options: { k: number; beta: number; seed?: number; method?: Method } & JobOptions<Curves>,
): Promise<Curves> {
  const [{ k, beta, seed, method }, job] = splitOptions(options);
  const settings = { k, beta, seed, method };
  return run("traceTempering", { counts: toSparse(counts), settings }, job);
}
