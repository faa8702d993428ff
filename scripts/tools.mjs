// Installs whatever the build needs beyond Rust and Node. It uses no npm package, as it runs first.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addToPath, attempt, output, root, run } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.15.0";
const CONDA_RUST_VERSION = "1.96";

export function installTools() {
  addToPath("node_modules", ".bin");
  addToPath(".tools", "bin");
  addToPath(".tools", "rust", "bin");
  installPackages();
  installWasmTarget();
  installCrate("wasm-pack", "wasm-pack", WASM_PACK_VERSION);
  installCrate("wasm-bindgen-cli", "wasm-bindgen", pinnedBindgenVersion());
}

function installPackages() {
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const names = Object.keys(devDependencies);
  if (names.every((name) => existsSync(join(root, "node_modules", name)))) return;
  console.log("Installing the npm packages into node_modules/");
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

function installWasmTarget() {
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (library === undefined) {
    console.error("Rust was not found. Install it from https://rustup.rs and try again.");
    process.exit(1);
  }
  if (existsSync(library)) return;
  console.log("Installing Rust's WebAssembly target with rustup");
  if (attempt("rustup", ["target", "add", WASM_TARGET])) return;
  console.log("rustup could not: installing Rust with that target from conda-forge into .tools/");
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map(
    (name) => `${name}=${CONDA_RUST_VERSION}`,
  );
  const prefix = join(root, ".tools", "rust");
  run("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
}

/** @type {(crate: string, program: string, version: string) => void} */
function installCrate(crate, program, version) {
  if (output(program, ["--version"])?.split(" ")[1] === version) return;
  console.log(`Installing ${program} ${version} into .tools/ (a minute or two, once)`);
  const place = ["--root", ".tools", "--bin", program];
  run("cargo", [
    "install",
    "--quiet",
    "--debug",
    "--locked",
    crate,
    "--version",
    version,
    ...place,
  ]);
}

/** @type {() => string} */
function pinnedBindgenVersion() {
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  const version = /^wasm-bindgen = .*"=([\d.]+)"/m.exec(manifest)?.[1];
  if (!version) throw new Error("Cargo.toml must pin wasm-bindgen to an exact version");
  return version;
}
