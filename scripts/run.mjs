// The npm scripts. Each task is imported late, since it needs the packages that come first.
import { root, run } from "./shell.mjs";
import { installTools } from "./tools.mjs";

const [task, ...args] = process.argv.slice(2);
process.chdir(root);
installTools();

const { build } = await import("./build.mjs");
await build({ only: task === "build" ? args : [] });

if (task === "start") {
  const { serve } = await import("./serve.mjs");
  const { url } = await serve({ port: Number(process.env.PORT ?? 4173) });
  console.log(`PLSA Lab is at ${url}`);
} else if (task === "test") {
  const { check } = await import("./check.mjs");
  check();
} else if (task === "bench") {
  run("node", ["bench/main.mjs", ...args]);
}
