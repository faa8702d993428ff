// Builds the crate once a feature, into build/wasm/NAME/.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./shell.mjs";

const BASE = ["counts", "wasm/convert"];
const FITTING = [...BASE, "em", "model"];
const TEXT = [...BASE, "prose", "slices", "text", "wasm/text"];
const CORE = [...FITTING, "read", "slices", "step", "wasm/fit", "wasm/read", "wasm/step"];
const SELECT = ["family", "fixed_topics", "inspect", "sample", "select"].flatMap((part) => [
  part,
  `wasm/${part}`,
]);

/** Each module, named after its cargo feature, with the parts of src/ that it is made of.
 * @type {Record<string, string[]>} */
const MODULES = {
  core: CORE,
  select: [...FITTING, ...SELECT, "wasm/fit"],
  files: [...BASE, "files", "prose", "read", "slices", "wasm/files"],
  text: TEXT,
  unspaced: TEXT,
};
const SHARED = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo/config.toml",
  "scripts/wasm.mjs",
  "src/lib.rs",
  "src/wasm/mod.rs",
];

export const moduleNames = Object.keys(MODULES);

/** @type {(name: string) => string} */
export const modulePath = (name) => join("build", "wasm", name, `${name}_bg.wasm`);

/** Builds the stale modules; with `only`, the others are built only if they are missing.
 * @type {(only: string[]) => void} */
export function buildModules(only) {
  for (const [name, parts] of Object.entries(MODULES)) {
    const folder = join("build", "wasm", name);
    const stampPath = join(folder, "stamp");
    // Cargo keeps one .wasm a crate, so on its own it would rebuild at every change of feature.
    const stamp = hashSources(parts);
    const wanted = only.length === 0 || only.includes(name);
    if (existsSync(stampPath) && (!wanted || readFileSync(stampPath, "utf8") === stamp)) continue;
    console.log(`Building the ${name} module`);
    compile(name, folder);
    writeFileSync(stampPath, stamp);
  }
}

/** @type {(name: string, folder: string) => void} */
function compile(name, folder) {
  const place = ["--target", "web", "--no-pack", "--out-dir", folder, "--out-name", name];
  const features = ["--no-default-features", "--features", `wasm,${name}`];
  const options = ["--mode", "no-install", ...place, "--", "--locked", ...features];
  run("wasm-pack", ["--quiet", "build", "--release", ...options]);
  const path = modulePath(name);
  run("wasm-opt", [path, "-O", "--strip-debug", "--strip-producers", "-o", path]);
}

/** @type {(parts: string[]) => string} */
function hashSources(parts) {
  const sources = readdirSync("src", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => parts.some((part) => path.startsWith(join("src", part))));
  const hash = createHash("sha256");
  for (const path of [...SHARED, ...sources.sort()]) hash.update(readFileSync(path));
  return hash.digest("hex");
}
