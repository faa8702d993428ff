// Writes dist/index.html and its scripts.
import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { bundle } from "./bundle.mjs";
import { linkedAssets } from "./shipping.mjs";

const ENTRY = "www/site/main.ts";

/** @type {(engine: string, assets: import("./shipping.mjs").Asset[]) => Promise<void>} */
export async function buildSite(engine, assets) {
  const { metafile } = await bundle(
    {
      entryPoints: [ENTRY],
      outdir: "dist/assets",
      entryNames: "site-[hash]",
      format: "esm",
      splitting: true,
    },
    { engine, assets: linkedAssets(assets, ".") },
  );
  const [main, { imports } = { imports: [] }] =
    Object.entries(metafile?.outputs ?? {}).find(([, { entryPoint }]) => entryPoint === ENTRY) ??
    [];
  const url = (/** @type {string} */ path) => posix.relative("dist", path);
  const core = assets.find(({ name }) => name === "core.wasm")?.file;
  // All that the first screen needs is asked for at once, not in a chain of round trips.
  const tags = [
    `<link rel="preload" as="fetch" crossorigin href="assets/${core}" />`,
    ...imports
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => `<link rel="modulepreload" href="${url(path)}" />`),
    `<script type="module" src="${url(main ?? "")}"></script>`,
  ];
  writeFileSync("dist/index.html", page(tags.join("\n    ")));
}

/** @type {(scripts: string) => string} */
function page(scripts) {
  return readFileSync("www/site/index.html", "utf8").replace("<!-- scripts -->", () => scripts);
}
