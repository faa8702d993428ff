import { asPlsaError, isCancellation, type PlsaError } from "../engine/error.ts";

/** A value computed on demand. It keeps its last result, and skips requests that come too fast. */
export class Latest<Value> {
  value?: Value;
  error?: PlsaError;
  #key: unknown[] = [];
  #job?: AbortController;
  readonly #settled: () => void;

  /** `settled` should ask again, since what is wanted may have moved on meanwhile. */
  constructor(settled: () => void) {
    this.#settled = settled;
  }

  get busy(): boolean {
    return Boolean(this.#job);
  }

  /** The value for this very `subject`: nothing until it is there. */
  get(subject: unknown[], compute: (signal: AbortSignal) => Promise<Value>): Value | undefined {
    this.want(subject, 0, compute);
    return this.busy || this.error ? undefined : this.value;
  }

  /** A new `subject` cancels the work in hand. A new `detail` lets it finish, so that scrubbing
   * shows something on the way. */
  want(
    subject: unknown[],
    detail: unknown,
    compute: (signal: AbortSignal) => Promise<Value>,
  ): void {
    const same = subject.every((part, index) => part === this.#key[index]);
    if (same && (this.#job || detail === this.#key.at(-1))) return;
    this.#job?.abort();
    const job = new AbortController();
    this.#job = job;
    this.#key = [...subject, detail];
    const settle = (value?: Value, error?: unknown): void => {
      if (job.signal.aborted) return;
      this.#job = undefined;
      if (isCancellation(error)) {
        // The element went to sleep: start again when it is next drawn.
        this.#key = [];
        return;
      }
      this.value = value ?? this.value;
      this.error = error ? asPlsaError(error) : undefined;
      this.#settled();
    };
    compute(job.signal).then(settle, (error) => settle(undefined, error));
  }
}
