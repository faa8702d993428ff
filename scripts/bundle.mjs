// esbuild, with the two generated modules that every bundle has.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

/** Safari 16.4 is the floor that WebAssembly SIMD sets. */
const target = ["es2022", "safari16.4"];

/** The module "plsa:engine": the engine as one self-contained function. Its text becomes the
 * worker, and where there can be no worker it is simply called.
 * @type {(operations: string) => Promise<string>} */
export async function engineModule(operations) {
  const contents = `import { serve } from "./serve.ts";
    import * as operations from "./operations/${operations}.ts";
    serve(enginePort, operations);`;
  const stdin = { contents, resolveDir: "www/engine" };
  /** The embed carries the core, and no other module.
   * @type {import("esbuild").Plugin} */
  const coreOnly = {
    name: "core-only",
    setup(hooks) {
      hooks.onResolve({ filter: /^#wasm\// }, ({ path }) =>
        path === "#wasm/core" ? undefined : { path, namespace: "absent" },
      );
      hooks.onLoad({ filter: /./, namespace: "absent" }, () => ({
        contents: "module.exports = {};",
      }));
    },
  };
  const plugins = operations === "core" ? [coreOnly] : [];
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    format: "esm",
    target,
    plugins,
    write: false,
  });
  return `export default function (enginePort) {\n${outputFiles[0]?.text}\n}`;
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
        contents: path === "plsa:engine" ? generated.engine : generated.assets,
      }));
      // Views import their styles as text, for adopted stylesheets.
      hooks.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        const { code } = await transform(await readFile(path), {
          loader: "css",
          minify: true,
          target,
        });
        return { contents: code, loader: "text" };
      });
    },
  };
  return build({
    bundle: true,
    minify: true,
    charset: "utf8",
    target,
    metafile: true,
    ...options,
    plugins: [plugin, ...(options.plugins ?? [])],
  });
}
