// Runs where Firefox is on PATH.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../scripts/browser.mjs";
import { useSite } from "../support/browser.mjs";
import { bandedTable } from "../support/page.mjs";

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
  for (const settings of [{ method: "fast" }, { method: "em", maxIterations: 30 }, { beta: 0.8 }]) {
    element.lab.update({ source: { text, files: [] }, settings: { k: 5, seed: 3, ...settings } });
    await until(() => element.lab.current);
    const { logLikelihoods, pzGivenX, pyGivenZ } = element.model;
    results.push(logLikelihoods, pzGivenX.toArray(), pyGivenZ.toArray());
  }
  const { shadowRoot } = element.shadowRoot.querySelector("plsa-heatmap");
  const cell = await until(() => shadowRoot.querySelector("[role=gridcell]"));
  return JSON.stringify([results, cell.textContent]);
}

test("the site and the embed give the same numbers in Firefox as in Chromium", {
  skip: !executablePath,
}, async (t) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => firefox.close());
  const results = [];
  for (const page of [await site.open(t), await firefox.newPage()]) {
    // The sample post uses the embed script, whose core is a separate build.
    for (const path of ["", "post.html"]) {
      await page.goto(site.url + path);
      results.push(await page.evaluate(numbersFor, table));
    }
  }
  assert.equal(new Set(results).size, 1);
});
