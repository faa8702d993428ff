// Checks Rust and Node, and installs what else the build needs. It uses no npm package, as it runs first.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, attempt, output, root, run, stop } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** For building and testing. The package's `engines` has what its users need. */
export const LEAST_NODE = "20.19";
export const LEAST_RUST = /^rust-version = "(.*)"/m.exec(read("Cargo.toml"))?.[1] ?? "";
const CONDA_RUST_VERSION = "1.96";

export function installTools() {
  addToPath("node_modules", ".bin");
  addToPath(".tools", "rust", "bin");
  if (isOlder(process.versions.node, LEAST_NODE)) {
    stop(
      `This is Node ${process.versions.node}. Install ${LEAST_NODE} or later from https://nodejs.org.`,
    );
  }
  const rust = output("rustc", ["--version"])?.split(" ")[1];
  if (!rust) return stop("Rust was not found. Install it from https://rustup.rs and try again.");
  if (isOlder(rust, LEAST_RUST)) {
    stop(
      `This is Rust ${rust}, and ${LEAST_RUST} or later is needed. With rustup, run "rustup update".`,
    );
  }
  installWasmTarget();
  installPackages();
}

/** @type {(version: string, least: string) => boolean} */
export function isOlder(version, least) {
  return version.localeCompare(least, "en", { numeric: true }) < 0;
}

function installPackages() {
  const names = Object.keys(JSON.parse(read("package.json")).devDependencies);
  if (names.every((name) => existsSync(join(root, "node_modules", name)))) return;
  console.log("Installing the npm packages into node_modules/");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

function installWasmTarget() {
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (library && existsSync(library)) return;
  if (output("rustup", ["--version"]) !== undefined) {
    console.log("Installing Rust's WebAssembly target with rustup");
    if (attempt("rustup", ["target", "add", WASM_TARGET])) return;
  }
  if (output("micromamba", ["--version"]) === undefined) {
    stop(`This Rust lacks the target ${WASM_TARGET}, and rustup could not add it.
Install Rust from https://rustup.rs and put it first on PATH, or add your distribution's package
for that target, such as libstd-rust-dev-wasm32 with lld on Debian. Then try again.`);
  }
  console.log("Installing Rust with its WebAssembly target from conda-forge into .tools/");
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map(
    (name) => `${name}=${CONDA_RUST_VERSION}`,
  );
  const prefix = join(root, ".tools", "rust");
  run("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
}

/** @type {(name: string) => string} */
function read(name) {
  return readFileSync(join(root, name), "utf8");
}
