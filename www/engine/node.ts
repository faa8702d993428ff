// Node's own modules, reached in a way that bundlers leave alone. Browsers have none, nor has
// Node before 20.16, where the engine therefore runs in the calling thread.
const load = MAY_RUN_IN_NODE ? globalThis.process?.getBuiltinModule : undefined;

export const node = load && {
  fs: load("node:fs"),
  module: load("node:module"),
  os: load("node:os"),
  threads: load("node:worker_threads"),
  url: load("node:url"),
};
