// Writes the pages: the site, the same as one offline file, and the page for iframes.
import { readFileSync, writeFileSync } from "node:fs";
import { posix, relative, resolve } from "node:path";
import { bundle } from "./bundle.mjs";
import { inlineAssets, linkedAssets } from "./shipping.mjs";

const ENTRY = "www/site/main.ts";
const INDEX = "www/site/index.html";
/** In bytes, packed. The offline file leaves out data that is larger: the dictionaries. */
const LARGEST_OFFLINE_DATA = 250_000;

/** @typedef {import("./shipping.mjs").Asset} Asset */

/** esbuild makes a chunk for each set of parts that share a file, which cut the first screen into
 * dozens of requests. Here every late part imports the whole first screen, so that is one chunk.
 * @type {import("esbuild").Plugin} */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup(hooks) {
    hooks.onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(".", resolve(resolveDir, path)), namespace: "part" }
        : undefined,
    );
    hooks.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./${ENTRY}"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ".",
    }));
  },
};

/** @type {(engine: string, assets: Asset[]) => Promise<import("esbuild").Metafile | undefined>} */
export async function buildSite(engine, assets) {
  const { metafile } = await bundle(
    {
      entryPoints: [ENTRY],
      outdir: "dist/assets",
      entryNames: "site-[hash]",
      format: "esm",
      splitting: true,
      plugins: [oneFirstChunk],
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
  writeFileSync("dist/index.html", page(INDEX, tags.join("\n    ")));
  return metafile;
}

/** @type {(engine: string, assets: Asset[], licenses: string) => Promise<void>} */
export async function buildOffline(engine, assets, licenses) {
  const carried = assets.filter(
    ({ packed, bytes }) => !packed || bytes.length <= LARGEST_OFFLINE_DATA,
  );
  const script = await inlineScript(ENTRY, { engine, assets: inlineAssets(carried) });
  // The file travels alone, so the licences travel in it.
  const html = page(
    INDEX,
    `<script type="text/plain" id="licenses">\n${licenses}\n</script>\n${script}`,
  );
  writeFileSync("dist/plsa-lab.html", html.replace("<html ", "<html data-offline "));
}

/** It needs neither engine nor module of its own: those are in plsa-lab.js. */
export async function buildFrame() {
  const script = await inlineScript("www/site/frame/main.ts", {
    engine: "",
    assets: inlineAssets([]),
  });
  writeFileSync("dist/embed.html", page("www/site/frame/index.html", script));
}

/** @type {(entry: string, generated: { engine: string, assets: string }) => Promise<string>} */
async function inlineScript(entry, generated) {
  const { outputFiles } = await bundle(
    { entryPoints: [entry], format: "iife", write: false },
    generated,
  );
  // esbuild escapes "</script". After a "<!--", an HTML parser also trips over "<script".
  return `<script>${outputFiles?.[0]?.text.replace(/<(?=script)/gi, "\\x3C")}</script>`;
}

/** @type {(template: string, scripts: string) => string} */
function page(template, scripts) {
  return readFileSync(template, "utf8").replace("<!-- scripts -->", () => scripts);
}
