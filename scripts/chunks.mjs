// Bundles a page's code as classic scripts: one to start from, and one for each `import()`.
// esbuild decides what is shared, and www/engine/chunks.ts runs the result.
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { bundle, TARGET } from "./bundle.mjs";
import { shortHash } from "./shipping.mjs";

/** @typedef {{ main: string, parts: Map<string, string>, metafile: import("esbuild").Metafile }} Scripts */

/** @param {string} entry
 * @param {{ engine: string, assets: string }} generated
 * @param {(name: string, hash: string) => string} [fileName] Of a part. Without it, all are in `main`.
 * @returns {Promise<Scripts>} */
export async function classicScripts(entry, generated, fileName) {
  const { metafile, outputFiles = [] } = await bundle(
    {
      entryPoints: [entry],
      outdir: "chunks",
      chunkNames: "[hash]",
      format: "esm",
      splitting: true,
      write: false,
      define: { "import.meta.url": "scriptUrl", MAY_RUN_IN_NODE: "false" },
    },
    generated,
  );
  if (!metafile) throw new Error("esbuild gave no metafile");
  const idOf = (/** @type {string} */ path) => `./${basename(path)}`;
  const outputs = new Map(
    Object.entries(metafile.outputs).map(([path, output]) => [idOf(path), output]),
  );
  /** @type {Map<string, string>} */
  const functions = new Map();
  for (const { path, text } of outputFiles) functions.set(idOf(path), await asFunction(text));

  /** A chunk and all that it needs in order to run.
   * @type {(id: string, found?: Set<string>) => Set<string>} */
  function needs(id, found = new Set()) {
    if (found.has(id)) return found;
    found.add(id);
    for (const { kind, path } of outputs.get(id)?.imports ?? []) {
      if (kind === "import-statement") needs(idOf(path), found);
    }
    return found;
  }
  /** @type {(ids: Iterable<string>) => string} */
  const table = (ids) => `{${[...ids].map((id) => `"${id}": ${functions.get(id)}`).join(",")}}`;

  const [first = ""] = [...outputs].find(([, { entryPoint }]) => entryPoint === entry) ?? [];
  const carried = fileName ? needs(first) : new Set(outputs.keys());
  /** @type {Map<string, string>} */
  const parts = new Map();
  /** @type {Record<string, string>} */
  const files = {};
  for (const [id, { entryPoint }] of outputs) {
    if (!fileName || !entryPoint || carried.has(id)) continue;
    const own = [...needs(id)].filter((chunk) => !carried.has(chunk));
    const text = await minified(`document.currentScript.chunks = ${table(own)};`);
    files[id] = fileName(partName(entryPoint), shortHash(text));
    parts.set(files[id], text);
  }
  const main = await minified(`import { start } from "./www/engine/chunks.ts";
    start("${first}", ${table(carried)}, ${JSON.stringify(files)});`);
  return { main, parts, metafile };
}

/** "www/text/index.ts" is "text", and "www/messages/ja/lessons.ts" is "ja-lessons".
 * @type {(path: string) => string} */
function partName(path) {
  return path
    .replace(/^www\/(messages\/)?|^.*(:asset|node_modules.*)\/|(\/index)?\.[jt]s$/g, "")
    .replace(/\W/g, "-");
}

/** @type {(code: string) => Promise<string>} */
async function asFunction(code) {
  const asking = code.replaceAll('import("./', 'importPart("./');
  const { code: body } = await transform(asking, { format: "cjs", target: TARGET });
  return `(module, require, importPart, scriptUrl) => {${body}}`;
}

/** @type {(contents: string) => Promise<string>} */
async function minified(contents) {
  const { outputFiles } = await build({
    stdin: { contents: `"use strict";${contents}`, resolveDir: "." },
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    target: TARGET,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}
