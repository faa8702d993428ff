// Writes dist/: the library, the embed script and the site.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { buildAssets } from "./assets.mjs";
import { bundle, engineModule } from "./bundle.mjs";
import { buildEmbed } from "./embed.mjs";
import { licenses } from "./licenses.mjs";
import { linkedAssets, shipAssets } from "./shipping.mjs";
import { buildFrame, buildOffline, buildSite } from "./site.mjs";
import { buildTypes } from "./types.mjs";
import { buildModules } from "./wasm.mjs";

/** @param {{ only: string[] }} options `only` names the wasm modules to refresh; all by default. */
export async function build({ only }) {
  buildModules(only);
  await buildAssets();
  rmSync("dist", { recursive: true, force: true });
  const assets = shipAssets();
  const engine = await engineModule("all");

  const libraryAssets = assets.filter(({ name }) => !name.startsWith("example-"));
  await bundle(
    {
      entryPoints: ["www/library/index.ts"],
      outfile: "dist/plsa.js",
      format: "esm",
      minify: false,
    },
    { engine, assets: linkedAssets(libraryAssets, "./assets") },
  );
  buildTypes();

  const embed = await buildEmbed();
  await buildFrame();
  const site = await buildSite(engine, assets);
  copyFileSync("www/embed/post.html", "dist/post.html");
  const terms = licenses([embed.metafile, site]);
  writeFileSync("dist/licenses.txt", terms);
  await buildOffline(engine, assets, terms);
  console.log("Built dist/");
}
