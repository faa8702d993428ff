// Builds the crate once a feature, into build/wasm/NAME/.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runAlongside } from "./shell.mjs";
import { WASM_TARGET } from "./tools.mjs";

const BASE = ["counts", "wasm/convert"];
const FITTING = [...BASE, "cores", "em", "model"];
const TEXT = [...BASE, "cores", "prose", "slices", "text", "wasm/text"];
const CORE = [...FITTING, "read", "slices", "step", "wasm/fit", "wasm/read", "wasm/step"];
const SELECT = ["family", "fixed_topics", "inspect", "sample", "select"].flatMap((part) => [
  part,
  `wasm/${part}`,
]);

/** Each module, named after its cargo feature, with the parts of src/ that it is made of.
 * @type {Record<string, string[]>} */
const MODULES = {
  core: CORE,
  select: [...FITTING, ...SELECT, "read/cell", "read/pieces", "wasm/fit", "wasm/fold"],
  files: [...BASE, "files", "prose", "read", "slices", "wasm/files"],
  text: TEXT,
  unspaced: TEXT,
};
/** Linking takes one core, and cargo does one build at a time in a folder. So there are two. */
const LANES = { tables: ["core", "select", "files"], words: ["unspaced", "text"] };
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

/** The cargo features that make a module.
 * @type {(name: string) => string[]} */
export const featuresOf = (name) => ["--no-default-features", "--features", `wasm,${name}`];

/** Builds the stale modules; with `only`, the others are built only if they are missing.
 * @type {(only: string[]) => Promise<void>} */
export async function buildModules(only) {
  const stamps = new Map(
    Object.entries(MODULES).map(([name, parts]) => [name, hashSources(parts)]),
  );
  // Cargo keeps one .wasm a crate, so on its own it would rebuild at every change of feature.
  const isStale = (/** @type {string} */ name) =>
    !existsSync(stampPath(name)) ||
    ((only.length === 0 || only.includes(name)) &&
      readFileSync(stampPath(name), "utf8") !== stamps.get(name));
  if (!moduleNames.some(isStale)) return;
  const tool = ["--quiet", "--locked", "--profile", "tool", "--package", "plsa-bindgen"];
  const bindgen = runAlongside("cargo", ["build", ...tool]);
  /** @type {Promise<void>[]} */
  const finishing = [];
  const lanes = Object.entries(LANES).map(async ([lane, names]) => {
    for (const name of names.filter(isStale)) {
      console.log(`Building the ${name} module`);
      const compiled = await compile(name, join("target", lane));
      const finished = bindgen.then(() => bind(name, compiled));
      finishing.push(finished.then(() => writeFileSync(stampPath(name), `${stamps.get(name)}`)));
    }
  });
  await Promise.all(lanes);
  await Promise.all(finishing);
}

/** @type {(name: string) => string} */
const stampPath = (name) => join("build", "wasm", name, "stamp");

/** @type {(name: string, folder: string) => Promise<string>} */
async function compile(name, folder) {
  // With the crate's second type, `rlib`, cargo would skip link-time optimisation.
  const crate = ["--lib", "--crate-type", "cdylib", ...featuresOf(name)];
  const place = ["--target", WASM_TARGET, "--target-dir", folder];
  await runAlongside("cargo", ["rustc", "--quiet", "--locked", "--release", ...crate, ...place]);
  const compiled = join(folder, `${name}.wasm`);
  copyFileSync(join(folder, WASM_TARGET, "release", "plsa.wasm"), compiled);
  return compiled;
}

/** @type {(name: string, compiled: string) => Promise<void>} */
async function bind(name, compiled) {
  const path = modulePath(name);
  await runAlongside(join("target", "tool", "plsa-bindgen"), [compiled, dirname(path), name]);
  // It takes long, and pays only for the module that every visitor waits for.
  if (name === "core") await runAlongside("wasm-opt", [path, "-O", "-o", path]);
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
