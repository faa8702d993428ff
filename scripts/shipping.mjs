// Puts modules and data into dist/assets/, and tells each bundle where to find them.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { gzipSync } from "node:zlib";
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
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
  // Not ".gz", which some hosts unzip on the way and some do not.
  const file = `${parse(name).name}-${hash}.${packed ? "bin" : "wasm"}`;
  writeFileSync(join("dist/assets", file), bytes);
  return { name, file, bytes, packed };
}

/** The module "plsa:assets" for a bundle that finds dist/assets/ at `folder`.
 * @type {(assets: Asset[], folder: string) => string} */
export function linkedAssets(assets, folder) {
  // Each URL is spelled out so that a user's bundler sees it and copies the file.
  return assetModule(assets, ({ file, bytes, packed }) => {
    const url = `new URL("${folder}/${file}", import.meta.url)`;
    return `{ url: ${url}, size: ${bytes.length}, packed: ${packed} }`;
  });
}

/** The module "plsa:assets" for a bundle that carries them. Gzip before base64 saves a third.
 * @type {(assets: Asset[]) => string} */
export function inlineAssets(assets) {
  return assetModule(assets, ({ bytes, packed }) => {
    const zipped = packed ? bytes : gzipSync(bytes, { level: 9 });
    return `{ base64: "${zipped.toString("base64")}", packed: true }`;
  });
}

/** @type {(assets: Asset[], place: (asset: Asset) => string) => string} */
function assetModule(assets, place) {
  return `export default { ${assets.map((asset) => `"${asset.name}": ${place(asset)}`).join(", ")} };`;
}
