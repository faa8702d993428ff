import init, * as core from "#wasm/core";
import type { Job } from "../protocol.ts";

/** While a start is made, progress is a plain fraction. */
export type FitReport = core.Advance | { draft: core.ModelData };

/** Runs one of `parts` shares of the starts, and gives the best model among them, if it has any. */
export async function fit(
  args: {
    counts: core.SparseCounts;
    settings: core.FitSettings;
    part: number;
    parts: number;
    wantsDraft: boolean;
  },
  job: Job<FitReport>,
): Promise<core.ModelData | undefined> {
  await job.start("core", init);
  const fitting = core.Fitting.begin(args.counts, args.settings, args.part, args.parts, job.report);
  if (!fitting) return;
  let { wantsDraft } = args;
  try {
    for (let progress = fitting.advance(); progress !== undefined; progress = fitting.advance()) {
      const draft = wantsDraft ? fitting.draft() : undefined;
      if (draft) {
        job.report({ draft });
        wantsDraft = false;
      }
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
