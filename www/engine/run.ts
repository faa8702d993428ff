// Calls an operation by name, with the types of its function in operations/.
import { checkArgument } from "./error.ts";
import type { Listeners } from "./listeners.ts";
import type * as operations from "./operations/all.ts";
import { Pool } from "./pool.ts";
import type { Job } from "./protocol.ts";

/** What every long-running library call takes beside its own options. */
export interface JobOptions<Progress = number> extends Listeners<Progress> {
  /** The workers to use. By default, one pool that all calls share. */
  pool?: Pool;
}

type Operations = typeof operations;
type Signature<Name extends keyof Operations> = Operations[Name] extends (
  args: infer Args,
  job: Job<infer Progress>,
) => Promise<infer Result>
  ? { args: Args; progress: Progress; result: Result }
  : never;

let shared: Pool | undefined;

export function poolOf(options: JobOptions<never>): Pool {
  shared ??= new Pool();
  checkJob(options);
  return options.pool ?? shared;
}

/** @internal */
export async function run<Name extends keyof Operations>(
  operation: Name,
  args: Signature<Name>["args"],
  options: JobOptions<Signature<Name>["progress"]> = {},
): Promise<Signature<Name>["result"]> {
  return poolOf(options ?? {}).enqueue(operation, args, options ?? {});
}

/** Parts a call's options into those that go to the engine and those that stay here. */
export function splitOptions<Options extends JobOptions<never>>(
  options: Options,
): [Omit<Options, keyof JobOptions>, Pick<Options, keyof JobOptions>] {
  checkJob(options);
  const { signal, onProgress, onDownload, pool, ...own } = options ?? {};
  return [own, { signal, onProgress, onDownload, pool } as Pick<Options, keyof JobOptions>];
}

/** @internal */
export function checkJob(options: JobOptions<never> | null): void {
  if (options == null) return;
  checkArgument(
    typeof options === "object" && !Array.isArray(options),
    "options must be an object",
  );
  const { signal, pool } = options;
  const isSignal = typeof signal?.addEventListener === "function";
  checkArgument(
    signal == null || isSignal,
    "signal must be an AbortSignal, such as controller.signal",
  );
  checkArgument(pool == null || pool instanceof Pool, "pool must be a Pool");
  for (const [name, value] of Object.entries(options)) {
    const isListener = value == null || typeof value === "function";
    checkArgument(isListener || !/^on[A-Z]/.test(name), `${name} must be a function`);
  }
}
