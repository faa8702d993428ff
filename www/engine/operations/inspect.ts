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
export const breakDown = direct(select.breakDown);
export const mainTopics = direct(select.mainTopics);

export async function recommend(
  { rows, limit }: { rows: select.SeenRows; limit: number },
  job: Job<number>,
): Promise<select.Recommended[][]> {
  await job.start("select", init);
  const recommender = new select.Recommender(rows);
  const lists: select.Recommended[][] = [];
  try {
    while (lists.length < rows.pzGivenX.rows) {
      lists.push(recommender.row(lists.length, limit));
      job.report(lists.length / rows.pzGivenX.rows);
      await job.pause();
    }
    return lists;
  } finally {
    recommender.free();
  }
}
