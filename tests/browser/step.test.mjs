import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fit } from "../../dist/plsa.js";
import { useSite } from "../support/browser.mjs";
import { openHost, TABLE } from "../support/host.mjs";
import { countsBox, eventually } from "../support/page.mjs";

const site = useSite();
const fits = JSON.parse(readFileSync(new URL("../fixtures/fits.json", import.meta.url)));
const axe = readFileSync(
  new URL("../../node_modules/axe-core/axe.min.js", import.meta.url),
  "utf8",
);

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const reached = (scope, text) => scope.getByRole("status").filter({ hasText: text }).waitFor();
const pictureOf = (page) => page.getByRole("table", { name: "The counts and the model" });
const arithmeticOf = (page) => page.getByRole("group", { name: "Arithmetic" });

async function openTab(t, options) {
  const page = await site.open(t, "", options);
  await button(page, "Step through").click();
  await reached(page, "Iteration 0");
  return page;
}

async function openCorpus(t) {
  const page = await openTab(t);
  await button(page, "Change the data").click();
  await button(page, "Examples").click();
  await page.getByRole("button", { name: /State of the Union/ }).click();
  await page.getByText("Choose what to show").waitFor();
  return page;
}

async function scrub(page, halfSteps, text) {
  await page.getByRole("slider", { name: "Timeline" }).fill(String(halfSteps));
  await reached(page, text);
}

/** Each line of arithmetic as a student would key it in, and the result that the page shows. */
function readLines(root) {
  const keyed = (node) => {
    const parts = [...node.children].map(keyed);
    if (node.localName === "mfrac") return `(${parts[0]})/(${parts[1]})`;
    if (node.localName === "msup") return `${parts[0]}**(${parts[1]})`;
    if (node.localName === "munder") return parts[0];
    return parts.length > 0 ? parts.join("") : node.textContent;
  };
  return [...root.querySelectorAll(".line > span")].map((line) =>
    keyed(line).replace(/[×·]/g, "*").replaceAll("−", "-").split("=").slice(1),
  );
}

/** Gives the results, having checked that a calculator gives each to the last digit shown. */
async function checkWithCalculator(scope) {
  const calculate = (keys) => Function(`return ${keys}`)();
  return (await scope.evaluate(readLines)).map(([keys, result]) => {
    const [own, shown] = [calculate(keys), calculate(result)];
    const unit = Math.min(0.01, 10 ** (Math.floor(Math.log10(Math.abs(shown)) + 1e-9) - 2));
    assert.ok(Math.abs(own - shown) <= 0.500001 * unit, `${keys} is ${own}, not ${result}`);
    return shown;
  });
}

test("a calculator reproduces the arithmetic of every cell, in both forms and phases", async (t) => {
  const page = await openTab(t, { reducedMotion: "reduce" });
  const cells = pictureOf(page).getByRole("button");
  let lines = 0;
  for (const [form, halfSteps, moment] of [
    ["Symmetric", 1, "Iteration 1, E-step"],
    ["Symmetric", 40, "Iteration 20, M-step"],
    ["Asymmetric", 4, "Iteration 2, M-step"],
    ["Asymmetric", 29, "Iteration 15, E-step"],
  ]) {
    await button(page, form).click();
    await scrub(page, halfSteps, moment);
    for (const cell of await cells.all()) {
      await cell.dispatchEvent("click");
      const results = await checkWithCalculator(arithmeticOf(page));
      lines += results.length;
      const [number, ...pieces] = (await cell.textContent()).trim().split(" ");
      if (pieces[0] === "∑") assert.ok(Math.abs(results.at(-1) - number) < 0.00101);
      else if (pieces.length > 0 && halfSteps % 2)
        assert.ok(Math.abs(results[2] - pieces[0]) < 0.056);
    }
  }
  assert.ok(lines > 550, `only ${lines} lines were checked`);
  await page.getByRole("table", { name: "residual" }).getByRole("button").nth(5).click();
  await page.locator("plsa-step-fit .line").first().waitFor();
  assert.equal((await checkWithCalculator(page.locator("plsa-step-fit section"))).length, 2);
});

test("a selected number marks the cells that it reads", async (t) => {
  const page = await openTab(t);
  await button(page, "E-step").click();
  await button(page, "M-step").click();
  await reached(page, "Iteration 1, M-step");
  await pictureOf(page).locator(".by-column button").nth(1).click();
  assert.deepEqual(await page.locator(".read b").allTextContents(), [
    "23 ",
    "19 ",
    "1 ",
    "1 ",
    "0 ",
  ]);
  await pictureOf(page).locator(".count button").first().click();
  assert.equal(await page.locator(".read").count(), 6);
});

test("going back and forward gives the same picture, and 50 more continues the run", async (t) => {
  const page = await openTab(t);
  await scrub(page, 6, "Iteration 3, M-step");
  const seen = await pictureOf(page).textContent();
  await button(page, "Step back").click();
  await reached(page, "Iteration 3, E-step");
  assert.notEqual(await pictureOf(page).textContent(), seen);
  await page.keyboard.press("PageDown");
  await reached(page, "Iteration 3, M-step");
  assert.equal(await pictureOf(page).textContent(), seen);

  await button(page, "50 more iterations").click();
  await reached(page, "Iteration 53, M-step");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the log").click(),
  ]);
  const log = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n")
    .slice(1);
  const settings = { k: 2, seed: 4, method: "em", restarts: 1, maxIterations: 53, tolerance: 0 };
  const { logLikelihoods } = await fit(fits["five-by-four"].counts, settings);
  assert.deepEqual(
    log.map((line) => Number(line.split(",")[1])),
    logLikelihoods,
  );

  await page.keyboard.press("r");
  await reached(page, "Iteration 0");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("20");
  await button(page, "Play").click();
  await reached(page, "Iteration 20, M-step");
  await button(page, "Play").waitFor();
});

test("a typed start checks an exercise, and survives mistakes and other starts", async (t) => {
  const page = await openTab(t);
  await button(page, "Asymmetric").click();
  await button(page, "Typed").click();
  const type = async (name, text) => {
    await page.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  await type("P(Topic 1 | cafe)", "0");
  await type("P(Topic 2 | cafe)", "0");
  await page.getByRole("alert").filter({ hasText: "is all zero" }).waitFor();
  await page.reload();
  await page.getByRole("alert").filter({ hasText: "is all zero" }).waitFor();
  assert.equal(await page.locator(".arithmetic, plsa-step-fit table").count(), 0);
  await type("P(Topic 1 | cafe)", "1/4");
  await type("P(Topic 2 | cafe)", "0,75");
  for (const [index, column] of ["tea", "cake", "bolt", "nut"].entries()) {
    await type(`P(${column} | Topic 1)`, String(4 - index));
    await type(`P(${column} | Topic 2)`, "0.25");
  }
  await type("P(tea | Topic 2)", "25%");
  await type("P(tea | Topic 1)", "many");
  await page.keyboard.press("PageDown");
  await page.getByRole("alert").filter({ hasText: "P(tea | Topic 1) = many" }).waitFor();
  assert.equal(await button(page, "E-step").getAttribute("aria-disabled"), "true");
  await button(page, "Uniform").click();
  await button(page, "Typed").click();
  await button(page, "E-step").click();
  await reached(page, "Iteration 1, E-step");
  // 1/4 × 0.4 = 0.1 against 3/4 × 0.25 = 0.1875, so the 20 split as 8 : 15.
  assert.deepEqual(
    (await checkWithCalculator(arithmeticOf(page))).slice(1),
    [0.348, 6.96, 0.652, 13.04],
  );
});

test("a corpus shows chosen rows and columns, with sums over the whole table", async (t) => {
  const page = await openCorpus(t);
  await button(page, "50 more iterations").click();
  await reached(page, "Iteration 50, M-step");
  await page.getByText("Choose what to show").click();
  await page.getByLabel("Add a column").fill("energy");
  await page.keyboard.press("Enter");
  await pictureOf(page).getByRole("columnheader", { name: "energy" }).waitFor();
  for (const kind of [".count", ".by-column", ".by-row"]) {
    for (const cell of (await page.locator(`${kind} button`).all()).slice(0, 8)) {
      await cell.dispatchEvent("click");
      assert.ok((await checkWithCalculator(arithmeticOf(page))).length >= 2);
    }
  }
  assert.match(await arithmeticOf(page).textContent(), /other columns.*other rows/s);

  await page.getByLabel("Row to trace").fill("#600");
  await page.keyboard.press("Enter");
  const label = await page
    .locator("plsa-lab")
    .evaluate(({ lab }) => lab.data.counts.rowLabels[599]);
  await page.getByRole("heading", { name: label.slice(0, 9) }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the θ trace").click(),
  ]);
  const trace = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  assert.ok(trace[0].includes(label));
  assert.equal(trace.length, 52);
});

test("presenting fits 1280 × 720 with large numbers, and motion can be turned off", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await openTab(t, { reducedMotion });
    await button(page, "Present").click();
    await page.keyboard.press("ArrowRight");
    await reached(page, "Iteration 1, E-step");
    const stage = await page.locator(".presenting").evaluate((stage) => ({
      scrolls: [stage, stage.querySelector(".arithmetic")].some(
        (box) => box.scrollHeight > box.clientHeight,
      ),
      size: Number.parseFloat(getComputedStyle(stage.querySelector(".by-row b")).fontSize),
    }));
    assert.ok(!stage.scrolls && stage.size >= 20, JSON.stringify(stage));
    await page.locator(".flight").evaluate(async (layer) => {
      // Pieces that are still growing are too thin to fly.
      const growing = layer.getRootNode().getAnimations();
      await Promise.allSettled(growing.map(({ finished }) => finished));
      new MutationObserver(() => layer.setAttribute("data-moved", "")).observe(layer, {
        childList: true,
      });
    });
    await page.keyboard.press("ArrowRight");
    await reached(page, "Iteration 1, M-step");
    assert.equal(
      await page.locator(".flight[data-moved]").count(),
      reducedMotion === "reduce" ? 0 : 1,
    );
    await button(page, "Leave").click();
    await button(page, "Present").waitFor();
  }
});

test("the keys work from the timeline, and presenting enlarges three topics too", async (t) => {
  const page = await site.open(t, "#tab=step&k=3");
  await scrub(page, 6, "Iteration 3, M-step");
  await page.keyboard.press("ArrowRight");
  await reached(page, "Iteration 4, E-step");
  await page.keyboard.press("f");
  const size = await page
    .locator(".presenting .by-row b")
    .first()
    .evaluate((number) => Number.parseFloat(getComputedStyle(number).fontSize));
  assert.ok(size >= 20, `${size} px`);
  await page.keyboard.press("r");
  await reached(page, "Iteration 0");
});

test("a table of 12 by 12 is shown whole, in either notation", async (t) => {
  const page = await openTab(t);
  await button(page, "Change the data").click();
  const row = (x) => Array.from({ length: 12 }, (_, y) => (x * y + x + 1) % 5).join(" ");
  await countsBox(page).fill(Array.from({ length: 12 }, (_, x) => row(x)).join("\n"));
  await eventually(() => page.locator("td.count").count(), 144);
  await button(page, "d, w").click();
  await pictureOf(page).getByText("n(d,w)").waitFor();
  assert.match(await arithmeticOf(page).textContent(), /P\(z\|d,w\)/);
  assert.doesNotMatch(await arithmeticOf(page).textContent(), /\b[xy]\b/);
});

test("places that the table lacks are ignored, and another K begins again", async (t) => {
  const page = await openTab(t);
  const step = {
    iteration: 4,
    length: 0,
    rows: [99, 1, 1],
    topics: [3],
    selection: { row: 9 },
    tracedRow: 1e9,
  };
  await page.locator("plsa-lab").evaluate(({ lab }, step) => lab.set("step", step), step);
  await reached(page, "Iteration 4, M-step");
  assert.equal(await page.locator(".count").count(), 4);
  await button(page, "One topic more").click();
  await reached(page, "Iteration 0");
  await pictureOf(page).getByRole("rowheader", { name: "Topic 3" }).waitFor();
});

test("the tab is axe-clean, and fits 360 px", async (t) => {
  for (const options of [{}, { colorScheme: "dark", viewport: { width: 360, height: 740 } }]) {
    const page = await openTab(t, { reducedMotion: "reduce", ...options });
    await scrub(page, 20, "Iteration 10, M-step");
    await page.evaluate(axe);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("in embeds, views share a run and keys stay inside, even with no worker", async (t) => {
  const lab = `<plsa-lab k="2" show="step step-fit traces"><pre>${TABLE}</pre></plsa-lab>`;
  const files = { "/": `<script src="${site.url}plsa-lab.js"></script><p>Outside</p>${lab}${lab}` };
  const policy = `default-src 'none'; script-src ${site.url} 'wasm-unsafe-eval'`;
  const page = await openHost(t, site, files, { policy, viewport: { width: 1200, height: 3000 } });
  const [first, second] = await page.locator("plsa-lab").all();
  await reached(second, "Iteration 0");
  const bars = first.getByRole("img", { name: "the topics of each row" });
  await bars
    .getByText(/^0\.\d\d$/)
    .first()
    .waitFor();
  const atStart = await bars.textContent();
  await page.getByText("Outside").click();
  await page.keyboard.press("ArrowRight");
  await button(first, "E-step").click();
  await page.keyboard.press("ArrowRight");
  await reached(first, "Iteration 1, M-step");
  await reached(second, "Iteration 0");
  await bars.filter({ hasNotText: atStart }).waitFor();
  const piece = first.locator(".count i").first();
  await eventually(() => piece.evaluate(({ offsetWidth }) => offsetWidth > 0), true);
});
