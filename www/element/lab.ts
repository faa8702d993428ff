// One state, and the counts and model that follow from it. It has no DOM: views subscribe to it.
import { asPlsaError, type PlsaError } from "../engine/error.ts";
import { Pool } from "../engine/pool.ts";
import type { JobOptions } from "../engine/run.ts";
import { fit, type Preparation } from "../library/fit.ts";
import type { FitProgress, Model } from "../library/model.ts";
import { type Language, messages } from "../messages/catalogue.ts";
import { common } from "../messages/en/core.ts";
import { type Data, readInput } from "./inputs.ts";
import { initialState, inPlaceOf, inputDiffers, type State, type TopicName } from "./state.ts";
import { matchNames } from "./topic-names.ts";

export type Activity =
  | { kind: "reading" | "downloading"; fraction?: number }
  | { kind: "fitting"; trail: FitProgress[]; preparation?: Preparation };

export interface Result {
  data: Data;
  model: Model;
}

/** Progress comes often, and only a few views care. */
export type Change = "state" | "outcome" | "progress";

export class Lab {
  state: State = initialState();
  language: Language = "en";
  dark = false;
  readonly pool = new Pool();
  /** The counts of the present input, once they are read. */
  data?: Data;
  /** The last good fit. It outlives an error or a cancellation, and is then not `current`. */
  result?: Result;
  current = false;
  activity?: Activity;
  error?: PlsaError;
  cancelled = false;
  /** What `replaceInput` displaced. */
  previous?: State;

  readonly #listeners = new Set<(change: Change) => void>();
  #awake = false;
  #job?: AbortController;
  /** The model of the present data and settings, and how often it has been continued. */
  #fitted?: { model: Model; continuations: number };
  #names: (TopicName | undefined)[] = [];

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(change: Change = "state"): void {
    if (change !== "progress" && this.result) {
      this.#names = matchNames(this.state.topicNames, this.result.model);
    }
    for (const listener of this.#listeners) listener(change);
  }

  /** Replaces slices of the state, and recomputes what depends on them. Slices are never mutated.
   * `stored` is the model of the new state, where it is already known. */
  update(patch: Partial<State>, stored?: Model): void {
    const old = this.state;
    const state = { ...old, ...patch };
    const reread = inputDiffers(old, state);
    const refit = reread || state.settings !== old.settings;
    this.state = refit ? { ...state, continuations: 0, selection: null, ...patch } : state;
    if (reread) this.data = undefined;
    if (refit || state.continuations < old.continuations) this.#fitted = undefined;
    if (stored) this.#fitted = { model: stored, continuations: this.state.continuations };
    if (refit || stored || state.continuations !== old.continuations) this.refresh();
    this.notify();
  }

  /** Like `update`, for a change that displaces the user's input: it can be undone. */
  replaceInput(patch: Partial<State>, stored?: Model): void {
    this.previous = this.state;
    this.update(patch, stored);
  }

  undoReplacement(): void {
    const { previous } = this;
    if (!previous) return;
    this.previous = undefined;
    this.update(inPlaceOf(this.state, previous));
  }

  /** The name that a user gave to a topic of the result. */
  givenName(topic: number): string | undefined {
    return this.#names[topic]?.name;
  }

  topicName(topic: number): string {
    return this.givenName(topic) ?? messages(common, this.language).topic(topic + 1);
  }

  /** Nothing is computed before this. */
  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    if (!this.current) this.refresh();
  }

  /** Stops, and frees the workers. */
  sleep(): void {
    this.#awake = false;
    this.#job?.abort();
    this.pool.close();
  }

  cancel(): void {
    this.#job?.abort();
    this.activity = undefined;
    this.cancelled = true;
    this.notify("outcome");
  }

  /** Shows a failure that came from outside the Lab's own work. */
  report(error: unknown): void {
    this.error = asPlsaError(error);
    this.notify("outcome");
  }

  /** Computes whatever is missing. A newer call aborts this one, so a stale result is dropped. */
  async refresh(): Promise<void> {
    this.#job?.abort();
    this.current = this.cancelled = false;
    if (!this.#awake) return;
    this.#job = new AbortController();
    const { signal } = this.#job;
    try {
      await this.#compute(signal);
      signal.throwIfAborted();
      this.error = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.error = asPlsaError(error);
    }
    this.activity = undefined;
    this.notify("outcome");
  }

  async #compute(signal: AbortSignal): Promise<void> {
    /** What a download interrupts. */
    let working: Activity;
    const show = (activity: Activity): void => {
      if (signal.aborted) return;
      if (activity.kind !== "downloading") working = activity;
      this.activity = activity;
      this.notify("progress");
    };
    const job: JobOptions<never> = {
      signal,
      pool: this.pool,
      onDownload: ({ fraction }) =>
        show(fraction < 1 ? { kind: "downloading", fraction } : working),
    };
    if (!this.data) {
      show({ kind: "reading" });
      const onProgress = (fraction: number): void => show({ kind: "reading", fraction });
      const data = await readInput(this.state, { ...job, onProgress });
      signal.throwIfAborted();
      if (!data) return;
      this.data = data;
      this.error = undefined;
      this.notify("outcome");
    }
    const { data, state } = this;
    while (!this.#fitted || this.#fitted.continuations < state.continuations) {
      const before = this.#fitted;
      const trail: FitProgress[] = [];
      show({ kind: "fitting", trail });
      const onProgress = (progress: FitProgress): void => {
        trail.push(progress);
        show({ kind: "fitting", trail });
      };
      const onPreparation = (preparation: Preparation): void =>
        show({ kind: "fitting", trail, preparation });
      const onwards = before && { start: before.model, beta: before.model.beta, restarts: 1 };
      const listeners = { ...job, onProgress, onPreparation };
      const model = await fit(data.counts, { ...state.settings, ...onwards, ...listeners });
      signal.throwIfAborted();
      this.#fitted = before
        ? { model: joined(before.model, model), continuations: before.continuations + 1 }
        : { model, continuations: 0 };
    }
    this.result = { data, model: this.#fitted.model };
    this.current = true;
  }
}

/** A continued fit, with the whole run's history. */
function joined(first: Model, rest: Model): Model {
  return {
    ...rest,
    restarts: first.restarts,
    iterations: first.iterations + rest.iterations,
    logLikelihoods: [...first.logLikelihoods, ...rest.logLikelihoods.slice(1)],
  };
}
