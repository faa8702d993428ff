// The licences of everything that dist/ holds: crates in the modules, npm packages in the bundles.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output } from "./shell.mjs";
import { WASM_TARGET } from "./tools.mjs";
import { featuresOf } from "./wasm.mjs";

/** @typedef {{ name: string, version: string, license?: string, authors?: string[], folder: string }} Package */

const RULE = `\n\n${"=".repeat(80)}\n`;

/** Where the terms of the MIT licence begin. Above them each package has its own copyright. */
const MIT_TERMS = /(?=Permission is hereby granted, free of charge)/;

/** @param {(import("esbuild").Metafile | undefined)[]} metafiles
 * @param {string[]} modules The WebAssembly modules that go with those bundles.
 * @returns {string} */
export function licenses(metafiles, modules) {
  /** Most packages share their terms word for word, so those are given once.
   * @type {Map<string, { users: string[], terms: string }>} */
  const groups = new Map();
  for (const one of [...crates(modules), ...bundled(metafiles)]) {
    for (const text of textsOf(one)) {
      const [first = "", ...rest] = text.split(MIT_TERMS);
      const [copyright, terms] = rest.length > 0 ? [first, rest.join("")] : ["", first];
      const key = terms.replace(/\W+/g, " ");
      const group = groups.get(key) ?? { users: [], terms };
      const holders = copyright.replace(/^\W*(The )?MIT Licen[sc]e.*/im, "").trim();
      group.users.push(`${one.name} ${one.version} (${one.license})\n${holders}`.trim());
      groups.set(key, group);
    }
  }
  const notices = readdirSync("build/assets").filter((file) => file.startsWith("NOTICE"));
  const data = modules.includes("unspaced") ? notices : [];
  const rust =
    modules.length > 0 ? "parts of Rust's standard library (MIT OR Apache-2.0), and " : "";
  return [
    `PLSA Lab\n\n${read("LICENSE")}\n\nIt holds ${rust}the following.`,
    ...data.map((file) => read(join("build/assets", file))),
    ...Array.from(groups.values(), ({ users, terms }) => `${users.join("\n")}\n\n${terms}`),
  ].join(RULE);
}

/** As a comment of the kind that bundlers keep.
 * @type {(path: string, notices: string) => void} */
export function addNotices(path, notices) {
  // A classic script is decoded in its host page's encoding.
  const plain = notices
    .replaceAll("©", "(c)")
    .normalize("NFKD")
    .replace(/[^\n -~]/g, "");
  appendFileSync(
    path,
    `\n/*! @license\n${plain.replaceAll("*/", "* /").replaceAll("</", "< /")}\n*/\n`,
  );
}

/** Where a package offers a choice with MIT, that is the one taken.
 * @type {(one: Package) => string[]} */
function textsOf({ name, license = "", authors = [], folder }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name),
  );
  const texts = files.map((file) => read(join(folder, file.name)));
  const offersMit = /\bMIT\b/.test(license);
  const isOtherChoice = (/** @type {string} */ text) =>
    /^\s*Apache License/.test(text) && texts.some((other) => MIT_TERMS.test(other));
  if (texts.length > 0) return texts.filter((text) => !(offersMit && isOtherChoice(text)));
  if (!offersMit) throw new Error(`${name} comes without the text of its licence, ${license}`);
  const holders = authors.join(", ") || `the authors of ${name}`;
  return [`Copyright (c) ${holders}\n\n${read("LICENSE").split(MIT_TERMS)[1]}`];
}

/** Macros and build scripts leave none of their own code in a module.
 * @type {(modules: string[]) => Package[]} */
function crates(modules) {
  if (modules.length === 0) return [];
  const all = ["--locked", ...featuresOf(modules.join())];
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
