// The packed tarball, installed outside the checkout and used as its users would.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build, createServer } from "vite";
import { launchChromium } from "../../scripts/browser.mjs";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { snippets } from "../support/snippets.mjs";

const folder = mkdtempSync(join(tmpdir(), "plsa-package-"));
const app = join(folder, "app");
const shell = (command, cwd = app) => execSync(command, { cwd, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(app, name), text);
const examples = snippets("api.md", "js").map((code) => ({
  code,
  prints: Array.from(code.matchAll(/^console\.log.* \/\/ (.*)$/gm), ([, line]) => line),
}));

before(() => {
  // Packed from a copy without scripts: `prepare` would rebuild dist/ under the other tests.
  const source = join(folder, "source");
  cpSync(join(root, "dist"), join(source, "dist"), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = shell("npm pack --silent", source).trim();
  mkdirSync(app);
  write("package.json", '{ "type": "module" }');
  shell(`npm install --offline --no-audit --no-fund ../source/${tarball}`);
});
after(() => rmSync(folder, { recursive: true }));

test("in Node, the snippets of docs/api.md print what they say", () => {
  assert.ok(examples.length >= 4);
  for (const { code, prints } of examples) {
    write("snippet.js", code);
    assert.deepEqual(shell("node snippet.js").trim().split("\n"), prints);
  }
});

test("the types resolve, and are not `any`", () => {
  write(
    "typed.ts",
    `import { chooseK, countWords, fit, type Model, readCounts } from "plsa-lab";
    const model: Model = await fit(await readCounts("1 2", { layout: "wide" }), { k: 1 });
    export const numbers: number[] = [model.logLikelihood, (await chooseK([[1]])).best];
    // @ts-expect-error
    await fit([[1]], { k: 1, method: "slow" });
    // @ts-expect-error
    await countWords([""], { minCount: "2" });
    // @ts-expect-error
    model.perplexity.length;`,
  );
  const tsc = join(root, "node_modules", ".bin", "tsc");
  for (const module of ["nodenext", "preserve"]) {
    shell(`"${tsc}" --strict --noEmit --target es2022 --module ${module} typed.ts 1>&2`);
  }
});

test("it works in a Vite app, built and in development", async (t) => {
  const [table, japanese] = examples;
  write("table.js", table.code);
  write("japanese.js", japanese.code);
  write("main.js", 'import "plsa-lab/plsa-lab.js"; import "./table.js"; import "./japanese.js";');
  write(
    "index.html",
    '<plsa-lab show="heatmap"><pre>1 2\n3 0</pre></plsa-lab><script type="module" src="/main.js"></script>',
  );
  const config = { root: app, configFile: false, logLevel: "error" };
  await build(config);
  const built = await serve({ folder: join(app, "dist") });
  const live = await (await createServer({ ...config, server: { host: "127.0.0.1" } })).listen();
  const browser = await launchChromium();
  t.after(() => Promise.all([browser.close(), live.close(), built.close()]));

  for (const url of [built.url, live.resolvedUrls.local[0]]) {
    const page = await browser.newPage();
    const printed = [...table.prints, ...japanese.prints].map((line) =>
      page.waitForEvent("console", (message) => message.text() === line),
    );
    page.on("pageerror", (error) => t.diagnostic(String(error)));
    await Promise.all([page.goto(url), ...printed]);
    await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  }
});

test("the licences of what is bundled ship with it", () => {
  const text = readFileSync(join(app, "node_modules/plsa-lab/dist/licenses.txt"), "utf8");
  for (const name of ["lit-html", "valibot", "csv", "vibrato", "encoding_rs", "wasm-bindgen"]) {
    assert.match(text, new RegExp(`^${name} \\d`, "m"));
  }
  assert.match(text, /Nara Institute/);
});
