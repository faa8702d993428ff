// esbuild, with the modules that the build generates.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { base64Of } from "./shipping.mjs";

/** Safari 16.4 is the floor that WebAssembly SIMD sets. */
export const TARGET = ["es2022", "safari16.4"];

/** The module "plsa:engine": the engine as one self-contained function, which is simply called where
 * there can be no worker, and as the text that becomes the worker.
 *
 * A user's bundler may rewrite the function to use helpers from outside it, so the library has the
 * text spelled out. The pages' own scripts spare that second copy.
 * @type {() => Promise<{ forLibrary: string, forPages: string }>} */
export async function engineModule() {
  const contents = `import { serve } from "./serve.ts";
import * as operations from "./operations/all.ts";
serve(enginePort, operations);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "www/engine" },
    bundle: true,
    format: "esm",
    // Old enough that a bundler which is handed plsa-lab.js finds no syntax to rewrite.
    target: "es2017",
    supported: { bigint: true },
    minify: true,
    write: false,
  });
  const engine = `function (enginePort) {\n${outputFiles[0]?.text}\n}`;
  /** @type {(source: string) => string} */
  const module = (source) =>
    `const engine = ${engine};\nexport default engine;\nexport const source = ${source};`;
  return { forLibrary: module(JSON.stringify(engine)), forPages: module("String(engine)") };
}

/** @param {import("esbuild").BuildOptions} options
 * @param {{ engine: string, assets: string }} generated
 * @returns {Promise<import("esbuild").BuildResult>} */
export function bundle(options, generated) {
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "plsa",
    setup(hooks) {
      hooks.onResolve({ filter: /^plsa:/ }, ({ path }) => ({ path, namespace: "plsa" }));
      hooks.onLoad({ filter: /./, namespace: "plsa" }, ({ path }) => ({
        contents:
          { "plsa:engine": generated.engine, "plsa:assets": generated.assets }[path] ??
          `export default "${base64Of(path.replace("plsa:asset/", ""))}";`,
      }));
      // Views import their styles as text, for adopted stylesheets.
      hooks.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(await readFile(path), {
          loader: "css",
          minify: true,
          target: TARGET,
        });
        return { contents: code, loader: "text" };
      });
    },
  };
  return build({
    bundle: true,
    minify: true,
    charset: "utf8",
    target: TARGET,
    metafile: true,
    ...options,
    plugins: [plugin, ...(options.plugins ?? [])],
  });
}
