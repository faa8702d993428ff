import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { bandedTable, eventually, fitted, heatmap, openFiles } from "../support/page.mjs";
import { update } from "../support/sharing.mjs";

const site = useSite();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The name of what has the focus. */
const focused = (page) =>
  page.evaluate(() => {
    let active = document.activeElement;
    while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
    if (active === document.body) return "nothing";
    const name = active.ariaLabel ?? active.labels?.[0]?.textContent ?? active.textContent;
    return name.replace(/\s+/g, " ").trim();
  });

/** Gives how many presses it took. */
async function tabTo(page, name, key = "Tab") {
  for (let presses = 1; presses < 80; presses++) {
    await page.keyboard.press(key);
    if (name.test(await focused(page))) return presses;
  }
  assert.fail(`${key} never reaches ${name}`);
}

async function use(page, name, key) {
  await tabTo(page, name, key);
  await page.keyboard.press("Enter");
}

async function open(t, path, options) {
  const page = await site.open(t, path, options);
  await fitted(page);
  return page;
}

test("the detail panel takes the keyboard, and gives it back where it was", async (t) => {
  const page = await open(t);
  await page.getByLabel("New row").waitFor();
  await tabTo(page, /^P\(z\|x\)$/);
  await tabTo(page, /^P\(z\|x\)$/);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await eventually(() => focused(page), "Details");
  await use(page, /^tea/);
  await page.getByRole("heading", { name: "tea", exact: true }).waitFor();
  await eventually(() => focused(page), "Details");
  await page.keyboard.press("Escape");
  await eventually(() => focused(page), "P(z|x)");
  await page.getByText(/= P\(Topic 1: nut · bolt \| bakery\)/).waitFor();

  await use(page, /^1 · nut/);
  await eventually(() => focused(page), "Details");
  assert.equal(await tabTo(page, /^Name/), 2);
});

test("a topic's card is one tab stop, with arrows inside", async (t) => {
  const page = await open(t);
  await tabTo(page, /^1 · nut/);
  await page.keyboard.press("ArrowDown");
  assert.match(await focused(page), /^nut/);
  assert.equal(await tabTo(page, /^2 · tea/), 1);
});

test("a control that goes away hands the keyboard to a neighbour", async (t) => {
  const page = await open(t);
  await use(page, /One topic fewer/);
  await eventually(() => focused(page), "Topics (K)");
  await use(page, /^Examples$/, "Shift+Tab");
  await page.locator("plsa-examples button").first().waitFor();
  await use(page, /flights/i);
  await eventually(() => focused(page), "Examples");

  await page.goto(`${site.url}#tab=lessons&lesson=5`);
  await page.getByRole("button", { name: "Open in the lab" }).first().waitFor();
  await use(page, /^Open in the lab/);
  await eventually(() => focused(page), "Explore");
});

test("an arrow opens a list of actions, and does not pick from it", async (t) => {
  const page = await open(t, "#tab=step&k=8");
  await page.getByText("Choose what to show").waitFor();
  await use(page, /^Choose what to show/);
  await tabTo(page, /^Add a topic$/);
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.$eval("plsa-lab", ({ lab }) => lab.work.step?.topics), undefined);
});

test("Tab stops at an embed that has yet to load", async (t) => {
  const page = await site.open(t, "post.html");
  const last = page.locator("plsa-lab").last();
  assert.equal(await last.evaluate(({ model }) => model), undefined);
  for (let presses = 0; !(await last.evaluate((lab) => lab.matches(":focus-within"))); presses++) {
    assert.ok(presses < 3);
    await page.keyboard.press("Shift+Tab");
  }
});

test("on a phone the heatmap scrolls to its last cell, and progress stays in sight", async (t) => {
  const page = await open(t, "", PHONE);
  await update(page, { settings: { k: 12, seed: 1 } });
  await openFiles(page, bandedTable(300, 200, 12, 30));
  await fitted(page);
  const grid = heatmap(page);
  await eventually(() => grid.getAttribute("aria-rowcount"), "301");
  await grid.evaluate((scroller) => scroller.scrollTo(1e6, 1e6));
  const cell = await grid.locator("#cell_299_11 rect").boundingBox();
  const box = await grid.boundingBox();
  assert.ok(cell.x + cell.width <= box.x + box.width && cell.y + cell.height <= box.y + box.height);

  await page.getByText("More settings").tap();
  await update(page, { settings: { k: 12, seed: 1, tolerance: 0, maxIterations: 1e6 } });
  const cancel = page.getByRole("button", { name: "Cancel" });
  await cancel.waitFor();
  const { y, height } = await cancel.boundingBox();
  assert.ok(y >= 0 && y + height <= 740);
  await cancel.tap();
  await page.getByRole("button", { name: "Fit again" }).waitFor();
});

test("on a phone a tap shows its arithmetic, and presenting shows its way out", async (t) => {
  const page = await open(t, "#tab=step&iteration=1", PHONE);
  const inSight = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= 740;
  };
  await page.locator(".picture .count button").nth(1).tap();
  await eventually(() => inSight(page.locator(".arithmetic .line").first()), true);
  await page.getByRole("table", { name: "observed" }).getByRole("button").first().tap();
  await eventually(() => inSight(page.locator(".working")), true);
  await page.getByRole("button", { name: "Present" }).tap();
  await eventually(() => inSight(page.getByRole("button", { name: "Leave" })), true);
});

test("a long stepped run shows how far it is, and can be stopped", async (t) => {
  const page = await open(t);
  await update(page, { settings: { k: 40, seed: 1, maxIterations: 1 } });
  await openFiles(page, bandedTable(2000, 1000, 12, 60));
  await fitted(page);
  await update(page, { tab: "step", step: { length: 10_000 } });
  await page.getByText(/of 10,000 iterations computed/).waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.ok(await page.$eval("plsa-lab", ({ lab }) => lab.work.step.length < 10_000));
});

test("on a phone the detail panel leaves the tapped row in sight", async (t) => {
  const page = await open(t, "", PHONE);
  const row = heatmap(page).getByRole("rowheader", { name: "cafe" });
  await row.tap();
  const panel = await page.getByRole("complementary").boundingBox();
  const { y, height } = await row.boundingBox();
  assert.ok(y >= 0 && y + height <= panel.y);
});

test("removing a chip leaves the keyboard among its own kind", async (t) => {
  const page = await open(t, "#tab=step&k=8");
  await page.getByText("Choose what to show").waitFor();
  await use(page, /^Choose what to show/);
  await use(page, /^Remove workshop/);
  await eventually(() => focused(page), "Remove shipyard");
});

test("Tab goes on from where the mouse last clicked", async (t) => {
  const page = await open(t);
  await page.getByRole("heading", { name: /^New row/ }).click();
  assert.equal(await tabTo(page, /^New row/), 1);
});

test("progress covers no control above it, and Cancel and Fit again keep the keyboard", async (t) => {
  const page = await open(t, "", { viewport: { width: 700, height: 900 } });
  await update(page, {
    settings: { k: 2, seed: 1, tolerance: 0, maxIterations: 1e6, restarts: 999 },
  });
  const cancel = page.getByRole("button", { name: "Cancel" });
  await cancel.waitFor();
  const more = await page.getByText("More settings").boundingBox();
  assert.ok((await cancel.boundingBox()).y >= more.y + more.height);
  await use(page, /^Cancel$/);
  await eventually(() => focused(page), "Fit again");
  await page.keyboard.press("Enter");
  await eventually(() => focused(page), "Cancel");
});
