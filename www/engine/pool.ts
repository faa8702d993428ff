// Spreads jobs over workers, which start when they are first needed.
import { type AllListeners, Connection } from "./connection.ts";
import { checkArgument, PlsaError } from "./error.ts";
import { cores } from "./ports.ts";

const MAX_WORKERS = 8;
const SPARE_LIFE_MS = 10_000;

export class Pool {
  readonly size: number;
  #connections: Connection[] = [];
  readonly #busy = new Set<Connection>();
  readonly #queue: ((connection: Connection) => void)[] = [];
  #retirement?: ReturnType<typeof setTimeout>;

  /** By default one worker a core, up to eight. */
  constructor(size?: number) {
    checkArgument(size == null || Number.isInteger(size), "a pool's size must be a whole number");
    this.size = Math.max(1, size ?? Math.min(cores(), MAX_WORKERS));
  }

  /** @internal How many more jobs could start at once. */
  get room(): number {
    return this.size - this.#busy.size;
  }

  /** Ends every worker, and with them their jobs. The pool can be used again. */
  close(): void {
    for (const connection of this.#connections) connection.close();
  }

  /** @internal Starts a worker ahead of the first job. It settles once that worker can take one. */
  prepare(): Promise<unknown> {
    return (this.#connections[0] ?? this.#connect()).ready;
  }

  /** @internal Calls go through `run`, which gives them their types. */
  enqueue(operation: string, args: unknown, listeners: AllListeners): Promise<unknown> {
    const { signal } = listeners;
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        if (this.#queue.includes(start)) this.#queue.splice(this.#queue.indexOf(start), 1);
        reject(new PlsaError({ code: "cancelled" }));
      };
      const start = (connection: Connection): void => {
        const job = connection.run(operation, args, listeners).finally(() => {
          signal?.removeEventListener("abort", cancel);
          this.#busy.delete(connection);
          this.#dispatch();
        });
        job.then(resolve, reject);
      };
      if (signal?.aborted) return cancel();
      signal?.addEventListener("abort", cancel);
      this.#queue.push(start);
      this.#dispatch();
    });
  }

  #dispatch(): void {
    clearTimeout(this.#retirement);
    this.#connections = this.#connections.filter(({ closed }) => !closed);
    while (this.#queue.length > 0 && this.#busy.size < this.size) {
      const connection = this.#connections.find((one) => !this.#busy.has(one)) ?? this.#connect();
      this.#busy.add(connection);
      this.#queue.shift()?.(connection);
    }
    // One worker stays, so that the next edit is answered at once.
    if (this.#busy.size === 0 && this.#connections.length > 1) {
      this.#retirement = setTimeout(() => {
        for (const spare of this.#connections.splice(1)) spare.close();
      }, SPARE_LIFE_MS);
      // In Node it must not keep the program from ending.
      this.#retirement.unref?.();
    }
  }

  #connect(): Connection {
    const connection = new Connection();
    this.#connections.push(connection);
    return connection;
  }
}
