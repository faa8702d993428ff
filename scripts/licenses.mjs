// The licences of everything that dist/ holds: crates in the modules, npm packages in the bundles.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "./shell.mjs";
import { WASM_TARGET } from "./tools.mjs";

/** @typedef {{ name: string, version: string, license?: string, authors?: string[], folder: string }} Package */

const RULE = `\n\n${"=".repeat(80)}\n`;

/** @type {(metafiles: (import("esbuild").Metafile | undefined)[]) => string} */
export function licenses(metafiles) {
  /** Many packages share a text word for word.
   * @type {Map<string, string[]>} */
  const users = new Map();
  for (const { name, version, license, authors, folder } of [...crates(), ...bundled(metafiles)]) {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name),
    );
    const texts = files.map((file) => read(join(folder, file.name)));
    const standard = `Under the standard terms of ${license}. By ${authors?.join(", ") || "its authors"}.`;
    for (const text of texts.length > 0 ? texts : [standard]) {
      users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const data = readdirSync("build/assets").filter((file) => file.startsWith("NOTICE"));
  return [
    `PLSA Lab\n\n${read("LICENSE")}\n\nIt holds parts of Rust's standard library (MIT OR Apache-2.0), and the following.`,
    ...data.map((file) => read(join("build/assets", file))),
    ...Array.from(users, ([text, names]) => `${names.join("\n")}\n\n${text}`),
  ].join(RULE);
}

/** Macros and build scripts leave none of their own code in a module.
 * @type {() => Package[]} */
function crates() {
  const all = ["--locked", "--all-features"];
  const edges = ["--edges=normal,no-proc-macro", "--prefix=none", `--target=${WASM_TARGET}`];
  const tree = output("cargo", ["tree", ...all, ...edges]);
  const metadata = output("cargo", [
    "metadata",
    ...all,
    "--format-version=1",
    `--filter-platform=${WASM_TARGET}`,
  ]);
  if (!tree || !metadata) throw new Error("cargo could not list the crates");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Package & { source?: string, manifest_path: string })[]} */
  const packages = JSON.parse(metadata).packages;
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(metafiles: (import("esbuild").Metafile | undefined)[]) => Package[]} */
function bundled(metafiles) {
  const folders = metafiles
    .flatMap((metafile) => Object.keys(metafile?.inputs ?? {}))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(read(join(folder, "package.json")));
    return { name, version, license, authors: [author?.name ?? author], folder };
  });
}

/** @type {(path: string) => string} */
function read(path) {
  return readFileSync(path, "utf8").replaceAll("\r", "").trim();
}
