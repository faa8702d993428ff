import init, * as core from "#wasm/core";
import type { Job } from "../protocol.ts";

/** Runs one of `parts` equal shares of the starts, and gives the best model among them.
 * While a long start is made, its progress is a plain fraction. */
export async function fit(
  args: { counts: core.SparseCounts; settings: core.FitSettings; part: number; parts: number },
  job: Job<core.FitProgress | number>,
): Promise<core.ModelData> {
  await job.start("core", init);
  const fitting = new core.Fitting(args.counts, args.settings, args.part, args.parts, job.report);
  try {
    for (let progress = fitting.advance(); progress; progress = fitting.advance()) {
      job.report(progress);
      await job.pause();
    }
  } catch (error) {
    fitting.free();
    throw error;
  }
  return fitting.finish();
}

export async function drawSeed(_: undefined, job: Job): Promise<number> {
  await job.start("core", init);
  return core.drawSeed();
}

export async function relevantColumns(
  args: Parameters<typeof core.relevantColumns>,
  job: Job,
): Promise<core.Rankings> {
  await job.start("core", init);
  return core.relevantColumns(...args);
}
