import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { useSite } from "../support/browser.mjs";
import { fitted, heatmap } from "../support/page.mjs";

const site = useSite();
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** Each leads on from the one before, to a part that shows when it is ready. */
const SCREENS = {
  explore: (page) => page.getByText("More settings").click(),
  detail: async (page) => {
    await heatmap(page).getByRole("rowheader", { name: "cafe" }).click();
    await page.getByRole("complementary").waitFor();
  },
  step: async (page) => {
    await page.keyboard.press("Escape");
    await press(page, "Step through");
    await press(page, "E-step");
  },
  choose: async (page) => {
    await press(page, "Choose K");
    await page.getByText("Held-out curves").click();
    await page.locator("plsa-sweep svg").first().waitFor();
  },
  lessons: async (page) => {
    await press(page, "Lessons");
    await page.locator("plsa-lessons h2").first().waitFor();
  },
  examples: async (page) => {
    await press(page, "Explore");
    await press(page, "Examples");
    await page.locator("plsa-examples button").first().waitFor();
  },
  text: async (page) => {
    await page.getByRole("button", { name: /State of the Union/ }).click();
    await page.locator("plsa-groups svg").waitFor();
    await fitted(page);
  },
  documents: async (page) => {
    await page.locator("plsa-words h3 button").first().click();
    await press(page, "Read its documents");
    await page.getByRole("dialog").locator("mark").first().waitFor();
  },
};

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe finds nothing, and nothing scrolls sideways: ${colorScheme}, ${width} px`, async (t) => {
    const page = await site.open(t, "", {
      colorScheme,
      viewport: { width, height: 720 },
      reducedMotion: "reduce",
    });
    await fitted(page);
    await page.evaluate(axe.source);
    const faults = [];
    for (const [screen, reach] of Object.entries(SCREENS)) {
      await reach(page);
      await page.waitForTimeout(400);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`${screen}: too wide`);
    }
    assert.deepEqual(faults, []);
  });
}
