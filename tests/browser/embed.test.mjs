import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fit, readCounts } from "../../dist/plsa.js";
import { useSite } from "../support/browser.mjs";
import { fitted, openHost, TABLE } from "../support/host.mjs";
import { snippets } from "../support/snippets.mjs";

const site = useSite();
const lab = (attributes = "", data = TABLE) =>
  `<plsa-lab ${attributes}><pre>${data}</pre></plsa-lab>`;
const post = (body, script = `${site.url}plsa-lab.js`) =>
  `<!doctype html><script src="${script}"></script>${body}`;
const host = (t, body, options, files) => openHost(t, site, { "/": post(body), ...files }, options);
const expected = async (options) =>
  (await fit(await readCounts(TABLE), options)).pzGivenX.toArray();
const set = (page, name, value) =>
  page.$eval(
    "plsa-lab",
    (element, [name, value]) =>
      value === null ? element.removeAttribute(name) : element.setAttribute(name, value),
    [name, value],
  );

test("attributes give the library's numbers, and follow every change", async (t) => {
  const page = await host(t, lab('k="3" seed="7" method="em" max-iterations="4" restarts="1"'));
  const settings = { k: 3, seed: 7, method: "em", maxIterations: 4, restarts: 1 };
  assert.deepEqual((await fitted(page)).pzGivenX, await expected(settings));
  await set(page, "seed", "8");
  await set(page, "k", null);
  assert.deepEqual((await fitted(page)).pzGivenX, await expected({ ...settings, k: 2, seed: 8 }));
  await set(page, "k", "two");
  await page
    .getByRole("alert")
    .getByText(/whole number/)
    .waitFor();
});

test("attributes choose the views, the table, the names and the selection", async (t) => {
  const attributes = 'show="heatmap" table="pzGivenY" topic-names="Food, Tools" select="topic-2"';
  const page = await host(t, lab(attributes));
  await page.getByRole("grid", { name: "P(z|y)" }).getByText("Tools").first().waitFor();
  assert.equal(await page.getByRole("textbox").count(), 0);
  const selection = await page.$eval("plsa-lab", (element) => element.lab.work.selection);
  assert.deepEqual(selection, { kind: "topic", index: 1 });
  await set(page, "table", "nonsense");
  await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  await set(page, "show", null);
  await page.getByRole("textbox", { name: "Counts" }).waitFor();
});

test("inline data is read as editors write it, and a reader's edit survives a move", async (t) => {
  const indented = `\n${TABLE.replace(/^/gm, "      ").replaceAll("\n", "<br>\n")}\n    `;
  const page = await host(t, lab("", indented));
  const box = page.getByRole("textbox", { name: "Counts" });
  await fitted(page);
  assert.equal(await box.inputValue(), TABLE);
  await box.fill("1 2\n3 4\n5 0");
  await page.$eval("plsa-lab", (element) => document.body.append(element));
  assert.equal((await fitted(page)).rowLabels.length, 3);
  await page.$eval("plsa-lab > pre", (pre) => pre.append("e,1,1,1,1"));
  assert.equal((await fitted(page)).rowLabels.at(-1), "e");
});

test("src is fetched, and a missing or undecodable one is explained", async (t) => {
  const files = { "/a.csv": `\ufeff${TABLE}`, "/b.csv": Buffer.from("x,caf\xe9\na,1", "latin1") };
  const page = await host(t, '<plsa-lab src="missing.csv"></plsa-lab>', {}, files);
  await page.getByText("Could not load missing.csv").waitFor();
  await set(page, "src", "a.csv");
  assert.deepEqual((await fitted(page)).pzGivenX, await expected({ k: 2, seed: 1 }));
  await set(page, "src", "b.csv");
  await page.getByText("b.csv is not UTF-8").waitFor();
  await set(page, "src", "a.csv");
  await fitted(page);
  assert.equal(await page.locator(".problem").count(), 0);
});

test("it runs under a strict policy without a worker, and says when it cannot run", async (t) => {
  const policy = `default-src 'none'; script-src ${new URL(site.url).origin}`;
  const page = await host(t, lab(), { policy: `${policy} 'wasm-unsafe-eval'` });
  await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  const numbers = await page.$eval("plsa-lab", ({ model }) => model.pzGivenX.toArray());
  assert.deepEqual(numbers, await expected({ k: 2, seed: 1 }));
  assert.equal(await page.locator(".theme").evaluate((at) => getComputedStyle(at).padding), "16px");
  const forbidding = await host(t, lab(), { policy });
  await forbidding.getByText("wasm-unsafe-eval").waitFor();
});

test("it runs from file://", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "plsa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = new URL("../../dist/plsa-lab.js", import.meta.url);
  writeFileSync(join(folder, "post.html"), post(lab(), script));
  const page = await host(t, "");
  await page.goto(pathToFileURL(join(folder, "post.html")).href);
  assert.deepEqual((await fitted(page)).pzGivenX, await expected({ k: 2, seed: 1 }));
});

test("ten are independent, wait until seen, touch nothing, and free their workers", async (t) => {
  const one = (_, n) => `${lab(`id="n${n}" seed="${n}"`)}<div style="height:1500px"></div>`;
  const init = () => {
    window.fits = [];
    addEventListener("plsa-fit", (event) => window.fits.push(event.target.id));
  };
  const page = await host(t, Array.from({ length: 10 }, one).join(""), { init });
  await fitted(page, "#n0");
  await page.locator("#n7").scrollIntoViewIfNeeded();
  await page.locator("#n7").getByLabel("Topics (K)").fill("3");
  assert.equal((await fitted(page, "#n7")).k, 3);
  assert.equal((await fitted(page, "#n0")).k, 2);
  assert.deepEqual(new Set(await page.evaluate(() => window.fits)), new Set(["n0", "n7"]));
  const traces = await page.evaluate(async () => [
    location.hash.length + location.search.length,
    localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
    document.styleSheets.length + document.adoptedStyleSheets.length,
  ]);
  assert.deepEqual(traces, [0, 0, 0]);
  assert.ok(page.workers().length >= 1);
  const closed = page.workers().map((worker) => new Promise((done) => worker.on("close", done)));
  await page.evaluate(() => document.body.replaceChildren());
  await Promise.all(closed);
});

test("it resists the host's styles, follows a dark page, and fits 360 pixels", async (t) => {
  const hostile = `<style>body { margin: 0; background: #111; color: #eee }
    * { font: italic 30px/3 serif !important; letter-spacing: 4px; text-transform: uppercase }
    button, svg, textarea { display: none !important }</style>`;
  const page = await host(t, hostile + lab(), { viewport: { width: 360, height: 720 } });
  await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  const style = await page.getByText("Topics (K)").evaluate((label) => {
    const { fontSize, fontStyle, letterSpacing, textTransform } = getComputedStyle(label);
    return [fontSize, fontStyle, letterSpacing, textTransform];
  });
  assert.deepEqual(style, ["14px", "normal", "normal", "none"]);
  assert.equal(await page.locator(".theme.dark").count(), 1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the snippets of docs/embedding.md run", async (t) => {
  const pages = [];
  const script = readFileSync(new URL("../../dist/plsa-lab.js", import.meta.url));
  for (const code of snippets("embedding.md", "html")) {
    const page = await openHost(t, site, {
      "/": code,
      "/plsa-lab.js": script,
      "/counts.csv": TABLE,
    });
    pages.push({ page, model: await fitted(page) });
  }
  const [inline, named, stepped, scripted] = pages;
  assert.deepEqual(inline.model.pzGivenX, await expected({ k: 2, seed: 1 }));
  await named.page.getByText("Hardware").first().waitFor();
  // From the typed start, row a's share of topic 1 is (9 * 0.84 + 1 * 0.36) / 10 after one iteration.
  await stepped.page.getByText("0.79").first().waitFor();
  const { perplexity } = await fit(await readCounts(TABLE), { k: 2, seed: 1 });
  assert.equal(await scripted.page.locator("p > output").textContent(), perplexity.toFixed(2));
});

test("the sample post names its topics rightly", async (t) => {
  const page = await site.open(t, "post.html");
  const { rowLabels, pzGivenX } = await fitted(page);
  assert.ok(pzGivenX[rowLabels.indexOf("cafe")][0] > 0.9, "Food is the first topic");
  await page.locator("plsa-lab").last().scrollIntoViewIfNeeded();
  await page.getByRole("button", { name: "E-step", exact: true }).click();
});
