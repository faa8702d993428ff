// Writes dist/plsa-lab.js, which has to stay within 250 kB gzipped with its wasm inside.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, engineModule } from "./bundle.mjs";
import { inlineAssets } from "./shipping.mjs";
import { modulePath } from "./wasm.mjs";

/** @type {() => Promise<import("esbuild").BuildResult>} */
export async function buildEmbed() {
  const bytes = gzipSync(readFileSync(modulePath("core")), { level: 9 });
  const core = { name: "core.wasm", file: "", bytes, packed: true };
  for (const language of ["ja", "zh"]) {
    const contents = `import * as messages from "./index.ts"; document.currentScript.messages = messages;`;
    const stdin = { contents, resolveDir: `www/messages/${language}` };
    await classicScript({ stdin }, `dist/plsa-lab.${language}.js`, { engine: "", assets: "" });
  }
  const generated = { engine: await engineModule("core"), assets: inlineAssets([core]) };
  return classicScript({ entryPoints: ["www/embed/index.ts"] }, "dist/plsa-lab.js", generated);
}

/** In ASCII, since a classic script is decoded in its host page's encoding. esbuild's own option
 * leaves tagged templates as they are.
 * @param {import("esbuild").BuildOptions} entry
 * @param {string} outfile
 * @param {{ engine: string, assets: string }} generated */
async function classicScript(entry, outfile, generated) {
  const result = await bundle({ ...entry, outfile, format: "iife" }, generated);
  const escaped = (/** @type {string} */ unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(outfile, readFileSync(outfile, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  return result;
}
