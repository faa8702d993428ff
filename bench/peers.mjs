// The native libraries that we are measured against, in a Python environment of their own.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, run } from "../scripts/shell.mjs";

const VENV = join(".tools", "peers");
const REQUIREMENTS = join("bench", "peers", "requirements.txt");

/** @typedef {{ peer: string, passes: number, seconds: number, perplexity: number }} PeerResult */

/** A Python that has the peers: PLSA_PEERS_PYTHON, or else one that is set up on first use.
 * @type {() => string} */
function peersPython() {
  if (process.env.PLSA_PEERS_PYTHON) return process.env.PLSA_PEERS_PYTHON;
  const python = join(VENV, process.platform === "win32" ? "Scripts" : "bin", "python");
  const stamp = join(VENV, "installed");
  const wanted = readFileSync(REQUIREMENTS, "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return python;
  console.error(`Installing the peers into ${VENV}/ (once)`);
  run("python3", ["-m", "venv", VENV]);
  const install = ["-m", "pip", "install", "--quiet"];
  if (!attempt(python, [...install, "-r", REQUIREMENTS])) {
    console.error("Trying without BigARTM, which is not built for every platform");
    const names = wanted.trim().split(/\s+/);
    run(python, [...install, ...names.filter((name) => !name.startsWith("bigartm"))]);
  }
  writeFileSync(stamp, wanted);
  return python;
}

/** Runs a script of peers/ and parses the JSON on each line that it prints.
 * @template Line
 * @param {string} script
 * @param {(string | number)[]} args
 * @returns {Line[]} */
export function runPeers(script, args) {
  const command = [join("bench", "peers", script), ...args.map(String)];
  const lines = execFileSync(peersPython(), command, { encoding: "utf8" }).split("\n");
  return lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}
