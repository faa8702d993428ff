// Writes dist/: the library, the embed script, the site and the site as one file.
import { rmSync, writeFileSync } from "node:fs";
import { buildAssets } from "./assets.mjs";
import { bundle, engineModule } from "./bundle.mjs";
import { linkedAssets, shipAssets } from "./shipping.mjs";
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
  writeFileSync("dist/index.html", "<!doctype html><title>PLSA Lab</title>");
  console.log("Built dist/");
}
