// The one stepped run of a Lab, which all its step views share.
import { range } from "d3-array";
import type { Lab } from "../../element/lab.ts";
import { Latest } from "../../element/latest.ts";
import { inputDiffers, type State } from "../../element/state.ts";
import { View } from "../../element/view.ts";
import type { PlsaError } from "../../engine/error.ts";
import type { Counts } from "../../library/counts.ts";
import { type Estimate, type Iteration, SteppedRun, stepThrough } from "../../library/step.ts";
import { common } from "../../messages/en/common.ts";
import { halfSteps, type StepState, shown, stepState } from "./state.ts";

/** One moment of a run. It lags the state while the next one is computed. */
export interface Frame extends Iteration, Pick<StepState, "iteration" | "phase"> {
  counts: Counts;
  run: SteppedRun;
  /** The parameters at this moment, and the iteration that made them. */
  now: Estimate;
  made: number;
}

const TOPICS_AT_FIRST = 6;
const REST_MS = 250;
/** In non-zero cells times topics: a long run advances in parts, and shows each. */
const WORK_AT_A_TIME = 1e8;

class Session {
  readonly views = new Set<View>();
  readonly redraw = (): void => {
    for (const view of this.views) view.requestUpdate();
  };
  readonly #lab: Lab;
  readonly #begun = new Latest<{ counts: Counts; run: SteppedRun }>(this.redraw);
  readonly #advanced = new Latest<void>(this.redraw);
  readonly #frame = new Latest<Frame>(this.redraw);

  constructor(lab: Lab) {
    this.#lab = lab;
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

  get frame(): Frame | undefined {
    return this.#frame.value;
  }

  get error(): PlsaError | undefined {
    return this.#begun.error ?? this.#advanced.error ?? this.#frame.error;
  }

  /** Asks for whatever the state needs. Only views call it, so an unseen run costs nothing. */
  pull(): void {
    const { data, state, pool } = this.#lab;
    if (!data) return;
    const { counts } = data;
    const { k, seed } = state.settings;
    const step = stepState(state);
    const start = step.start === "typed" ? step.typed : step.start;
    this.#begun.want([counts, k, seed, start], 0, async (signal) => ({
      counts,
      run: await stepThrough(counts, { k, seed, start, pool, signal }),
    }));
    const run = this.#begun.value?.run;
    if (!run || this.#begun.busy || this.#begun.error) return;

    const iteration = Math.min(step.iteration, run.iterations);
    const phase = iteration === step.iteration ? step.phase : "m";
    const rows = shown(step.rows, counts.rowLabels.length, run.handful.rows);
    const columns = shown(step.columns, counts.columnLabels.length, run.handful.columns);
    const part = Math.ceil(WORK_AT_A_TIME / counts.sparse.values.length / k) + 4;
    const more = Math.min(part, step.length - run.iterations);
    if (more > 0)
      this.#advanced.want([run], run.iterations, (signal) => run.advance(more, { signal }));
    // A run that is about to arrive need not flash its start first.
    if (iteration === 0 && step.iteration > 0) return;
    this.#frame.want([run], `${iteration}${phase}${rows};${columns}`, async (signal) => {
      const seen = await run.iteration(iteration || 1, { rows, columns, signal });
      const made = iteration - Number(phase === "e");
      const now = made > 0 && phase === "m" ? seen.after : seen.before;
      return { ...seen, counts, run, iteration, phase, now, made };
    });
  }
}

function isNewModel(old: State, state: State): boolean {
  return old.settings.k !== state.settings.k || inputDiffers(old, state);
}

const sessions = new WeakMap<Lab, Session>();

/** A view of the shared run. */
export abstract class RunView extends View {
  /** Out of sight, a view redraws only now and then, which leaves the time to those in sight. */
  protected restsUnseen = true;
  #inSight = true;
  readonly #sighting = new IntersectionObserver(
    (entries) => {
      this.#inSight = Boolean(entries.at(-1)?.isIntersecting);
    },
    { rootMargin: "-40px 0px" },
  );

  protected get session(): Session {
    const session = sessions.get(this.lab) ?? new Session(this.lab);
    sessions.set(this.lab, session);
    return session;
  }

  protected get step(): StepState {
    return stepState(this.lab.state);
  }

  /** The frame to draw. Reading it is what keeps the run going. */
  protected get frame(): Frame | undefined {
    if (this.isConnected) {
      this.session.views.add(this);
      this.session.pull();
    }
    return this.session.frame;
  }

  protected set(patch: Partial<StepState>): void {
    this.lab.update({ step: { ...this.lab.state.step, ...patch } });
  }

  /** Moves by half-steps. The timeline grows to hold the place. */
  protected move(by: number): void {
    const to = Math.max(0, Math.min(halfSteps(this.step) + by, 2 * SteppedRun.maxIterations));
    const iteration = Math.ceil(to / 2);
    this.set({
      iteration,
      phase: to % 2 ? "e" : "m",
      length: Math.max(iteration, this.step.length),
    });
  }

  protected shownTopics({ run: { k } }: Frame): number[] {
    return shown(this.step.topics, k, range(Math.min(k, TOPICS_AT_FIRST)));
  }

  /** By number only: given names belong to the Explore fit, which is another run. */
  protected topicName(topic: number): string {
    return this.words(common).topic(topic + 1);
  }

  /** What the site adds beside a view's title. */
  protected tools(): unknown {
    return undefined;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.restsUnseen && !this.#inSight) await new Promise((wake) => setTimeout(wake, REST_MS));
    super.scheduleUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sighting.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sighting.disconnect();
    if (this.lab) this.session.views.delete(this);
  }
}
