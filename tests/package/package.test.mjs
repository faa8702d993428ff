// The packed tarball, installed outside the checkout and used as its users would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer } from "vite";
import { launchChromium } from "../../scripts/browser.mjs";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";
import { examples, useApp } from "../support/package.mjs";

const { app, shell, write } = useApp();

test("in Node, the snippets of docs/api.md print what they say", () => {
  assert.ok(examples.length >= 4);
  for (const { code, prints } of examples) {
    write("snippet.js", code);
    assert.deepEqual(shell("node snippet.js").trim().split("\n"), prints);
  }
});

test("the types resolve without the `dom` library, and are not `any`", () => {
  write(
    "typed.ts",
    `import { chooseK, countWords, fit, type Model, PlsaError, readCounts } from "plsa-lab";
    const model: Model = await fit(await readCounts("1 2", { layout: "wide" }), { k: 1 });
    export const numbers: number[] = [model.logLikelihood, (await chooseK([[1]])).best];
    // @ts-expect-error
    await fit([[1]], { k: 1, method: "slow" });
    // @ts-expect-error
    await countWords([""], { minCount: "2" });
    // @ts-expect-error
    model.perplexity.length;
    export const isBad = (error: unknown) => error instanceof PlsaError && error.code === "bad-k";
    // @ts-expect-error
    export const isTypo = (error: PlsaError) => error.code === "bad-kay";`,
  );
  const tsc = join(root, "node_modules", ".bin", "tsc");
  const forNode = `--lib es2022 --typeRoots "${join(root, "node_modules", "@types")}" --types node`;
  for (const options of [`--module nodenext ${forNode}`, "--module preserve"]) {
    shell(`"${tsc}" --strict --noEmit --target es2022 ${options} typed.ts 1>&2`);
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
  assert.doesNotMatch(text, /standard terms/);
});

test("the scripts that are copied alone carry their own notices", () => {
  const holders = { "plsa.js": ["d3-array"], "plsa-lab.js": ["lit-html", "csv", "wide"] };
  for (const [file, names] of Object.entries(holders)) {
    const text = readFileSync(join(app, "node_modules/plsa-lab/dist", file), "utf8");
    const notices = text.slice(text.lastIndexOf("/*! @license"));
    assert.match(notices, /PLSA Lab\n\nMIT License/);
    for (const name of names) assert.match(notices, new RegExp(`^${name} \\d`, "m"));
  }
});

test("a server can import the element's script", () => {
  write("render.js", 'import "plsa-lab/plsa-lab.js"; console.log("rendered");');
  assert.equal(shell("node render.js").trim(), "rendered");
});
