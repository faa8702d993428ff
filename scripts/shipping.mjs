// Puts modules and data into dist/assets/, and tells each bundle where to find them.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { moduleNames, modulePath } from "./wasm.mjs";

/** @typedef {{ name: string, file: string, bytes: Buffer, packed: boolean }} Asset */

/** @type {() => Asset[]} */
export function shipAssets() {
  mkdirSync("dist/assets", { recursive: true });
  const assets = moduleNames.map((name) => ship(`${name}.wasm`, modulePath(name), false));
  for (const file of readdirSync("build/assets")) {
    const path = join("build/assets", file);
    if (file.endsWith(".gz")) assets.push(ship(parse(file).name, path, true));
    else if (file.startsWith("NOTICE")) copyFileSync(path, join("dist/assets", file));
  }
  return assets;
}

/** @type {(name: string, path: string, packed: boolean) => Asset} */
function ship(name, path, packed) {
  const bytes = readFileSync(path);
  // The hash keeps a cached module from meeting newer glue.
  const hash = shortHash(bytes);
  // Not ".gz", which some hosts unzip on the way and some do not.
  const file = `${parse(name).name}-${hash}.${packed ? "bin" : "wasm"}`;
  writeFileSync(join("dist/assets", file), bytes);
  return { name, file, bytes, packed };
}

/** The module "plsa:assets", which says where a bundle finds each asset.
 * @type {(assets: Asset[], place: (asset: Asset) => string) => string} */
export function assetModule(assets, place) {
  return `export default { ${assets.map((asset) => `"${asset.name}": ${place(asset)}`).join(", ")} };`;
}

/** At `folder`. Each URL is spelled out so that a user's bundler sees it and copies the file.
 * @type {(folder: string) => (asset: Asset) => string} */
export function linked(folder) {
  return ({ file, bytes, packed }) =>
    `{ file: "${file}", url: () => new URL("${folder}/${file}", import.meta.url), size: ${bytes.length}, packed: ${packed} }`;
}

/** @type {(asset: Asset) => string} */
export function inline({ name }) {
  return `{ base64: "${base64Of(name)}", packed: true }`;
}

/** As `inline`, with a slower compressor whose gzip is 6% smaller.
 * @type {(module: string) => Promise<string>} */
export async function tightlyInline(module) {
  const zipped = await gzipAsync(readFileSync(modulePath(module)), { numiterations: 3 });
  return `{ base64: "${Buffer.from(zipped).toString("base64")}", packed: true }`;
}

/** @type {(asset: Asset) => string} */
export function inOwnScript({ name }) {
  return `{ load: () => import("plsa:asset/${name}"), packed: true }`;
}

/** Gzip before base64 saves a third.
 * @type {(name: string) => string} */
export function base64Of(name) {
  const module = /^(.*)\.wasm$/.exec(name)?.[1];
  const zipped = module
    ? gzipSync(readFileSync(modulePath(module)), { level: 9 })
    : readFileSync(join("build/assets", `${name}.gz`));
  return zipped.toString("base64");
}

/** @type {(content: string | Buffer) => string} */
export function shortHash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 8);
}
