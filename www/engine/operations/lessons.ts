import init, * as select from "#wasm/select";
import type { Job } from "../protocol.ts";

export async function fitRelative(
  args: {
    counts: select.SparseCounts;
    heldOut: select.SparseCounts;
    recipe: select.RelativeRecipe;
  },
  job: Job,
): Promise<select.FittedRelative> {
  await job.start("select", init);
  return select.fitRelative(args.counts, args.heldOut, args.recipe);
}

export async function projectRows(
  args: { counts: select.SparseCounts; topics: Float64Array },
  job: Job,
): Promise<select.Projection> {
  await job.start("select", init);
  return select.projectRows(args.counts, args.topics);
}

export async function traceAscent(
  args: { counts: Float64Array; topics: Float64Array; start: number; iterations: number },
  job: Job,
): Promise<select.Ascent> {
  await job.start("select", init);
  return select.traceAscent(args.counts, args.topics, args.start, args.iterations);
}
