// The caller's side of one engine.
import { loadBytes, loadModule } from "./assets.ts";
import { asPlsaError, PlsaError } from "./error.ts";
import { copyGently } from "./gentle-copy.ts";
import type { Listeners, OnDownload } from "./listeners.ts";
import { type EnginePort, openPort } from "./ports.ts";
import type { EngineProblem, Piece, Reply } from "./protocol.ts";

/** With those of a job that shares its pieces out, and of one that helps. See helpers.ts. */
export interface AllListeners extends Listeners<never> {
  onShare?: (plan: unknown, handIn: (piece: Piece) => void) => void;
  onPiece?: (piece: Piece) => void;
}

/** How long a cancelled job has to stop by itself before its worker is ended. */
const GRACE_MS = 150;
/** Nobody waits for a helper, and ending it would waste the dictionary that it is reading. */
const HELPERS_GRACE_MS = 2000;
/** WebAssembly memory never shrinks, so a worker that grew past this is not kept. */
const KEPT_HEAP_BYTES = 192 * 2 ** 20;

/** While such a worker's memory is given back, a task that allocates would stall. */
const RELEASED_BYTES_PER_MS = 2 * 2 ** 20;

export class Connection {
  closed = false;
  readonly #port = openPort(() => this.close({ code: "engine-stopped", mayLackMemory: true }));
  #fail?: (error: PlsaError) => void;

  get ready(): Promise<unknown> {
    return this.#port;
  }

  /** Settles when the engine is free again, which for a cancelled job may take a moment. */
  async run(operation: string, args: unknown, listeners: AllListeners): Promise<unknown> {
    const { signal } = listeners;
    const port = await this.#port;
    const { copy, transfer } = port.terminate
      ? await copyGently(args)
      : { copy: args, transfer: [] };
    if (signal?.aborted || this.closed) throw new PlsaError({ code: "cancelled" });
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      port.postMessage({ type: "cancel" }, []);
      const grace = listeners.onPiece ? HELPERS_GRACE_MS : GRACE_MS;
      if (port.terminate) deadline = setTimeout(() => this.close(), grace);
    };
    signal?.addEventListener("abort", cancel);
    port.hold?.(true);
    try {
      return await new Promise((resolve, reject) => {
        this.#fail = reject;
        // What a caller's own listener throws ends the job, and is the call's failure.
        const heard = (listen: () => void): void => {
          try {
            if (!signal?.aborted) listen();
          } catch (error) {
            reject(error);
            this.close();
          }
        };
        const onDownload: OnDownload = (download) => heard(() => listeners.onDownload?.(download));
        port.onmessage = ({ data }) => {
          if (data.type === "need") supply(port, data.name, onDownload);
          else if (data.type === "done") this.#finish(port, data, resolve, reject);
          else heard(() => tell(listeners, data, port));
        };
        try {
          port.postMessage({ type: "run", operation, args: copy }, transfer);
        } catch (error) {
          reject(new PlsaError({ code: "bad-argument", detail: (error as Error).message }));
        }
      });
    } finally {
      port.hold?.(false);
      clearTimeout(deadline);
      signal?.removeEventListener("abort", cancel);
    }
  }

  close(problem: EngineProblem = { code: "cancelled" }): void {
    this.closed = true;
    this.#fail?.(new PlsaError(problem));
    this.#port.then((port) =>
      port.terminate ? port.terminate() : port.postMessage({ type: "cancel" }, []),
    );
  }

  #finish(
    port: EnginePort,
    { result, problem, heapBytes }: Extract<Reply, { type: "done" }>,
    resolve: (result: unknown) => void,
    reject: (error: PlsaError) => void,
  ): void {
    const settle = (): void => (problem ? reject(asPlsaError(problem)) : resolve(result));
    const isSpent = heapBytes > KEPT_HEAP_BYTES || problem?.code === "engine-stopped";
    if (isSpent && port.terminate) {
      this.#fail = undefined;
      this.close();
      setTimeout(settle, Math.max(0, heapBytes - KEPT_HEAP_BYTES) / RELEASED_BYTES_PER_MS);
    } else settle();
  }
}

function tell(listeners: AllListeners, reply: Reply, port: EnginePort): void {
  const handIn = (piece: Piece): void =>
    port.postMessage({ type: "piece", piece }, [piece[1].buffer]);
  if (reply.type === "progress") listeners.onProgress?.(reply.progress as never);
  else if (reply.type === "share") listeners.onShare?.(reply.plan, handIn);
  else if (reply.type === "piece") listeners.onPiece?.(reply.piece);
}

function supply(port: EnginePort, name: string, onDownload?: OnDownload): void {
  (name.endsWith(".wasm") ? loadModule : loadBytes)(name, onDownload).then(
    (asset) =>
      port.postMessage(
        { type: "asset", name, asset },
        asset instanceof Uint8Array ? [asset.buffer] : [],
      ),
    (error) => port.postMessage({ type: "asset", name, problem: asPlsaError(error).problem }, []),
  );
}
