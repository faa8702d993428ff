// What a user does and sees on the page.
import assert from "node:assert/strict";

export const countsBox = (page) => page.getByRole("textbox", { name: "Counts", exact: true });
export const topicsField = (page) => page.getByRole("spinbutton", { name: "Topics (K)" });
export const heatmap = (page, name = "P(z|x)") => page.getByRole("grid", { name, exact: true });

/** Waits until the figures are those of the present input, and gives the model's summary. */
export async function fitted(page) {
  await page.waitForFunction(() => {
    const lab = document.querySelector("plsa-lab")?.lab;
    return lab?.current && !lab.activity && ![...lab.tasks].some(({ running }) => running);
  });
  return page.evaluate(() => {
    const { k, logLikelihood, iterations, stop, seed } = document.querySelector("plsa-lab").model;
    return { k, logLikelihood, iterations, stop, seed };
  });
}

/** The heatmap as a screen reader has it: each row's label, then its numbers. */
export async function heatmapRows(page, name) {
  await heatmap(page, name).getByRole("gridcell").first().waitFor();
  return heatmap(page, name)
    .locator("[role=rowgroup] [role=row]")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("[role=rowheader], [role=gridcell]")].map(
          (cell) => cell.getAttribute("aria-label") ?? cell.textContent.trim(),
        ),
      ),
    );
}

export async function eventually(read, expected, mostTries = 200) {
  for (let tries = 0; ; tries++) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (tries === mostTries) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** A seeded table in LDA-C whose rows each draw from one of `groups` bands of columns. */
export function bandedTable(rows, columns, groups, cellsPerRow) {
  let state = 1;
  const next = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const band = Math.floor(columns / groups);
  const lines = Array.from({ length: rows }, (_, row) => {
    const cells = new Set();
    for (let cell = 0; cell < cellsPerRow; cell++) {
      cells.add(cell % 4 ? (row % groups) * band + next(band) : next(columns));
    }
    return `${cells.size} ${[...cells].map((column) => `${column}:${1 + next(3)}`).join(" ")}`;
  });
  return { name: "banded.ldac", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) };
}

export async function openFiles(page, ...files) {
  await page.locator("plsa-counts input[type=file]").first().setInputFiles(files);
  await opened(page);
}

/** Waits for whatever is being opened or fetched. */
export function opened(page) {
  return page.waitForFunction(() => {
    const lab = document.querySelector("plsa-lab")?.lab;
    return lab && ![...lab.tasks].some(({ running }) => running);
  });
}

/** Unfolds how the table was read. */
export async function showReading(page) {
  const details = page.locator("plsa-reading details").first();
  if (!(await details.evaluate(({ open }) => open)))
    await details.locator("summary").first().click();
}
