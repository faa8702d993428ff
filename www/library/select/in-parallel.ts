import { type JobOptions, poolOf } from "../../engine/run.ts";

/**
 * Works on as many items at a time as there are workers. So memory does not grow with the items,
 * other calls get their turn on the pool, and after a failure nothing more is begun.
 */
export async function inParallel<Item>(
  items: Item[],
  job: JobOptions<never>,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const waiting = [...items];
  async function lane(): Promise<void> {
    try {
      while (waiting.length > 0) await work(waiting.shift() as Item);
    } finally {
      waiting.length = 0;
    }
  }
  await Promise.all(Array.from({ length: poolOf(job).size }, lane));
}
