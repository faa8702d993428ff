// The caller's side of one engine: in a worker where there can be one, else in this thread.
import startEngine from "plsa:engine";
import { loadBytes, loadModule, type OnDownload } from "./assets.ts";
import { asPlsaError, PlsaError } from "./error.ts";
import { copyGently } from "./gentle-copy.ts";
import type { Port, Reply, Request } from "./protocol.ts";

export interface Listeners<Progress> {
  /** Aborting it rejects the call with the code "cancelled". */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Progress of a module or dictionary that the call has to fetch first. */
  onDownload?: OnDownload;
}

type EnginePort = Port<Request, Reply> & { terminate?(): void };

/** How long a cancelled job has to stop by itself before its worker is ended. */
const GRACE_MS = 150;
/** WebAssembly memory never shrinks, so a worker that grew past this is not kept. */
const KEPT_HEAP_BYTES = 192 * 2 ** 20;

/** While such a worker's memory is given back, a task that allocates would stall. */
const RELEASED_BYTES_PER_MS = 2 * 2 ** 20;

export class Connection {
  closed = false;
  readonly #port = startWorker(() => this.close("engine-stopped")).catch(startInThread);
  #fail?: (error: PlsaError) => void;

  get ready(): Promise<unknown> {
    return this.#port;
  }

  /** Settles when the engine is free again, which for a cancelled job may take a moment. */
  async run(operation: string, args: unknown, listeners: Listeners<never>): Promise<unknown> {
    const { signal, onProgress, onDownload } = listeners;
    const port = await this.#port;
    const { copy, transfer } = port.terminate
      ? await copyGently(args)
      : { copy: args, transfer: [] };
    if (signal?.aborted || this.closed) throw new PlsaError({ code: "cancelled" });
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      port.postMessage({ type: "cancel" }, []);
      if (port.terminate) deadline = setTimeout(() => this.close(), GRACE_MS);
    };
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#fail = reject;
        port.onmessage = ({ data }) => {
          if (data.type === "need") supply(port, data.name, onDownload);
          else if (data.type === "progress" && !signal?.aborted)
            onProgress?.(data.progress as never);
          else if (data.type === "done") {
            const { result, problem, heapBytes } = data;
            const settle = (): void => (problem ? reject(new PlsaError(problem)) : resolve(result));
            const spent = heapBytes > KEPT_HEAP_BYTES || problem?.code === "engine-stopped";
            if (!spent || !port.terminate) return settle();
            this.#fail = undefined;
            this.close();
            setTimeout(settle, (heapBytes - KEPT_HEAP_BYTES) / RELEASED_BYTES_PER_MS);
          }
        };
        try {
          port.postMessage({ type: "run", operation, args: copy }, transfer);
        } catch (error) {
          reject(new PlsaError({ code: "bad-argument", detail: (error as Error).message }));
        }
      });
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener("abort", cancel);
    }
  }

  close(code: "cancelled" | "engine-stopped" = "cancelled"): void {
    this.closed = true;
    this.#fail?.(new PlsaError({ code }));
    this.#port.then((port) =>
      port.terminate ? port.terminate() : port.postMessage({ type: "cancel" }, []),
    );
  }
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

let workerUrl: string | undefined;

/** A classic worker from a blob is the one kind that starts from any origin and from file://. */
function startWorker(onCrash: () => void): Promise<EnginePort> {
  return new Promise((resolve, reject) => {
    const source = `"use strict";(${startEngine})(self)`;
    workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    // A worker that a Content Security Policy blocks fires an error and does not throw.
    worker.onerror = reject;
    worker.onmessage = () => {
      worker.onerror = worker.onmessageerror = onCrash;
      resolve(worker as EnginePort);
    };
  });
}

function startInThread(): EnginePort {
  const end = <Sent, Received>(other: () => Port<Received, Sent>): Port<Sent, Received> => ({
    onmessage: null,
    postMessage: (data) => queueMicrotask(() => other().onmessage?.({ data })),
  });
  const near: EnginePort = end(() => far);
  const far: Port<Reply, Request> = end(() => near);
  startEngine(far);
  return near;
}
