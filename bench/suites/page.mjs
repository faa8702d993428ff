// Fitting as a visitor meets it: on the built page, from the edit to the repainted heatmap.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import { generatedCorpus, generator, TEN_MILLION } from "../corpus.mjs";
import { figure, median } from "../report.mjs";

const EDITS = 15;

/** @type {import("../main.mjs").Suite} */
export default async function* ({ browser, url, scratch }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.goto(url);
  const box = page.getByRole("textbox", { name: "Counts" });
  const topics = page.getByRole("spinbutton", { name: "Topics (K)" });
  const random = generator();

  for (const { side, k } of [
    { side: 10, k: 3 },
    { side: 20, k: 5 },
    { side: 50, k: 3 },
    { side: 50, k: 10 },
  ]) {
    await topics.fill(String(k));
    const times = [];
    for (let edit = 0; edit <= EDITS; edit++) {
      // Without any structure, EM converges at its slowest.
      const rows = range(side).map(() => range(side).map(() => Math.floor(20 * random())));
      times.push(await box.evaluate(timeEdit, rows.join("\n")));
    }
    yield {
      Table: `${side} x ${side}, K = ${k}`,
      "To the heatmap, ms": figure(median(times.slice(1))),
      "Slowest, ms": figure(Math.max(...times.slice(1))),
    };
  }

  const { name, k, bytes } = generatedCorpus(TEN_MILLION);
  writeFileSync(join(scratch, name), bytes());
  const watch = await page.evaluateHandle(watchLargeFit, TEN_MILLION.rows);
  await page.locator("input[type=file]").first().setInputFiles(join(scratch, name));
  // Until then, K would be that of the table before.
  await page.getByRole("button", { name: "Back to the text box" }).waitFor();
  await topics.fill(String(k));
  const { milliseconds, longest } = await watch.evaluate(({ done }) => done);
  yield {
    Table: `10 million non-zeros from a file, K = ${k}`,
    "To the heatmap, ms": figure(milliseconds),
    "Longest task, ms": longest > 0 ? figure(longest) : "under 50",
    "Peak memory of the tab, MB": await peakMegabytes(browser),
  };
  await page.close();
}

/** Runs in the page.
 * @type {(box: HTMLTextAreaElement, text: string) => Promise<number>} */
async function timeEdit(box, text) {
  const fitted = new Promise((resolve) => addEventListener("plsa-fit", resolve, { once: true }));
  const begun = performance.now();
  box.value = text;
  box.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
  await fitted;
  // A task queued from a frame's callback runs once that frame has been painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - begun;
}

/** Runs in the page, until a model with this many rows has been shown for a moment.
 * @type {(rows: number) => { done: Promise<{ milliseconds: number, longest: number }> }} */
function watchLargeFit(rows) {
  const begun = performance.now();
  let longest = 0;
  const observer = new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  });
  observer.observe({ type: "longtask" });
  const done = new Promise((resolve) =>
    addEventListener("plsa-fit", (event) => {
      if (/** @type {CustomEvent} */ (event).detail.pzGivenX.rows !== rows) return;
      const milliseconds = performance.now() - begun;
      setTimeout(() => resolve({ milliseconds, longest }), 1000);
    }),
  );
  return { done };
}

/** The most that any tab's process has held, which only Linux tells.
 * @type {(browser: import("playwright-core").Browser) => Promise<string>} */
async function peakMegabytes(browser) {
  if (process.platform !== "linux") return "";
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return figure((1024 * Math.max(...peaks.map(Number))) / 1e6);
}
