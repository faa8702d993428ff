// Writes dist/: the library, the embed script and the site.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { buildAssets } from "./assets.mjs";
import { bundle, engineModule } from "./bundle.mjs";
import { addNotices, licenses } from "./licenses.mjs";
import { assetModule, linked, shipAssets } from "./shipping.mjs";
import { buildEmbed, buildFrame, buildOffline, buildSite } from "./site.mjs";
import { buildTypes } from "./types.mjs";
import { buildModules, moduleNames } from "./wasm.mjs";

/** @param {{ only: string[] }} options `only` names the wasm modules to refresh; all by default. */
export async function build({ only }) {
  await buildModules(only);
  await buildAssets();
  rmSync("dist", { recursive: true, force: true });
  const assets = shipAssets();
  const { forLibrary, forPages: engine } = await engineModule();

  const libraryAssets = assets.filter(({ name }) => !name.startsWith("example-"));
  const library = await bundle(
    {
      entryPoints: ["www/library/index.ts"],
      outfile: "dist/plsa.js",
      format: "esm",
      minify: false,
      define: { MAY_RUN_IN_NODE: "true" },
    },
    { engine: forLibrary, assets: assetModule(libraryAssets, linked("./assets")) },
  );
  buildTypes();

  // Some of the lessons' figures read this example, and any of them can be embedded.
  const speeches = assets.filter(({ name }) => name.startsWith("example-state-of-the-union"));
  const embed = await buildEmbed(engine, [...libraryAssets, ...speeches]);
  await buildFrame();
  const site = await buildSite(engine, assets);
  copyFileSync("www/page/post.html", "dist/post.html");
  const terms = licenses([embed, site], moduleNames);
  // These two are copied without the rest.
  addNotices("dist/plsa.js", licenses([library.metafile], []));
  addNotices("dist/plsa-lab.js", licenses([embed], ["core"]));
  writeFileSync("dist/licenses.txt", terms);
  await buildOffline(engine, assets, terms);
  console.log("Built dist/");
}
