// The messages between a page (or Node) and the engine, which holds the WebAssembly modules.
import type { Coded } from "../messages/catalogue.ts";

export type Asset = WebAssembly.Module | Uint8Array;

/** A script cannot tell "unreachable" from "refused", so for one it is "missing". */
export type DownloadFailure =
  "unreachable" | "refused" | "missing" | "stalled" | "damaged" | "web-page";

/** A download that has brought nothing for this long is given up. */
export const STALL_MS = 15_000;

export type EngineProblem =
  | { code: "cancelled" }
  | { code: "engine-stopped"; detail?: string; mayLackMemory?: boolean }
  | { code: "assets-not-found"; asset: string }
  | { code: "wasm-unavailable" }
  | { code: "download-failed"; asset: string; reason: DownloadFailure; status?: number }
  | { code: "not-included"; asset: string; script?: string }
  | { code: "bad-argument"; detail: string };

/** A numbered part of a job, made by a worker that helps with it. */
export type Piece = [number: number, result: Uint8Array | Uint32Array];

/** An engine runs one job at a time, so no message needs to name its job. */
export type Request =
  | { type: "run"; operation: string; args: unknown }
  | { type: "cancel" }
  | { type: "piece"; piece: Piece }
  | { type: "asset"; name: string; asset?: Asset; problem?: Coded };

export type Reply =
  | { type: "ready" }
  | { type: "need"; name: string }
  | { type: "share"; plan?: unknown }
  | { type: "piece"; piece: Piece }
  | { type: "progress"; progress: unknown }
  | { type: "done"; result?: unknown; problem?: Coded; heapBytes: number };

/** A worker, a worker's global scope, or one end of an in-thread pair. */
export interface Port<Sent, Received> {
  postMessage(message: Sent, transfer: Transferable[]): void;
  onmessage: ((event: { data: Received }) => void) | null;
}

/** What an operation may do while it runs. */
export interface Job<Progress = never> {
  /** Sends progress, at most every 50 ms. It may be called from inside WebAssembly. */
  report(progress: Progress): void;
  /** Call between steps: now and then it lets messages in, and it throws once cancelled. */
  pause(): Promise<void> | undefined;
  /** Asks for help with the pieces that `plan` describes. Without a plan, no more is needed. */
  share(plan?: unknown): void;
  /** The pieces that helpers have handed in so far, by number. */
  readonly pieces: Map<Piece[0], Piece[1]>;
  /** In a helper: hands in a piece. */
  handIn(piece: Piece): void;
  /** The bytes of a data file that the build shipped, unzipped. */
  data(name: string): Promise<Uint8Array>;
  /** Starts the module `name` once, given the default export of its "#wasm/name". */
  start(name: string, init: ModuleInit): Promise<void>;
}

export type ModuleInit = (options: {
  module_or_path: WebAssembly.Module;
}) => Promise<{ memory: WebAssembly.Memory }>;

/** The typed arrays in plain data, down to the depth at which they occur. */
export function typedArrays(value: unknown, depth = 4): ArrayBufferView[] {
  if (ArrayBuffer.isView(value)) return [value];
  if (depth === 0 || typeof value !== "object" || value === null) return [];
  if (Array.isArray(value) && typeof value[0] !== "object") return [];
  return Object.values(value).flatMap((part) => typedArrays(part, depth - 1));
}

/** Lets other tasks run, without the 4 ms that nested timers are held to. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
