// The library and the element, after a user's bundler has rewritten them.
import assert from "node:assert/strict";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { launchChromium } from "../../scripts/browser.mjs";
import { serve } from "../../scripts/serve.mjs";
import { useApp } from "../support/package.mjs";

const { app, shell, write } = useApp();
const FIT = `fit([[6, 2, 0], [3, 1, 0], [0, 0, 4]], { k: 2, seed: 1 }).then(
  (model) => console.log("outcome", model.pz[0].toFixed(2)),
  (error) => console.log("outcome", error.code));`;
const IMPORTS = 'import "plsa-lab/plsa-lab.js"; import { fit, setAssetsFolder } from "plsa-lab";';
const ELEMENT = '<plsa-lab show="heatmap"><pre>1 2\n3 0</pre></plsa-lab>';

let browser;
before(async () => {
  browser = await launchChromium();
  write("plain.js", IMPORTS + FIT);
  write("told.js", `${IMPORTS} setAssetsFolder("files"); ${FIT}`);
});
after(() => browser.close());

/** What the page in `folder` prints, and how many workers it has once the element has drawn. */
async function visit(t, folder) {
  const server = await serve({ folder: join(app, folder) });
  const page = await browser.newPage();
  t.after(() => page.close().then(server.close));
  const printed = page.waitForEvent("console", (line) => line.text().startsWith("outcome"));
  await page.goto(server.url);
  await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  return [(await printed).text(), page.workers().length];
}

function writePage(folder, type) {
  mkdirSync(join(app, folder), { recursive: true });
  write(join(folder, "index.html"), `${ELEMENT}<script type="${type}" src="main.js"></script>`);
}

function withEsbuild(entry, folder, options) {
  const outfile = join(app, folder, "main.js");
  return esbuild.build({
    entryPoints: [join(app, entry)],
    outfile,
    bundle: true,
    logLevel: "error",
    ...options,
  });
}

async function withWebpack(folder, target, output) {
  const stats = await promisify(webpack)({
    ...{ mode: "production", context: app, entry: "./plain.js", target, performance: false },
    optimization: { minimize: false },
    output: { path: join(app, folder), ...output },
  });
  assert.equal(stats.toString("errors-warnings"), "webpack compiled successfully");
}

test("Vite, for old browsers", async (t) => {
  write("index.html", `${ELEMENT}<script type="module" src="/plain.js"></script>`);
  const build = { target: "es2017", outDir: "vite" };
  await vite.build({ root: app, configFile: false, logLevel: "error", build });
  assert.deepEqual(await visit(t, "vite"), ["outcome 0.75", 2]);
});

test("webpack, for a page", async (t) => {
  await withWebpack("webpack", "web");
  writePage("webpack", "text/javascript");
  assert.deepEqual(await visit(t, "webpack"), ["outcome 0.75", 2]);
});

for (const [format, type] of [
  ["esm", "module"],
  ["iife", "text/javascript"],
]) {
  test(`esbuild, as ${format} with names kept, once it is told where the assets are`, async (t) => {
    await withEsbuild("told.js", format, { format, keepNames: true, minify: true });
    cpSync(join(app, "node_modules/plsa-lab/dist/assets"), join(app, format, "files"), {
      recursive: true,
    });
    writePage(format, type);
    const [outcome, workers] = await visit(t, format);
    assert.deepEqual([outcome, workers > 0], ["outcome 0.75", true]);
  });
}

test("a bundle that cannot find the assets says what to do", async (t) => {
  await withEsbuild("plain.js", "lost", { format: "iife" });
  writePage("lost", "text/javascript");
  assert.equal((await visit(t, "lost"))[0], "outcome assets-not-found");
});

test("a server's bundle finds the assets in the installed package", async () => {
  // As in Next, the addresses that webpack writes are those that a browser would ask for.
  await withWebpack("server", "node", { filename: "main.cjs", publicPath: "/_next/" });
  await withEsbuild("plain.js", "server", { platform: "node", format: "esm" });
  for (const file of ["main.cjs", "main.js"]) {
    assert.equal(shell(`node server/${file}`).trim(), "outcome 0.75");
  }
});
