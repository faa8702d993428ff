// The engine's side: runs operations as they are asked for.
import type { Coded } from "../messages/catalogue.ts";
import {
  type Asset,
  type EngineProblem,
  type Job,
  nextTask,
  type Port,
  type Reply,
  type Request,
  typedArrays,
} from "./protocol.ts";

type Operation = (args: unknown, job: Job<unknown>) => Promise<unknown>;

/** Short enough to keep a page smooth where the engine has to share its thread. */
const SLICE_MS = 12;
const REPORT_MS = 50;
/** A crash with less memory than this in use is a bug. */
const LARGE_HEAP_BYTES = 256 * 2 ** 20;

export function serve(port: Port<Reply, Request>, operations: Record<string, Operation>): void {
  const memories = new Map<string, WebAssembly.Memory>();
  const awaited = new Map<string, (reply: { asset?: Asset; problem?: Coded }) => void>();
  let cancelled = false;
  let pausedAt = 0;
  let reportedAt = 0;

  function need(name: string): Promise<Asset> {
    return new Promise((resolve, reject) => {
      awaited.set(name, ({ asset, problem }) => (asset ? resolve(asset) : reject(problem)));
      port.postMessage({ type: "need", name }, []);
    });
  }

  const job: Job<unknown> = {
    report(progress) {
      if (performance.now() - reportedAt < REPORT_MS) return;
      reportedAt = performance.now();
      port.postMessage({ type: "progress", progress }, buffersOf(progress));
    },
    pause() {
      if (performance.now() - pausedAt < SLICE_MS) return;
      return nextTask().then(() => {
        if (cancelled) throw { code: "cancelled" };
        pausedAt = performance.now();
      });
    },
    share: (plan) => port.postMessage({ type: "share", plan }, []),
    pieces: new Map(),
    handIn: (piece) => port.postMessage({ type: "piece", piece }, [piece[1].buffer]),
    data: (name) => need(name) as Promise<Uint8Array>,
    async start(name, init) {
      if (memories.has(name)) return;
      const { memory } = await init({ module_or_path: await need(`${name}.wasm`) });
      memories.set(name, memory);
    },
  };

  function heapBytes(): number {
    return [...memories.values()].reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
  }

  async function run(name: string, args: unknown): Promise<void> {
    cancelled = false;
    job.pieces.clear();
    pausedAt = performance.now();
    reportedAt = Number.NEGATIVE_INFINITY;
    const outcome = await (operations[name] as Operation)(args, job).then(
      (result) => ({ result }),
      (error) => ({ problem: asProblem(error, heapBytes()) }),
    );
    port.postMessage({ type: "done", ...outcome, heapBytes: heapBytes() }, buffersOf(outcome));
  }

  port.onmessage = ({ data }) => {
    if (data.type === "run") run(data.operation, data.args);
    else if (data.type === "cancel") cancelled = true;
    else if (data.type === "piece") job.pieces.set(...data.piece);
    else awaited.get(data.name)?.(data);
  };
  port.postMessage({ type: "ready" }, []);
}

/** What can be handed over with a message, which spares the page a copy. */
function buffersOf(value: unknown): ArrayBuffer[] {
  return [...new Set(typedArrays(value, 6).map(({ buffer }) => buffer as ArrayBuffer))];
}

/** Rust throws plain coded objects. An Error is either serde refusing an argument, or a crash. */
function asProblem(error: unknown, heapBytes: number): Coded | EngineProblem {
  if (!(error instanceof Error)) return error as Coded;
  if (error.name === "Error") return { code: "bad-argument", detail: error.message };
  const mayLackMemory =
    heapBytes > LARGE_HEAP_BYTES || /allocat|out of memory/i.test(error.message);
  return { code: "engine-stopped", detail: error.message, mayLackMemory };
}
