// One work, its history, and the counts and model that follow from it. It has no DOM: views
// subscribe to it.

import { asPlsaError, type PlsaError } from "../engine/error.ts";
import type { JobOptions } from "../engine/run.ts";
import type { Preparation } from "../library/fit.ts";
import type { FitProgress, Model } from "../library/model.ts";
import { suggestK } from "../library/select/suggest-k.ts";
import { type Coded, type Language, messages } from "../messages/catalogue.ts";
import { common } from "../messages/en/core.ts";
import { type FitRecord, type Fitted, fitOnce, isModelOf, refitNotice } from "./fitting.ts";
import { type Happening, History, type Moment } from "./history.ts";
import { type Data, readInput } from "./inputs.ts";
import type { Replay } from "./replay.ts";
import { type AnyTask, act, type Job, type Task, type TaskHost } from "./task.ts";
import { leadingWords, matchNames, pinned } from "./topic-names.ts";
import {
  changedSlices,
  DEFAULTS,
  type Draft,
  isBlank,
  isEdit,
  needsFitting,
  needsReading,
  type Selection,
  type SliceName,
  type TopicName,
  type Work,
  withEdit,
} from "./work.ts";
import { pool, releaseWorkers, useWorkers } from "./workers.ts";

export type Activity =
  | { kind: "reading" | "downloading" | "suggesting"; fraction?: number }
  | { kind: "fitting"; trail: FitProgress[]; preparation?: Preparation; hasDraft?: boolean };

export interface Result {
  data: Data;
  model: Model;
}

/** A work to begin. */
export interface Opened {
  work: Work;
  /** For a work that was begun before. */
  id?: string;
  edited?: boolean;
  /** Its fit, where that was stored; or enough of it to say if the new one differs. */
  model?: Model;
  fit?: FitRecord;
}

/** Every view draws again for "state" and "outcome". Only a few care for the rest. */
export type Change = "state" | "outcome" | "progress" | "task" | "replay" | "sleep";

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Lab implements TaskHost {
  work: Work = DEFAULTS;
  /** It stays the same through every edit of the work. */
  workId = newId();
  /** Whether the user has changed the work since it was begun. */
  edited = false;
  readonly history = new History();
  /** What a work that the user brings starts with, beyond the schema's defaults. */
  presets: Draft = {};

  language: Language = "en";
  dark = false;
  /** Whether it is the site's own, and not a figure in some page. */
  fillsPage = false;

  /** The counts of the present work, once they are read. */
  data?: Data;
  /** The last good fit. It outlives an error or a cancellation, and is then not `current`. */
  result?: Result;
  current = false;
  activity?: Activity;
  error?: PlsaError;
  cancelled = false;
  replay?: Replay;
  /** A remark on the work as it was opened. */
  notice?: Coded;

  readonly lab: Lab = this;
  readonly tasks = new Set<AnyTask>();
  readonly #listeners = new Set<(change: Change) => void>();
  #awake = false;
  #job?: AbortController;
  #opening?: Task<void>;
  #fitted?: Fitted;
  #expected?: FitRecord;
  #names: (TopicName | undefined)[] = [];

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(change: Change = "state"): void {
    if (this.result && (change === "state" || change === "outcome")) {
      this.#names = matchNames(this.work.topicNames, this.result.model);
    }
    for (const listener of this.#listeners) listener(change);
  }

  requestUpdate(): void {
    this.notify("progress");
  }

  /** Edits the work by replacing slices. With a `happening`, Undo takes the edit back. */
  update(patch: Partial<Work>, happening?: Happening): void {
    const old = this.work;
    let work = withEdit(old, patch);
    if (needsFitting(old, work) && !patch.topicNames) {
      const model = this.current ? this.result?.model : undefined;
      work = { ...work, topicNames: pinned(work.topicNames, model) };
    }
    if (happening) this.#remember(happening, { slices: Object.keys(patch) as SliceName[] });
    if (patch.source) this.#opening?.dismiss();
    this.edited ||= isEdit(old, work);
    this.#become(work);
  }

  /** Edits some settings of one slice. */
  set<Name extends SliceName>(slice: Name, settings: Partial<Work[Name]>): void {
    this.update({ [slice]: { ...(this.work[slice] as object), ...settings } });
  }

  /** Begins another work. The present one goes into the history, unless nothing would be lost. */
  begin(opened: Opened): void {
    const { source } = this.work;
    const isWorthKeeping = !isBlank(source) && (this.edited || !source.example);
    if (isWorthKeeping) this.#remember({ kind: "replaced" });
    this.replace(opened);
  }

  /** Begins another work, with no way back to the present one. */
  replace({ work, id = newId(), model, fit = model, edited = false }: Opened): void {
    this.#opening?.dismiss();
    [this.workId, this.edited, this.notice] = [id, edited, undefined];
    this.#become(work, model && { model, continuations: work.continuations }, fit);
  }

  /** Begins a work that takes a while to get, unless the user has moved on by then. */
  open(doing: string, load: (job: JobOptions) => Promise<Opened>): Promise<void> {
    this.#opening?.dismiss();
    return new Promise((settled) => {
      this.#opening = act(this, doing, async (job: Job, onProgress) => {
        try {
          const opened = await load({ ...job, onProgress });
          job.signal?.throwIfAborted();
          this.begin(opened);
        } finally {
          settled();
        }
      });
    });
  }

  /** The present work as a moment of the history. */
  moment(happening: Happening): Moment {
    const model = this.current ? this.result?.model : undefined;
    return { happening, id: this.workId, work: this.work, edited: this.edited, model };
  }

  /** Whether Undo would mean something: a change to a work that has been left no longer does. */
  get undoable(): Moment | undefined {
    const { last } = this.history;
    return last?.slices && last.id !== this.workId ? undefined : last;
  }

  undo(): void {
    const moment = this.undoable && this.history.pop();
    if (!moment) return;
    const { work, slices } = moment;
    moment.undone?.();
    if (slices) this.update(Object.fromEntries(slices.map((name) => [name, work[name]])));
    else this.replace(moment);
  }

  /** The name that a user gave to a topic of the result. */
  givenName(topic: number): string | undefined {
    return this.#names[topic]?.name;
  }

  /** What the topic is called: its given name, or else its leading labels. */
  topicWords(topic: number): string[] {
    const given = this.givenName(topic);
    const model = this.shownModel;
    return given ? [given] : model ? leadingWords(model, topic) : [];
  }

  /** In a figure: "2 film · music · awards". */
  topicLabel(topic: number): string {
    return `${topic + 1} ${this.topicWords(topic).join(" · ")}`;
  }

  /** In a sentence or a table: its given name, or "Topic 2: film · music · awards". */
  topicName(topic: number): string {
    const number = messages(common, this.language).topic(topic + 1);
    return this.givenName(topic) ?? `${number}: ${this.topicWords(topic).join(" · ")}`;
  }

  /** The result's model, unless EM is being replayed. */
  get shownModel(): Model | undefined {
    return this.replay?.model ?? this.result?.model;
  }

  showReplay(replay: Replay | undefined): void {
    this.replay = replay;
    this.notify("replay");
  }

  /** Nothing is computed before this. */
  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    useWorkers(this);
    if (!this.current) this.refresh();
  }

  /** Stops all its work. */
  sleep(): void {
    this.#awake = false;
    this.#job?.abort();
    this.notify("sleep");
    releaseWorkers(this);
  }

  cancel(): void {
    this.#job?.abort();
    this.activity = undefined;
    this.cancelled = true;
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

  #remember(happening: Happening, more?: Pick<Moment, "slices">): void {
    this.history.push({ ...this.moment(happening), ...more });
  }

  #become(work: Work, stored?: Fitted, expected?: FitRecord): void {
    const old = this.work;
    this.work = work;
    if (needsReading(old, work)) this.data = undefined;
    if (needsFitting(old, work) || work.continuations < old.continuations || stored) {
      [this.#fitted, this.#expected] = [stored, expected];
      // A reading that is under way still holds, and goes on to the fit of the new settings.
      const isReading = !this.data && this.activity && !needsReading(old, work);
      if (!isReading) this.refresh();
    } else if (changedSlices(old, work).includes("continuations")) this.refresh();
    this.notify();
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
      pool,
      onDownload: ({ fraction }) =>
        show(fraction < 1 ? { kind: "downloading", fraction } : working),
    };
    if (!this.data) {
      show({ kind: "reading" });
      const onProgress = (fraction: number): void => show({ kind: "reading", fraction });
      const data = await readInput(this.work, { ...job, onProgress });
      signal.throwIfAborted();
      if (!data) return;
      this.data = data;
      this.error = undefined;
      this.notify("outcome");
    }
    if (this.work.kChoice === "wanted") {
      show({ kind: "suggesting" });
      await this.#takeSuggestedK(this.data, job);
    }
    const { data, work } = this;
    if (this.#fitted && !isModelOf(this.#fitted.model, data.counts)) this.#fitted = undefined;
    while (!this.#fitted || this.#fitted.continuations < work.continuations) {
      const trail: FitProgress[] = [];
      let hasDraft = false;
      show({ kind: "fitting", trail });
      const onProgress = (progress: FitProgress): void => {
        trail.push(progress);
        show({ kind: "fitting", trail, hasDraft });
      };
      const onPreparation = (preparation: Preparation): void =>
        show({ kind: "fitting", trail, preparation, hasDraft });
      const onDraft = (model: Model): void => {
        if (signal.aborted) return;
        [this.result, hasDraft] = [{ data, model }, true];
        show({ kind: "fitting", trail, hasDraft });
        this.#dropMissingSelection(model);
        this.notify("outcome");
      };
      const options = { ...work.settings, ...job, onProgress, onPreparation, onDraft };
      const fitted = await fitOnce(data.counts, options, this.#fitted);
      signal.throwIfAborted();
      this.#fitted = fitted;
    }
    this.#arrive({ data, model: this.#fitted.model });
  }

  /** One topic would show nothing, so where no more are suggested the fit starts at two. */
  async #takeSuggestedK({ counts }: Data, job: Job): Promise<void> {
    const { seed } = this.work.settings;
    const suggestion = await suggestK(counts, { seed, ...job }).catch(() => undefined);
    job.signal?.throwIfAborted();
    const k = Math.max(2, suggestion?.best ?? 0);
    const kChoice = k === suggestion?.best ? "suggested" : "none";
    this.work = { ...this.work, settings: { ...this.work.settings, k }, kChoice };
    this.notify();
  }

  #arrive(result: Result): void {
    this.result = result;
    this.current = true;
    this.notice = this.#expected && refitNotice(this.#expected, result.model);
    this.#expected = undefined;
    this.#dropMissingSelection(result.model);
  }

  #dropMissingSelection(model: Model): void {
    const { selection } = this.work;
    if (selection && !exists(selection, model)) this.work = { ...this.work, selection: null };
  }
}

function exists({ kind, index }: Selection, model: Model): boolean {
  const sizes = { topic: model.k, row: model.rowLabels.length, column: model.columnLabels.length };
  return index < sizes[kind];
}
