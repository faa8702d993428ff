import { asPlsaError, isCancellation, type PlsaError } from "../engine/error.ts";
import type { JobOptions } from "../engine/run.ts";
import type { Lab } from "./lab.ts";
import { sameItems } from "./same-items.ts";

/** Usually a view. On an update it should ask again, since what it wants may have moved on. */
interface Host {
  lab: Lab;
  requestUpdate(): void;
}

/** Work in the lab's workers, which a newer request may abort. */
export type Job = Pick<JobOptions, "signal" | "pool">;

/** A value computed on demand. It keeps its last result, and skips requests that come too fast. */
export class Latest<Value> {
  value?: Value;
  error?: PlsaError;
  #subject?: unknown[];
  #detail?: unknown;
  #job?: AbortController;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  get busy(): boolean {
    return Boolean(this.#job);
  }

  /** The value for this very `subject`: nothing until it is there. */
  get(subject: unknown[], compute: (job: Job) => Promise<Value>): Value | undefined {
    this.want(subject, compute);
    return this.busy || this.error ? undefined : this.value;
  }

  /** A new `subject` cancels the work in hand. A new `detail` lets it finish, so that scrubbing
   * shows something on the way. */
  want(subject: unknown[], compute: (job: Job) => Promise<Value>, detail?: unknown): void {
    const same = this.#subject && sameItems(subject, this.#subject);
    if (same && (this.#job || detail === this.#detail)) return;
    this.#job?.abort();
    const job = new AbortController();
    [this.#job, this.#subject, this.#detail] = [job, subject, detail];
    const settle = (value?: Value, error?: unknown): void => {
      if (job.signal.aborted) return;
      this.#job = undefined;
      if (isCancellation(error)) {
        // The element went to sleep: start again when it is next drawn.
        this.#subject = undefined;
        return;
      }
      this.value = value ?? this.value;
      this.error = error ? asPlsaError(error) : undefined;
      this.#host.requestUpdate();
    };
    const work = compute({ signal: job.signal, pool: this.#host.lab.pool });
    work.then(settle, (error) => settle(undefined, error));
  }
}
