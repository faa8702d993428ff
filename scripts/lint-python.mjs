// Ruff on the benchmark's Python. Its WebAssembly build needs no Python.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const FOLDER = join("bench", "peers");
const settings = { "line-length": 100, lint: { select: ["E", "F", "W", "I", "B", "UP", "ANN"] } };
const ruff = new Workspace(settings, PositionEncoding.Utf16);

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".py"))) {
  const path = join(FOLDER, file);
  const code = readFileSync(path, "utf8");
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const findings = ruff.check(code);
  const lines = findings.map((it) => `${path}:${it.start_location.row} ${it.code} ${it.message}`);
  if (ruff.format(code) !== code) lines.push(`${path} is not as \`ruff format\` would write it`);
  for (const line of lines) console.error(line);
  if (lines.length > 0) process.exitCode = 1;
}
