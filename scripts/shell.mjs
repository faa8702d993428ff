// Running other programs from the project's root.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** npm and its tools are .cmd files on Windows, which only a shell can start.
 * @type {import("node:child_process").SpawnOptions} */
const SHOWN = { cwd: root, stdio: "inherit", shell: process.platform === "win32" };

/** Runs a program with its output shown, and says whether it succeeded.
 * @type {(command: string, args: string[]) => boolean} */
export function attempt(command, args) {
  return spawnSync(command, args, SHOWN).status === 0;
}

/** Like `attempt`, but a failure ends the task.
 * @type {(command: string, args: string[]) => void} */
export function run(command, args) {
  if (!attempt(command, args)) stop(`Failed: ${command} ${args.join(" ")}`);
}

/** Like `run`, while other work goes on.
 * @type {(command: string, args: string[]) => Promise<void>} */
export async function runAlongside(command, args) {
  const [status] = await once(spawn(command, args, SHOWN), "exit");
  if (status !== 0) stop(`Failed: ${command} ${args.join(" ")}`);
}

/** @type {(message: string) => never} */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** What a program prints, or nothing if it is missing or fails.
 * @type {(command: string, args: string[]) => string | undefined} */
export function output(command, args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @type {(...folder: string[]) => void} */
export function addToPath(...folder) {
  process.env.PATH = join(root, ...folder) + delimiter + process.env.PATH;
}
