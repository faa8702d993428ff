import init, * as select from "#wasm/select";
import type { Job } from "../protocol.ts";

/** An operation that takes its binding's own arguments, as an array. */
function direct<Args extends unknown[], Result>(binding: (...args: Args) => Result) {
  return async (args: Args, job: Job): Promise<Result> => {
    await job.start("select", init);
    return binding(...args);
  };
}

export const topRows = direct(select.topRows);
export const rowsWithColumn = direct(select.rowsWithColumn);
export const likeliestTopics = direct(select.likeliestTopics);
export const groupMeans = direct(select.groupMeans);
export const mainTopics = direct(select.mainTopics);
