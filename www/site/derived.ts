// A value that a view asks the engine for, and asks for again when what it depends on changes.

import type { View } from "../element/view.ts";
import { asPlsaError, type PlsaError } from "../engine/error.ts";
import type { JobOptions } from "../engine/run.ts";

export class Derived<Value> {
  /** The last value, which may be of an earlier key. */
  latest?: Value;
  error?: PlsaError;
  readonly #view: View;
  #key?: unknown[];
  #job?: AbortController;

  constructor(view: View) {
    this.#view = view;
    view.addController({ hostDisconnected: () => this.#job?.abort() });
  }

  /** The value for `key`, or nothing until it is there. The view is then drawn again. */
  get(key: unknown[], compute: (job: JobOptions<never>) => Promise<Value>): Value | undefined {
    const same = key.every((part, index) => part === this.#key?.[index]);
    if (same && !this.#job?.signal.aborted)
      return this.#job || this.error ? undefined : this.latest;
    this.#job?.abort();
    this.#job = new AbortController();
    this.#key = key;
    const { signal } = this.#job;
    const settle = (value?: Value, error?: unknown): void => {
      if (signal.aborted) return;
      [this.latest, this.error, this.#job] = [
        value,
        error ? asPlsaError(error) : undefined,
        undefined,
      ];
      this.#view.requestUpdate();
    };
    compute({ signal, pool: this.#view.lab.pool }).then(settle, (error) =>
      settle(undefined, error),
    );
    return undefined;
  }
}
