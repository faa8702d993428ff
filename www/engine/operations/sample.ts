import init, * as select from "#wasm/select";
import type { Job } from "../protocol.ts";

export async function inventTopics(
  args: { rows: number; columns: number; k: number; seed: number; round?: boolean },
  job: Job,
): Promise<select.KnownTopics> {
  await job.start("select", init);
  return select.inventTopics(args.rows, args.columns, args.k, args.seed, args.round ?? false);
}

/** Draws `length` tokens for each row. */
export async function drawTable(
  args: { from: select.KnownTopics; length: number; seed: number },
  job: Job,
): Promise<select.Drawn> {
  await job.start("select", init);
  return select.drawTable(args.from, args.length, args.seed);
}
