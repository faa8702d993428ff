// The one controller of cancellable work. Its host shows its progress, its error and a retry.
import { asPlsaError, type PlsaError } from "../engine/error.ts";
import type { JobOptions } from "../engine/run.ts";
import type { Lab } from "./lab.ts";
import { sameItems } from "./same-items.ts";
import { backgroundPool, pool } from "./workers.ts";

/** A view or a lab. On an update it should ask again, since what it wants may have moved on. */
export interface TaskHost {
  readonly lab: Lab;
  readonly tasks: Set<AnyTask>;
  requestUpdate(): void;
}

// biome-ignore lint/suspicious/noExplicitAny: a host shows tasks whatever they compute
export type AnyTask = Task<any, any>;

/** What a task's function hands on to the library. */
export type Job = Pick<JobOptions, "signal" | "pool" | "onDownload">;

type Run<Value, Progress> = (job: Job, report: (progress: Progress) => void) => Promise<Value>;

/** Long work, which goes on while its view is out of sight. */
export interface Plan<Value, Progress> {
  /** What the value depends on, compared by identity. */
  inputs: unknown[];
  /** Cheap work starts by itself. Other work waits for `start`. */
  cheap: boolean;
  run: Run<Value, Progress>;
}

/** Until then, progress would only flicker. */
const SLOW_MS = 400;

export class Task<Value, Progress = number> {
  value?: Value;
  error?: PlsaError;
  progress?: Progress;
  /** How far a download has come, while the work waits for one. */
  download?: number;
  slow = false;
  cancelled = false;
  /** Whether the view shows the work itself, so that a bar would be needless. */
  isItsOwnProgress = false;
  /** Set for something that the user asked for: what is being done, in their language. */
  doing?: string;

  readonly #host: TaskHost;
  readonly #plan?: () => Plan<Value, Progress> | undefined;
  #inputs?: unknown[];
  #detail?: unknown;
  #run?: Run<Value, Progress>;
  #job?: AbortController;

  /** With a `plan`, it follows that. Without, call `want`, `get` or `start`. */
  constructor(host: TaskHost, plan?: () => Plan<Value, Progress> | undefined) {
    this.#host = host;
    this.#plan = plan;
    host.tasks.add(this);
  }

  get running(): boolean {
    return this.#job !== undefined;
  }

  /** Whether there is anything for its plan to work on. */
  get isPossible(): boolean {
    return this.#plan?.() !== undefined;
  }

  /** The value for these very `inputs`: nothing until it is there. */
  get(inputs: unknown[], run: Run<Value, Progress>): Value | undefined {
    this.want(inputs, run);
    return this.running || this.error || this.cancelled ? undefined : this.value;
  }

  /** The last value stays until the next is there. New `inputs` cancel the work in hand. A new
   * `detail` lets it finish, so that scrubbing shows something on the way. */
  want(inputs: unknown[], run: Run<Value, Progress>, detail?: unknown): void {
    if (this.#has(inputs) && (this.running || detail === this.#detail)) return;
    [this.#inputs, this.#detail] = [inputs, detail];
    this.#begin(run);
  }

  /** Drops whatever was done for other inputs than the plan's, and starts it if it is cheap. */
  review({ mayStart = true } = {}): void {
    if (!this.#plan) return;
    const plan = this.#plan();
    if (!this.#has(plan?.inputs ?? [])) {
      this.dismiss();
      this.#inputs = plan?.inputs ?? [];
      this.#run = undefined;
    }
    if (plan?.cheap && mayStart && !this.#run) this.#begin(plan.run);
  }

  /** Starts `run`; without it, the plan or whatever ran last. */
  start(run?: Run<Value, Progress>): void {
    this.review({ mayStart: false });
    const chosen = run ?? this.#plan?.()?.run ?? this.#run;
    if (chosen) this.#begin(chosen);
    this.#host.requestUpdate();
  }

  /** At the user's word. Work that resolves all the same, with what it has so far, is kept. */
  cancel(): void {
    this.#job?.abort();
  }

  /** Stops, and forgets the outcome. */
  dismiss(): void {
    this.#abandon();
    this.value = undefined;
    this.#host.requestUpdate();
  }

  /** Stops, to start again when it is next wanted. */
  interrupt(): void {
    this.#abandon();
    this.#inputs = undefined;
  }

  /** As `interrupt`, and the last value goes too. */
  forget(): void {
    this.interrupt();
    this.value = undefined;
  }

  #has(inputs: unknown[]): boolean {
    return this.#inputs !== undefined && sameItems(inputs, this.#inputs);
  }

  #abandon(): void {
    this.#job?.abort();
    this.#job = this.error = this.progress = this.download = undefined;
    this.slow = this.cancelled = false;
  }

  async #begin(run: Run<Value, Progress>): Promise<void> {
    this.#abandon();
    if (this.#plan) this.value = undefined;
    const { lab } = this.#host;
    const job = new AbortController();
    const { signal } = job;
    [this.#job, this.#run] = [job, run];
    const change = (fields: Partial<Task<Value, Progress>>): void => {
      if (this.#job !== job) return;
      Object.assign(this, fields);
      this.#host.requestUpdate();
    };
    const timer = setTimeout(() => change({ slow: true }), SLOW_MS);
    const unsubscribe = lab.subscribe((kind) => {
      if (kind === "sleep") this.interrupt();
      else if (kind === "state" || kind === "outcome") this.review({ mayStart: false });
    });
    const onDownload: Job["onDownload"] = ({ fraction }) =>
      change({ download: fraction < 1 ? fraction : undefined });
    try {
      const tools = { signal, pool: this.#plan ? backgroundPool : pool, onDownload };
      change({ value: await run(tools, (progress) => change({ progress })) });
    } catch (error) {
      change(signal.aborted ? { cancelled: true } : { error: asPlsaError(error) });
    }
    clearTimeout(timer);
    unsubscribe();
    if (this.#job !== job) return;
    this.#job = undefined;
    this.slow = false;
    lab.notify("task");
  }
}

/** Runs something that the user asked for, such as saving a file. Its host shows it until it has
 * succeeded or is cancelled, or else its error, with a retry. */
export function act(host: TaskHost, doing: string, run: Run<void, number>): Task<void> {
  for (const old of host.tasks) if (old.doing && !old.running) host.tasks.delete(old);
  const task = new Task<void>(host);
  task.doing = doing;
  task.start(run);
  return task;
}
