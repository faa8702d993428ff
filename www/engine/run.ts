// Calls an operation by name, with the types of its function in operations/.
import type { Listeners } from "./connection.ts";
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
  return options.pool ?? shared;
}

/** @internal */
export function run<Name extends keyof Operations>(
  operation: Name,
  args: Signature<Name>["args"],
  options: JobOptions<Signature<Name>["progress"]> = {},
): Promise<Signature<Name>["result"]> {
  return poolOf(options).enqueue(operation, args, options);
}

/** Parts a call's options into those that go to the engine and those that stay here. */
export function splitOptions<Options extends JobOptions<never>>(
  options: Options,
): [Omit<Options, keyof JobOptions>, Pick<Options, keyof JobOptions>] {
  const { signal, onProgress, onDownload, pool, ...own } = options ?? {};
  return [own, { signal, onProgress, onDownload, pool } as Pick<Options, keyof JobOptions>];
}
