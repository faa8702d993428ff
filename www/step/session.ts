import type { View } from "../element/view.ts";
import { isWorthRetrying, PlsaError } from "../engine/error.ts";
import type { Counts } from "../library/counts.ts";
import { type StepOptions, type SteppedRun, stepThrough } from "../library/step.ts";
import type { Lab } from "../state/lab.ts";
import { type AnyTask, type Job, Task, type TaskHost } from "../state/task.ts";
import { type Frame, frameAt } from "./frame.ts";
import { fitsTable, type StepState, shown, stepState } from "./state.ts";

/** In non-zero cells times topics: a long run advances in parts, and shows each. */
const WORK_AT_A_TIME = 1e8;

interface Begun {
  counts: Counts;
  run: SteppedRun;
  refusal?: PlsaError;
}

/** A typed start that cannot be run still needs a picture to be mended in, so another stands in. */
async function begin(counts: Counts, options: StepOptions): Promise<Begun> {
  try {
    return { counts, run: await stepThrough(counts, options) };
  } catch (refusal) {
    if (!(refusal instanceof PlsaError) || isWorthRetrying(refusal)) throw refusal;
    return { counts, run: await stepThrough(counts, { ...options, start: "uniform" }), refusal };
  }
}

export class Session implements TaskHost {
  readonly lab: Lab;
  readonly tasks = new Set<AnyTask>();
  readonly views = new Set<View>();
  readonly #begun = new Task<Begun>(this);
  readonly #advanced = new Task<void>(this);
  readonly #frame = new Task<Frame>(this);

  constructor(lab: Lab) {
    this.lab = lab;
  }

  requestUpdate(): void {
    for (const view of this.views) view.requestUpdate();
  }

  /** A refused start stays at iteration 0. */
  get step(): StepState {
    const step = stepState(this.lab.work);
    return this.refusal ? { ...step, iteration: 0, phase: "m" } : step;
  }

  get frame(): Frame | undefined {
    return this.#frame.value;
  }

  get error(): PlsaError | undefined {
    return this.#begun.error ?? this.#advanced.error ?? this.#frame.error;
  }

  /** Why the typed start cannot be run. The frame's parameters are then not its own. */
  get refusal(): PlsaError | undefined {
    return this.#begun.value?.refusal;
  }

  /** Whether the typed start is waiting for a table and K of its size. */
  get misfits(): boolean {
    const { data, work } = this.lab;
    const { start, typed } = work.step;
    return Boolean(
      start === "typed" && typed && data && !fitsTable(typed, data.counts, work.settings.k),
    );
  }

  /** Asks for whatever the work needs. Only views call it, so an unseen run costs nothing. */
  pull(): void {
    const { data, work } = this.lab;
    if (!data) return;
    const { counts } = data;
    const { k, seed } = work.settings;
    const step = this.step;
    const start = step.start !== "typed" ? step.start : this.misfits ? "random" : step.typed;
    this.#begun.want([counts, k, seed, start], (job) => begin(counts, { k, seed, start, ...job }));
    const run = this.#begun.value?.run;
    if (!run || this.#begun.running || this.#begun.error) return;

    const iteration = Math.min(step.iteration, run.iterations);
    const phase = iteration === step.iteration ? step.phase : "m";
    const rows = shown(step.rows, counts.rowLabels.length, run.handful.rows);
    const columns = shown(step.columns, counts.columnLabels.length, run.handful.columns);
    const part = Math.ceil(WORK_AT_A_TIME / counts.sparse.values.length / k) + 4;
    const more = Math.min(part, step.length - run.iterations);
    if (more > 0) this.#advanced.want([run], (job) => run.advance(more, job), run.iterations);
    // A run that is about to arrive need not flash its start first.
    if (iteration === 0 && step.iteration > 0) return;
    const look = async (job: Job): Promise<Frame> => {
      const seen = await run.iteration(iteration || 1, { rows, columns, ...job });
      return frameAt({ ...seen, counts, run }, iteration, phase);
    };
    this.#frame.want([run], look, `${iteration}${phase}${rows};${columns}`);
  }
}
