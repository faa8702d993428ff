// Writes dist/plsa-lab.js, which has to stay within 150 kB gzipped with its wasm inside.
import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { bundle, engineModule } from "./bundle.mjs";
import { inlineAssets } from "./shipping.mjs";
import { modulePath } from "./wasm.mjs";

/** In ASCII, since a classic script is decoded in its host page's encoding.
 * @type {import("esbuild").BuildOptions} */
const CLASSIC = { format: "iife", charset: "ascii" };

/** @type {() => Promise<import("esbuild").BuildResult>} */
export async function buildEmbed() {
  // Zopfli writes plain gzip, 5% smaller than zlib's.
  const bytes = Buffer.from(
    await gzipAsync(readFileSync(modulePath("embed")), { numiterations: 5 }),
  );
  const core = { name: "core.wasm", file: "", bytes, packed: true };
  for (const language of ["ja", "zh"]) {
    const contents = `import * as messages from "./embed.ts"; document.currentScript.messages = messages;`;
    const stdin = { contents, resolveDir: `www/messages/${language}` };
    await bundle(
      { stdin, outfile: `dist/plsa-lab.${language}.js`, ...CLASSIC },
      { engine: "", assets: "" },
    );
  }
  return bundle(
    { entryPoints: ["www/embed/index.ts"], outfile: "dist/plsa-lab.js", ...CLASSIC },
    { engine: await engineModule("core"), assets: inlineAssets([core]) },
  );
}
