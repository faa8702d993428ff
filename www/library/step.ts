import "../messages/en/core.ts";
import type {
  Estimate,
  FitSettings,
  Followed,
  Iteration,
  MatrixData,
  References,
  RunFacts,
  SparseCounts,
  Window as StepWindow,
  Sums,
  SymmetricStart,
} from "#wasm/core";
import { PlsaError } from "../engine/error.ts";
import type { Checkpoint } from "../engine/operations/step.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import { type CountsOrRows, toSparse } from "./counts.ts";
import { toMatrixData, toStart } from "./model.ts";

export type { Estimate, Iteration, References, StepWindow, Sums };

type Table = MatrixData | number[][];

export interface StepOptions extends JobOptions {
  k: number;
  /** Left out, one is drawn, and the run says which. */
  seed?: number;
  /** By default the random start of `fit` with the method "em". Rows are scaled to sum to 1. */
  start?:
    | "random"
    | "uniform"
    | { pzGivenX: Table; pyGivenZ: Table }
    | { pz: ArrayLike<number>; pxGivenZ: Table; pyGivenZ: Table };
  /** Bytes for checkpoints: 64 MiB by default. With less, going back replays more. */
  memory?: number;
}

const MEMORY = 64 * 2 ** 20;
/** Above this many parameters, the bound's logarithms would slow a run noticeably. */
const BOUNDED_PARAMETERS = 5000;

/** Textbook EM at iteration 0, ready to be stepped through. */
export async function stepThrough(counts: CountsOrRows, options: StepOptions): Promise<SteppedRun> {
  const [{ k, seed, start = "random", memory = MEMORY }, job] = splitOptions(options);
  const sparse = toSparse(counts);
  const settings: FitSettings = { k, seed, method: "em" };
  let symmetric: SymmetricStart | undefined;
  if (typeof start !== "object" || !start) {
    if (start !== "random" && start !== "uniform") throw new PlsaError({ code: "unknown-start" });
  } else if ("pzGivenX" in start) {
    settings.start = toStart(start);
  } else {
    const [rows, columns] = [sparse.rowStarts.length - 1, sparse.columns];
    const tables = [[Array.from(start.pz ?? [])], start.pxGivenZ, start.pyGivenZ].map(toMatrixData);
    const shapes = tables.map(({ rows, data }) => [rows, data.length / rows]);
    if (`${shapes}` !== `${[1, k, k, rows, k, columns]}`)
      throw new PlsaError({ code: "bad-symmetric-start", rows, columns, k });
    symmetric = tables as SymmetricStart;
  }
  const args = { counts: sparse, settings, uniform: start === "uniform", symmetric };
  return new SteppedRun(sparse, k, await run("beginRun", args, job), memory, job.pool);
}

/** A run that can go on, and be looked at anywhere. It holds only plain data: nothing to free. */
export class SteppedRun {
  static readonly maxIterations = 10_000;

  readonly k: number;
  readonly seed: number;
  readonly references: References;
  /** All of a small table, or some busy rows and columns of a large one. */
  readonly handful: StepWindow;
  /** From iteration 0. */
  logLikelihoods: number[];
  /** EM's lower bound after each M-step, from iteration 1. Empty for a large model. */
  lowerBounds: number[] = [];

  readonly #counts: SparseCounts;
  readonly #rows: number;
  readonly #pool: JobOptions["pool"];
  /** How many checkpoints fit in the memory allowed. */
  readonly #room: number;
  /** The start, every `#spacing`-th iteration, and the last, in order. */
  #checkpoints: Checkpoint[];
  #spacing = 1;
  /** Where the last look was, so that playing forwards never replays more than a step. */
  #visited: Checkpoint;
  #advancing: Promise<unknown> = Promise.resolve();
  #tracing: Promise<unknown> = Promise.resolve();
  /** The last trace of a row and of a topic, which need only grow when the run does. */
  readonly #traces: { places: number[]; values: number[][] }[] = [];

  /** @internal Runs come from `stepThrough`. */
  constructor(
    counts: SparseCounts,
    k: number,
    begun: RunFacts & { start: Float64Array; logLikelihood: number },
    memory: number,
    pool: JobOptions["pool"],
  ) {
    this.k = k;
    this.seed = begun.seed;
    this.references = begun.references;
    this.handful = begun.handful;
    this.logLikelihoods = [begun.logLikelihood];
    this.#counts = counts;
    this.#rows = counts.rowStarts.length - 1;
    this.#pool = pool;
    this.#room = Math.floor(memory / begun.start.byteLength);
    this.#visited = [0, begun.start];
    this.#checkpoints = [this.#visited];
  }

  /** How far the run has come. */
  get iterations(): number {
    return this.logLikelihoods.length - 1;
  }

  /** The memory that its checkpoints take. */
  get bytes(): number {
    const kept = new Set([...this.#checkpoints, this.#visited].map(([, numbers]) => numbers));
    return kept.size * this.#visited[1].byteLength;
  }

  /** Goes on for `more` iterations. Calls take turns, and a cancelled one changes nothing. */
  advance(more = 1, options?: JobOptions): Promise<void> {
    const advanced = this.#advancing.then(() => this.#extend(more, options));
    this.#advancing = advanced.catch(() => {});
    return advanced;
  }

  /** Spells out the E-step and M-step that lead to an iteration, counted from 1. `rows` and
   * `columns` count from 0, and are by default all. It may lie ahead of the run. */
  async iteration(
    iteration: number,
    options: Partial<StepWindow> & JobOptions = {},
  ): Promise<Iteration> {
    checkIteration(iteration, 1);
    const rows = indices(options.rows, this.#rows);
    const columns = indices(options.columns, this.#counts.columns);
    const to = iteration - 1;
    const kept = this.#checkpoints.findLast(([at]) => at <= to) as Checkpoint;
    const from = this.#visited[0] <= to && this.#visited[0] > kept[0] ? this.#visited : kept;
    const args = { counts: this.#counts, from, to, rows, columns };
    const seen = await run("inspectRun", args, this.#job(options));
    if (from[0] < to) this.#visited = [to, seen.reached];
    return seen.iteration;
  }

  /** P(z|x) of one row, at `[iteration][z]`. */
  async traceRow(row: number, options?: JobOptions): Promise<number[][]> {
    indices([row], this.#rows);
    return this.#trace(0, { row: { k: this.k, row } }, options);
  }

  /** P(y|z) of one topic for some columns, at `[iteration][place in columns]`. */
  async traceTopic(topic: number, columns: number[], options?: JobOptions): Promise<number[][]> {
    indices([topic], this.k);
    const chosen = indices(columns, this.#counts.columns);
    return this.#trace(
      1,
      { topic: { k: this.k, rows: this.#rows, topic, columns: chosen } },
      options,
    );
  }

  async #extend(more: number, options?: JobOptions): Promise<void> {
    checkIteration(more, 0);
    const to = this.iterations + more;
    checkIteration(to, 0);
    if (more === 0) return;
    // Doubling keeps every second checkpoint. Three places go to the start, the last and a visit.
    while (this.#spacing <= to && Math.floor(to / this.#spacing) > this.#room - 3)
      this.#spacing *= 2;
    const spacing = this.#spacing;
    const from = this.#checkpoints.at(-1) as Checkpoint;
    const kept = this.#checkpoints.filter(([at]) => at % spacing === 0);
    this.#checkpoints = kept.includes(from) ? kept : [...kept, from];
    const bounded = from[1].length <= BOUNDED_PARAMETERS;
    const args = { counts: this.#counts, from, to, spacing, bounded };
    const added = await run("extendRun", args, this.#job(options));
    this.#checkpoints = kept.concat(added.checkpoints);
    this.logLikelihoods = this.logLikelihoods.concat(added.logLikelihoods);
    this.lowerBounds = this.lowerBounds.concat(added.lowerBounds);
  }

  /** Replays take turns, so that they leave other workers free for stepping. */
  #trace(slot: 0 | 1, followed: Followed, options?: JobOptions): Promise<number[][]> {
    const traced = this.#tracing.then(async () => {
      const places = await run("checkpointPlaces", followed, {
        ...this.#job(options),
        onProgress: undefined,
      });
      // What the checkpoints hold without gaps, or the last trace if it had these places.
      const gapless = this.#checkpoints.filter(([at], index) => at === index);
      let values = gapless.map(([, numbers]) => places.map((place) => numbers[place] as number));
      const last = this.#traces[slot];
      const within = places.map((place) => last?.places.indexOf(place) ?? -1);
      if (last && last.values.length > values.length && !within.includes(-1))
        values = last.values.map((line) => within.map((index) => line[index] as number));
      if (values.length <= this.iterations) {
        const from = this.#checkpoints.findLast(([at]) => at < values.length) as Checkpoint;
        const args = { counts: this.#counts, from, to: this.iterations, places };
        values = values
          .slice(0, from[0] + 1)
          .concat(await run("traceRun", args, this.#job(options)));
      }
      this.#traces[slot] = { places, values };
      return structuredClone(values);
    });
    this.#tracing = traced.catch(() => {});
    return traced;
  }

  #job(options: JobOptions = {}): JobOptions {
    return { ...options, pool: options.pool ?? this.#pool };
  }
}

function checkIteration(iteration: number, first: number): void {
  const limit = SteppedRun.maxIterations;
  if (!Number.isInteger(iteration) || iteration < first || iteration > limit)
    throw new PlsaError({ code: "bad-iteration", first, limit });
}

function indices(chosen: ArrayLike<number> | undefined, length: number): number[] {
  const all = chosen ? Array.from(chosen) : Array.from({ length }, (_, index) => index);
  if (all.every((index) => Number.isInteger(index) && index >= 0 && index < length)) return all;
  throw new PlsaError({ code: "bad-window" });
}
