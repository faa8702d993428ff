import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";

/** The beta at which K topics predict held-out tokens best, and the seed that held them out.
 * Its progress is the number of passes so far. */
export async function chooseBeta(
  counts: CountsOrRows,
  options: { k: number; seed?: number } & JobOptions,
): Promise<{ beta: number; seed: number }> {
  const [{ k, seed }, job] = splitOptions(options);
  return run("chooseBeta", { counts: toSparse(counts), settings: { k, seed } }, job);
}
