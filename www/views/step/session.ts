import type { Lab } from "../../element/lab.ts";
import { type Job, Latest } from "../../element/latest.ts";
import { inputDiffers, type State } from "../../element/state.ts";
import type { View } from "../../element/view.ts";
import type { PlsaError } from "../../engine/error.ts";
import type { Counts } from "../../library/counts.ts";
import { type SteppedRun, stepThrough } from "../../library/step.ts";
import { type Frame, frameAt } from "./frame.ts";
import { shown, stepState } from "./state.ts";

/** In non-zero cells times topics: a long run advances in parts, and shows each. */
const WORK_AT_A_TIME = 1e8;

export class Session {
  readonly lab: Lab;
  readonly views = new Set<View>();
  readonly #begun = new Latest<{ counts: Counts; run: SteppedRun }>(this);
  readonly #advanced = new Latest<void>(this);
  readonly #frame = new Latest<Frame>(this);

  constructor(lab: Lab) {
    this.lab = lab;
    let last = lab.state;
    lab.subscribe(() => {
      const [old, state] = [last, lab.state];
      last = state;
      if (this.#begun.value && state.step && state.step === old.step && isNewModel(old, state)) {
        const { form, bound, typed, start } = state.step;
        lab.update({ step: { form, bound, typed, start: start === "typed" ? "random" : start } });
      }
    });
  }

  requestUpdate(): void {
    for (const view of this.views) view.requestUpdate();
  }

  get frame(): Frame | undefined {
    return this.#frame.value;
  }

  get error(): PlsaError | undefined {
    return this.#begun.error ?? this.#advanced.error ?? this.#frame.error;
  }

  /** Asks for whatever the state needs. Only views call it, so an unseen run costs nothing. */
  pull(): void {
    const { data, state } = this.lab;
    if (!data) return;
    const { counts } = data;
    const { k, seed } = state.settings;
    const step = stepState(state);
    const start = step.start === "typed" ? step.typed : step.start;
    this.#begun.want([counts, k, seed, start], async (job) => ({
      counts,
      run: await stepThrough(counts, { k, seed, start, ...job }),
    }));
    const run = this.#begun.value?.run;
    if (!run || this.#begun.busy || this.#begun.error) return;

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

function isNewModel(old: State, state: State): boolean {
  return old.settings.k !== state.settings.k || inputDiffers(old, state);
}
