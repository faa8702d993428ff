// Runs where Firefox is on PATH.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../scripts/browser.mjs";
import { useSite } from "../support/browser.mjs";
import { bandedTable, eventually } from "../support/page.mjs";

const site = useSite();
const executablePath = findOnPath(["firefox-esr", "firefox"]);
const table = bandedTable(400, 600, 5, 40).buffer.toString();

/** In the page: fits `text` in the first <plsa-lab>, and gives every number and the drawn cells. */
async function numbersFor(text) {
  const until = async (ready) => {
    while (!ready()) await new Promise((resolve) => setTimeout(resolve, 20));
    return ready();
  };
  const element = await until(() => document.querySelector("plsa-lab"));
  element.scrollIntoView();
  await until(() => element.model);
  const results = [];
  for (const settings of [
    {},
    { method: "fast" },
    { method: "em", maxIterations: 30 },
    { beta: 0.8 },
  ]) {
    element.lab.update({ source: { text, files: [] }, settings: { k: 5, seed: 3, ...settings } });
    await until(() => element.lab.current);
    const { logLikelihoods, pzGivenX, pyGivenZ } = element.model;
    results.push(logLikelihoods, pzGivenX.toArray(), pyGivenZ.toArray());
  }
  const { shadowRoot } = element.shadowRoot.querySelector("plsa-heatmap");
  const cell = await until(() => shadowRoot.querySelector("[role=gridcell]"));
  return JSON.stringify([results, cell.textContent]);
}

const skip = !executablePath && "NO FIREFOX HERE";
let firefox;
before(async () => {
  if (!skip) firefox = await puppeteer.launch({ browser: "firefox", executablePath });
});
after(() => firefox?.close());

/** A fresh page that fails the test on any uncaught error. */
async function open(t, path) {
  const context = await firefox.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site.url + path);
  return page;
}

/** Puppeteer's own waits look again only when the document changes, and so miss shadow roots. */
async function find(page, selector) {
  await eventually(async () => Boolean(await page.$(`plsa-lab >>> ${selector}`)), true, 600);
  return page.$(`plsa-lab >>> ${selector}`);
}

test("the site and the embed give the same numbers in Firefox as in Chromium", {
  skip,
}, async (t) => {
  const results = [];
  for (const path of ["", "post.html"]) {
    for (const page of [await site.open(t, path), await open(t, path)]) {
      results.push(await page.evaluate(numbersFor, table));
    }
  }
  assert.equal(new Set(results).size, 1);
});

test("a typed table is drawn, stepped through, and still there after a reload", {
  skip,
}, async (t) => {
  const page = await open(t, "");
  const box = await find(page, "textarea");
  await box.evaluate((area) => area.select());
  await box.type("id,tea,bolt\nnorth,6,0\nsouth,0,2");
  const isDrawn = async () => {
    await page.waitForFunction(
      () => document.querySelector("plsa-lab")?.model?.pz[0].toFixed(2) === "0.75",
    );
    await find(page, "[role=rowheader][aria-label=south]");
  };
  await isDrawn();
  await page.reload();
  await isDrawn();
  await page.locator("nav button::-p-text(Step through)").click();
  await (await find(page, "button.primary:enabled")).click();
  await find(page, "plsa-step >>> math");
});

test("a lesson's formulas are laid out, and it prints", { skip }, async (t) => {
  const page = await open(t, "#tab=lessons&lesson=3");
  const fraction = await find(page, "mfrac");
  const [above, below] = await fraction.evaluate(({ children }) =>
    Array.from(children, (part) => part.getBoundingClientRect().toJSON()),
  );
  const isStacked = above.height > 5 && below.top > above.top + 0.8 * above.height;
  assert.ok(isStacked, JSON.stringify([above, below]));
  const pdf = Buffer.from(await page.pdf()).toString("latin1");
  assert.match(pdf, /^%PDF.*\/Font/s);
});
