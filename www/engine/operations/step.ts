import init, * as core from "#wasm/core";
import type { Job } from "../protocol.ts";

/** The parameters at some iteration. Only Rust knows their layout. */
export type Checkpoint = [iteration: number, parameters: Float64Array];

/** A stretch of a run, from a checkpoint to a later iteration. */
interface Stretch {
  counts: core.SparseCounts;
  from: Checkpoint;
  to: number;
}

export function beginRun(
  args: {
    counts: core.SparseCounts;
    settings: core.FitSettings;
    uniform: boolean;
    symmetric?: core.SymmetricStart;
  },
  job: Job<number>,
): Promise<core.RunFacts & { start: Float64Array; logLikelihood: number }> {
  const nowhere: Stretch = { counts: args.counts, from: [0, new Float64Array()], to: 0 };
  return walk(nowhere, job, undefined, (stepper) => ({
    ...stepper.begin(args.settings, args.uniform, args.symmetric),
    start: stepper.checkpoint(),
    logLikelihood: stepper.advance(false)[0] as number,
  }));
}

/** Scores each iteration after `from`, and keeps the last and every `spacing`-th. */
export function extendRun(
  args: Stretch & { spacing: number; bounded: boolean },
  job: Job<number>,
): Promise<{ logLikelihoods: number[]; lowerBounds: number[]; checkpoints: Checkpoint[] }> {
  const logLikelihoods: number[] = [];
  const lowerBounds: number[] = [];
  const checkpoints: Checkpoint[] = [];
  const step = (stepper: core.Stepper, reached: number): void => {
    const [before, ...bound] = stepper.advance(args.bounded);
    logLikelihoods.push(before as number);
    lowerBounds.push(...bound);
    if (reached % args.spacing === 0 || reached === args.to)
      checkpoints.push([reached, stepper.checkpoint()]);
  };
  // A pass scores the parameters that go into it, so the last ones need a pass of their own.
  return walk(args, job, step, (stepper) => ({
    logLikelihoods: [...logLikelihoods.slice(1), ...stepper.advance(false)],
    lowerBounds,
    checkpoints,
  }));
}

/** Replays as far as `to`, and spells out the iteration that follows. */
export function inspectRun(
  args: Stretch & core.Window,
  job: Job<number>,
): Promise<{ iteration: core.Iteration; reached: Float64Array }> {
  return walk(args, job, undefined, (stepper) => ({
    iteration: stepper.inspect(Uint32Array.from(args.rows), Uint32Array.from(args.columns)),
    reached: stepper.checkpoint(),
  }));
}

/** Where every checkpoint holds these parameters. */
export async function checkpointPlaces(followed: core.Followed, job: Job): Promise<number[]> {
  await job.start("core", init);
  return Array.from(core.checkpointPlaces(followed));
}

/** The numbers at some `places` of the checkpoint, for each iteration after `from`. */
export function traceRun(
  args: Stretch & { places: number[] },
  job: Job<number>,
): Promise<number[][]> {
  const trace: number[][] = [];
  const step = (stepper: core.Stepper): void => {
    stepper.advance(false);
    const parameters = stepper.checkpoint();
    trace.push(args.places.map((place) => parameters[place] as number));
  };
  return walk(args, job, step, () => trace);
}

async function walk<Result>(
  { counts, from: [first, parameters], to }: Stretch,
  job: Job<number>,
  step: (stepper: core.Stepper, reached: number) => unknown = (stepper) => stepper.advance(false),
  finish: (stepper: core.Stepper) => Result,
): Promise<Result> {
  await job.start("core", init);
  const stepper = new core.Stepper(counts, parameters);
  try {
    for (let reached = first + 1; reached <= to; reached++) {
      step(stepper, reached);
      job.report((reached - first) / (to - first));
      await job.pause();
    }
    return finish(stepper);
  } finally {
    stepper.free();
  }
}
