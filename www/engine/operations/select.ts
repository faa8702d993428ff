import init, * as select from "#wasm/select";
import type { Job } from "../protocol.ts";

const ROWS_AT_A_TIME = 16;

interface Fit {
  counts: select.SparseCounts;
  settings: select.FitSettings;
}

interface Task<Result> {
  step(): boolean;
  complete(): Result;
  free(): void;
}

async function work<Result>(task: Task<Result>, job: Job, report?: () => void): Promise<Result> {
  try {
    while (task.step()) {
      report?.();
      // A step on a small table is quicker than awaiting nothing.
      const pause = job.pause();
      if (pause) await pause;
    }
  } catch (error) {
    task.free();
    throw error;
  }
  return task.complete();
}

export async function planSweep(
  args: { counts: select.SparseCounts; ks?: number[]; seed?: number },
  job: Job,
): Promise<select.Plan & { seed: number }> {
  await job.start("select", init);
  return {
    ...select.planSweep(args.counts, args.ks),
    seed: select.settleSeed({ seed: args.seed }),
  };
}

export async function scoreK(
  { counts, settings, classic }: Fit & { classic: boolean },
  job: Job,
): Promise<{ heldOut?: select.HeldOutScore; classic?: select.ClassicScore; seconds: number }> {
  await job.start("select", init);
  const began = performance.now();
  const score = classic
    ? { classic: await work(new select.ClassicTask(counts, settings), job) }
    : { heldOut: await work(new select.HeldOutTask(counts, settings), job) };
  return { ...score, seconds: (performance.now() - began) / 1000 };
}

export async function recommendK(
  scores: select.SweepScores,
  job: Job,
): Promise<select.Recommendation> {
  await job.start("select", init);
  return select.recommend(scores);
}

/** Its progress is the number of values of K tried so far. */
export async function suggestK(
  { counts, settings }: Fit,
  job: Job<number>,
): Promise<select.Suggestion> {
  await job.start("select", init);
  let tried = 0;
  return work(new select.SuggestTask(counts, settings), job, () => job.report(++tried));
}

export async function topicFlows(
  args: { counts: select.SparseCounts; first: select.MatrixData; second: select.MatrixData },
  job: Job,
): Promise<select.MatrixData> {
  await job.start("select", init);
  return select.topicFlows(args.counts, args.first, args.second);
}

/** Its progress is the number of passes so far. How many it will take is not known. */
export async function chooseBeta(
  { counts, settings }: Fit,
  job: Job<number>,
): Promise<select.BestBeta> {
  await job.start("select", init);
  let passes = 0;
  return work(new select.BetaTask(counts, settings), job, () => job.report(++passes));
}

export async function traceTempering(
  { counts, settings }: Fit,
  job: Job<select.Curves>,
): Promise<select.Curves> {
  await job.start("select", init);
  const task = new select.CurvesTask(counts, settings);
  return work(task, job, () => job.report(task.curves()));
}

export async function matchTopics(
  args: { pz: Float64Array; first: select.MatrixData; second: select.MatrixData },
  job: Job,
): Promise<select.TopicMatch> {
  await job.start("select", init);
  return select.matchTopics(args.pz, args.first, args.second);
}

export async function otherSeeds(
  args: { seed: number; runs: number },
  job: Job,
): Promise<number[]> {
  await job.start("select", init);
  return Array.from(select.otherSeeds(args.seed, args.runs));
}

export async function rateTopics(runs: select.TopicMatch[], job: Job): Promise<select.Stability> {
  await job.start("select", init);
  return select.stability(runs);
}

export async function foldIn(
  args: { model: select.FixedTopics; counts: select.SparseCounts; labels: string[] },
  job: Job<number>,
): Promise<select.Unused & { pzGivenX: select.MatrixData }> {
  await job.start("select", init);
  const folder = new select.Folder(args.model, args.counts, args.labels);
  const [rows, k] = [args.counts.rowStarts.length - 1, args.model.pz.length];
  const data = new Float64Array(rows * k);
  try {
    for (let first = 0; first < rows; first += ROWS_AT_A_TIME) {
      data.set(folder.rows(first, Math.min(rows, first + ROWS_AT_A_TIME)), first * k);
      job.report(first / rows);
      await job.pause();
    }
    return { ...folder.unused(), pzGivenX: { rows, columns: k, data } };
  } finally {
    folder.free();
  }
}

export async function similarRows(
  args: { pzGivenX: select.MatrixData; mixture: Float64Array; skipped: Uint32Array; limit: number },
  job: Job,
): Promise<select.SimilarRow[]> {
  await job.start("select", init);
  return select.similarRows(args.pzGivenX, args.mixture, args.skipped, args.limit);
}
