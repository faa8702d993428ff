// A view that has a long job of its own, beside the lab's fit.

import { html, nothing } from "lit";
import { progressWithCancel } from "../../element/controls.ts";
import { sameItems } from "../../element/same-items.ts";
import { View } from "../../element/view.ts";
import {
  asPlsaError,
  isCancellation,
  isWorthRetrying,
  type PlsaError,
} from "../../engine/error.ts";
import { Pool } from "../../engine/pool.ts";
import type { JobOptions } from "../../engine/run.ts";
import { common } from "../../messages/en/core.ts";

export interface Work<Result, Progress> {
  /** What the result depends on, compared by identity. */
  inputs: unknown[];
  /** Cheap work starts by itself. */
  cheap: boolean;
  run(job: JobOptions<Progress>): Promise<Result>;
}

export abstract class WorkingView<Result, Progress = never> extends View {
  /** These are always of the present inputs. */
  protected result?: Result;
  protected progress?: Progress;
  protected error?: PlsaError;
  protected running = false;

  /** Workers of its own, so that the lab's next fit does not queue behind a sweep. */
  readonly #pool = new Pool();
  #inputs: unknown[] = [];
  #job?: AbortController;
  #tried = false;

  /** Nothing while the lab lacks what the work needs. */
  protected abstract work(): Work<Result, Progress> | undefined;

  protected override willUpdate(): void {
    const work = this.#current();
    if (work?.cheap && !this.#tried && this.isConnected) this.start();
  }

  /** Forgets, and stops, whatever was done for other inputs. */
  #current(): Work<Result, Progress> | undefined {
    const work = this.lab && this.work();
    const inputs = work?.inputs ?? [];
    if (!sameItems(inputs, this.#inputs)) {
      this.#inputs = inputs;
      this.#reset();
    }
    return work;
  }

  #reset(): void {
    this.#job?.abort();
    this.#job = this.result = this.progress = this.error = undefined;
    this.running = this.#tried = false;
  }

  protected async start(): Promise<void> {
    const work = this.#current();
    if (!work) return;
    this.#reset();
    const job = new AbortController();
    this.#job = job;
    this.running = this.#tried = true;
    this.requestUpdate();
    const ifWanted = (change: () => void): void => {
      if (this.#job === job) change();
      this.requestUpdate();
    };
    const onProgress = (progress: Progress): void => ifWanted(() => (this.progress = progress));
    // The work goes on in another tab, where the view does not hear of changes by itself.
    const unsubscribe = this.lab.subscribe(() => this.#current());
    try {
      const result = await work.run({ signal: job.signal, pool: this.#pool, onProgress });
      ifWanted(() => (this.result = result));
    } catch (error) {
      if (!isCancellation(error)) ifWanted(() => (this.error = asPlsaError(error)));
    }
    unsubscribe();
    ifWanted(() => (this.running = false));
    this.#freeIdleWorkers();
  }

  /** Progress with Cancel while it runs; otherwise any error, and a button unless it is `done`. */
  protected status(startText: string, doing: string, fraction?: number, done = !!this.result) {
    const t = this.words(common);
    if (this.running) {
      return html`<div class="row status">${progressWithCancel(doing, fraction, t.cancel, () => this.#job?.abort())}</div>`;
    }
    if (this.error) {
      return html`<p class="notice" role="alert">${this.explain(this.error.problem)}
        ${isWorthRetrying(this.error) ? html`<button class="link" @click=${() => this.start()}>${t.tryAgain}</button>` : nothing}</p>`;
    }
    if (done) return nothing;
    return html`<p class="status"><button class="primary" ?disabled=${!this.work()} @click=${() => this.start()}>${startText}</button></p>`;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#freeIdleWorkers();
  }

  #freeIdleWorkers(): void {
    if (!this.isConnected && !this.running) this.#pool.close();
  }
}

const SIDE_BY_SIDE = 620;
/** A pixel more than in the styles, since a view's width is rounded. */
const GAP = 25;

/** The width of each of two charts, which stand side by side where there is room. */
export function pairWidth(width: number): number {
  return width < SIDE_BY_SIDE ? width : Math.floor((width - GAP) / 2);
}
