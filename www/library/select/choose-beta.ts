// The embed script carries this file through `fit`, so it stays small and brings no messages.
import { loadModule } from "../../engine/assets.ts";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";

/** The beta at which K topics predict held-out tokens best, and the seed that held them out.
 * Its progress is the number of passes so far. */
export async function chooseBeta(
  counts: CountsOrRows,
  options: { k: number; seed?: number } & JobOptions,
): Promise<{ beta: number; seed: number }> {
  const [{ k, seed }, job] = splitOptions(options);
  // The embed's engine has no such operation: this says what is missing before it is asked.
  await loadModule("select.wasm", job.onDownload);
  return run("chooseBeta", { counts: toSparse(counts), settings: { k, seed } }, job);
}
