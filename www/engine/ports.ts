// The three places where an engine can run: a web worker, a thread of Node, or this thread.
import startEngine, { source } from "plsa:engine";
import { node } from "./node.ts";
import type { Port, Reply, Request } from "./protocol.ts";

export interface EnginePort extends Port<Request, Reply> {
  /** An engine in this thread cannot be ended. */
  terminate?(): void;
  /** Whether it keeps a Node program from ending. */
  hold?(isHeld: boolean): void;
}

export function cores(): number {
  return node?.os.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

export function openPort(onCrash: () => void): Promise<EnginePort> {
  const threads = MAY_RUN_IN_NODE && typeof Worker === "undefined" ? node?.threads : undefined;
  return (threads ? startThread(threads, onCrash) : startWorker(onCrash)).catch(startInThread);
}

let workerUrl: string | undefined;

/** A classic worker from a blob is the one kind that starts from any origin and from file://. */
function startWorker(onCrash: () => void): Promise<EnginePort> {
  return new Promise((resolve, reject) => {
    const script = `"use strict";(${source})(self)`;
    workerUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(workerUrl);
    // A worker that a Content Security Policy blocks fires an error and does not throw.
    worker.onerror = reject;
    worker.onmessage = () => {
      worker.onerror = worker.onmessageerror = onCrash;
      resolve(worker as EnginePort);
    };
  });
}

function startThread(
  threads: NonNullable<typeof node>["threads"],
  onCrash: () => void,
): Promise<EnginePort> {
  return new Promise((resolve, reject) => {
    const script = `"use strict";(${source})(process.getBuiltinModule("node:worker_threads").parentPort)`;
    // The program's own flags, such as --input-type or a loader, are not for the engine.
    const thread = new threads.Worker(script, { eval: true, execArgv: [] });
    const port: EnginePort = {
      onmessage: null,
      postMessage: (message, transfer) => thread.postMessage(message, transfer as ArrayBuffer[]),
      terminate: () => void thread.terminate(),
      hold: (isHeld) => (isHeld ? thread.ref() : thread.unref()),
    };
    thread.on("error", reject).once("message", () => {
      thread.on("error", onCrash).on("message", (data) => port.onmessage?.({ data }));
      thread.unref();
      resolve(port);
    });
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
