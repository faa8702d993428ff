// Scrubs the timeline of the built page once a frame.

const MOVES = 300;

/** Runs in the page. A frame is fresh if its caption differs from that of the frame before.
 * @param {HTMLInputElement} slider
 * @param {number} moves */
async function scrub(slider, moves) {
  const caption = slider.closest("section")?.querySelector("h2");
  const began = await new Promise(requestAnimationFrame);
  let [now, fresh, shown] = [began, 0, caption?.textContent];
  for (let move = 0; move < moves; move++) {
    slider.valueAsNumber = (7 * move) % Number(slider.max);
    slider.dispatchEvent(new Event("input"));
    now = await new Promise(requestAnimationFrame);
    if (caption?.textContent !== shown) fresh++;
    shown = caption?.textContent;
  }
  const perSecond = (/** @type {number} */ count) => Math.round((1000 * count) / (now - began));
  return { "frames/s": perSecond(moves), "fresh frames/s": perSecond(fresh) };
}

/** @type {import("../main.mjs").Suite} */
export default async function* step({ browser, url }) {
  for (const example of [undefined, "State of the Union"]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
    const click = (/** @type {string} */ name) =>
      page.getByRole("button", { name }).first().click();
    await page.goto(url);
    if (example) {
      await click("Examples");
      await click(example);
      await page.getByRole("button", { name: "Topic 6" }).first().waitFor();
    }
    await click("Step through");
    await click("50 more iterations");
    await page.getByText("Iteration 50, M-step").waitFor();

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const threadSeconds = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
    };
    const before = await threadSeconds();
    const rates = await page.getByRole("slider", { name: "Timeline" }).evaluate(scrub, MOVES);
    const busy = (1000 * ((await threadSeconds()) - before)) / MOVES;
    yield {
      table: example ?? "five by four",
      ...rates,
      "main thread ms/frame": +busy.toFixed(1),
    };
    await page.close();
  }
}
