// Writes dist/: the library, the embed script and the site.
import { rmSync } from "node:fs";
import { buildAssets } from "./assets.mjs";
import { bundle, engineModule } from "./bundle.mjs";
import { buildEmbed } from "./embed.mjs";
import { linkedAssets, shipAssets } from "./shipping.mjs";
import { buildFrame, buildOffline, buildSite } from "./site.mjs";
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

  await buildEmbed();
  await buildFrame();
  await buildSite(engine, assets);
  await buildOffline(engine, assets);
  console.log("Built dist/");
}
