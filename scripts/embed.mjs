// Writes dist/plsa-lab.js, which has to stay within 150 kB gzipped with its wasm inside.
import { readFileSync } from "node:fs";
import { bundle, engineModule } from "./bundle.mjs";
import { inlineAssets } from "./shipping.mjs";
import { modulePath } from "./wasm.mjs";

/** @type {() => Promise<import("esbuild").BuildResult>} */
export async function buildEmbed() {
  const core = {
    name: "core.wasm",
    file: "",
    bytes: readFileSync(modulePath("embed")),
    packed: false,
  };
  return bundle(
    // ASCII, since a classic script is decoded in its host page's encoding.
    {
      entryPoints: ["www/embed/index.ts"],
      outfile: "dist/plsa-lab.js",
      format: "iife",
      charset: "ascii",
    },
    { engine: await engineModule("core"), assets: inlineAssets([core]) },
  );
}
