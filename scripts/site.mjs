// Writes the pages' scripts: the site, the same as one offline file, the embed and its iframe.
import { readFileSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.mjs";
import { classicScripts } from "./chunks.mjs";
import { assetModule, inline, inOwnScript, linked, shortHash, tightlyInline } from "./shipping.mjs";

const ENTRY = "www/site.ts";
const INDEX = "www/page/index.html";
/** In bytes, packed. Data that is larger is only ever fetched: the dictionaries. */
const LARGEST_CARRIED_DATA = 250_000;

/** @typedef {import("./shipping.mjs").Asset} Asset */
/** @typedef {import("esbuild").Metafile} Metafile */

/** @type {(asset: Asset) => boolean} */
const isSmall = ({ packed, bytes }) => !packed || bytes.length <= LARGEST_CARRIED_DATA;

/** @type {(engine: string, assets: Asset[]) => Promise<Metafile>} */
export async function buildSite(engine, assets) {
  const { main, parts, metafile } = await classicScripts(
    ENTRY,
    { engine, assets: assetModule(assets, linked(".")) },
    (name, hash) => `${name}-${hash}.js`,
  );
  const first = `site-${shortHash(main)}.js`;
  // With this hint Chromium compiles the script while it downloads, away from the page's thread.
  const hinted = `//# allFunctionsCalledOnLoad\n${main}`;
  for (const [file, text] of [[first, hinted], ...parts])
    writeFileSync(`dist/assets/${file}`, text ?? "");
  // The core is not preloaded: it would slow the script's download, and can come while that runs.
  const tags = `<script defer src="assets/${first}"></script>`;
  writeFileSync("dist/index.html", page(INDEX, tags));
  return metafile;
}

/** plsa-lab.js holds the core, so that it works when it is copied alone. A test limits its size.
 * @type {(engine: string, assets: Asset[]) => Promise<Metafile>} */
export async function buildEmbed(engine, assets) {
  const core = await tightlyInline("core");
  /** @type {(asset: Asset) => string} */
  const place = (asset) => {
    if (asset.name === "core.wasm") return core;
    return isSmall(asset) ? inOwnScript(asset) : linked("./assets")(asset);
  };
  const { main, parts, metafile } = await classicScripts(
    "www/embed.ts",
    { engine, assets: assetModule(assets, place) },
    (name) => `plsa-lab.${name}.js`,
  );
  // A framework may import it while it renders on a server.
  writeFileSync("dist/plsa-lab.js", `if(globalThis.customElements){${inAscii(main)}}`);
  for (const [file, text] of parts) writeFileSync(`dist/${file}`, inAscii(text));
  return metafile;
}

/** @type {(engine: string, assets: Asset[], licenses: string) => Promise<void>} */
export async function buildOffline(engine, assets, licenses) {
  const generated = { engine, assets: assetModule(assets.filter(isSmall), inline) };
  const { main } = await classicScripts(ENTRY, generated);
  // The file travels alone, so the licences travel in it.
  const scripts = `<script type="text/plain" id="licenses">\n${licenses}\n</script>\n${scriptTag(main)}`;
  writeFileSync(
    "dist/plsa-lab.html",
    page(INDEX, scripts).replace("<html ", "<html data-offline "),
  );
}

/** It needs neither engine nor module of its own: those are in plsa-lab.js. */
export async function buildFrame() {
  const { outputFiles } = await bundle(
    {
      entryPoints: ["www/frame/main.ts"],
      format: "iife",
      write: false,
      define: { MAY_RUN_IN_NODE: "false" },
    },
    {
      engine: "export default undefined; export const source = undefined",
      assets: assetModule([], inline),
    },
  );
  writeFileSync("dist/embed.html", page("www/frame/index.html", scriptTag(outputFiles?.[0]?.text)));
}

/** A classic script is decoded in its host page's encoding. esbuild's own option leaves tagged
 * templates as they are.
 * @type {(code: string) => string} */
function inAscii(code) {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** esbuild escapes "</script". After a "<!--", an HTML parser also trips over "<script".
 * @type {(code?: string) => string} */
function scriptTag(code = "") {
  return `<script>${code.replace(/<(?=script)/gi, "\\x3C")}</script>`;
}

/** @type {(template: string, scripts: string) => string} */
function page(template, scripts) {
  return readFileSync(template, "utf8").replace("<!-- scripts -->", () => scripts);
}
