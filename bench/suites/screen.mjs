// What the page itself costs: the first screen on a slow line, and a very large heatmap.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { generatedCorpus } from "../corpus.mjs";
import { figure, medianOver } from "../report.mjs";

const VIEW = { viewport: { width: 1280, height: 720 }, locale: "en-US" };
const SLOW_LINE = {
  offline: false,
  latency: 40,
  downloadThroughput: 1.25e6,
  uploadThroughput: 1.25e6,
};

/** @type {import("../main.mjs").Suite} */
export default async function* ({ browser, url, scratch, seeds }) {
  const host = await gzippingHost();
  let bytes = 0;
  const firstScreen = await medianOver(seeds, async () => {
    const page = await browser.newPage(VIEW);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(markFirstHeatmap);
    await page.goto(host.url);
    await page.waitForTimeout(2500);
    const seen = await page.evaluate(firstScreenCost);
    await page.close();
    bytes = seen.bytes;
    return seen.milliseconds;
  });
  host.close();
  yield {
    Measure: "First heatmap, ms (10 Mbit/s, 40 ms, CPU slowed 4 times)",
    Value: figure(firstScreen),
  };
  yield { Measure: "Loaded until then, kB gzipped", Value: figure(bytes / 1000) };

  const { name, bytes: table } = generatedCorpus({ rows: 20_000, cells: 40 });
  writeFileSync(join(scratch, name), table());
  const page = await browser.newPage(VIEW);
  await page.goto(url);
  const grid = page.getByRole("grid", { name: "P(z|x)" });
  await grid.waitFor();
  await page.waitForTimeout(1000);
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return durations;
  });
  await page.locator("input[type=file]").first().setInputFiles(join(scratch, name));
  await page.getByText(name).first().waitFor();
  await page.getByRole("spinbutton", { name: "Topics (K)" }).fill("200");
  await page.waitForFunction(
    () => Reflect.get(document.querySelector("plsa-lab") ?? {}, "model")?.k === 200,
    null,
    { polling: 500, timeout: 0 },
  );
  await page.waitForTimeout(1500);
  const long = await tasks.jsonValue();
  yield {
    Measure: "20,000 rows, K = 200: tasks over 50 ms, in ms",
    Value: long.join(" ") || "none",
  };
  yield {
    Measure: "Scrolling that heatmap, frames a second",
    Value: figure(await grid.evaluate(scrollRate)),
  };
  await page.close();
}

/** dist/ as a static host would send it.
 * @type {() => Promise<{ url: string, close: () => void }>} */
async function gzippingHost() {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
  const server = createServer((request, response) => {
    const path = join("dist", request.url ?? "");
    response.writeHead(200, {
      "content-type": types[extname(path)] ?? "",
      "content-encoding": "gzip",
    });
    response.end(gzipSync(readFileSync(path)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/index.html`, close: () => void server.close() };
}

/** Runs in the page. A task queued from a frame's callback runs once that frame has been painted. */
function markFirstHeatmap() {
  const fitted = () => {
    performance.mark("fitted");
    requestAnimationFrame(() => setTimeout(() => performance.mark("painted")));
  };
  addEventListener("plsa-fit", fitted, { once: true });
}

/** Runs in the page.
 * @type {() => { milliseconds: number, bytes: number }} */
function firstScreenCost() {
  const at = (/** @type {string} */ mark) =>
    performance.getEntriesByName(mark)[0]?.startTime ?? Number.NaN;
  const loads = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
  const needed = loads.filter(({ responseEnd }) => responseEnd <= at("fitted"));
  return {
    milliseconds: at("painted"),
    bytes: needed.reduce((sum, load) => sum + load.encodedBodySize, 0),
  };
}

/** Runs in the page.
 * @type {(grid: Element) => Promise<number>} */
async function scrollRate(grid) {
  const frames = 120;
  const began = await new Promise(requestAnimationFrame);
  let now = began;
  for (let frame = 0; frame < frames; frame++) {
    grid.scrollTop += 37;
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - began);
}
