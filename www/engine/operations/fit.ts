import init, * as core from "#wasm/core";
import type { Job } from "../protocol.ts";

/** While a start is made, progress is a plain fraction. */
export type FitReport = core.Advance | { draft: core.ModelData };

export interface SharedStarts {
  starts: number;
  seed: number;
}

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
  // WebAssembly has its own copy now, and this one may be a tenth of a gigabyte.
  Object.assign(args, { counts: undefined });
  if (!fitting) return;
  let { wantsDraft } = args;
  let starts = fitting.sharedStarts();
  if (starts > 0) job.share({ starts, seed: fitting.seed() } satisfies SharedStarts);
  try {
    for (let progress = fitting.advance(); progress !== undefined; progress = fitting.advance()) {
      const draft = wantsDraft ? fitting.draft() : undefined;
      if (draft) {
        job.report({ draft });
        wantsDraft = false;
      }
      job.report(progress);
      await job.pause();
      for (const [start, groups] of job.pieces) fitting.takeGroups(start, groups as Uint32Array);
      job.pieces.clear();
      if (starts > 0 && fitting.sharedStarts() === 0) {
        job.share();
        starts = 0;
      }
    }
  } catch (error) {
    fitting.free();
    throw error;
  }
  return fitting.finish();
}

/** Helps a smoothed fit in another worker with some of its `starts`. */
export async function groupRows(
  args: { counts: core.SparseCounts; settings: core.FitSettings; starts: number[] },
  job: Job,
): Promise<void> {
  await job.start("core", init);
  const fitting = core.Fitting.begin(args.counts, args.settings, 0, 1, () => {}) as core.Fitting;
  try {
    for (const start of args.starts) {
      await job.pause();
      job.handIn([start, fitting.groupRows(start)]);
    }
  } finally {
    fitting.free();
  }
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
