import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { useSite } from "../support/browser.mjs";
import { fitted, TABLE } from "../support/host.mjs";
import { countsBox } from "../support/page.mjs";
import { downloaded, openDialog, openProject, paste } from "../support/sharing.mjs";

const site = useSite();

test("the one file works alone from file://, and says what it lacks", async (t) => {
  const page = await site.open(t);
  const model = await paste(page, TABLE);
  const project = await downloaded(await openDialog(page, "Share"), "Save project");

  const folder = mkdtempSync(join(tmpdir(), "plsa-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(new URL("../../dist/plsa-lab.html", import.meta.url), join(folder, "lab.html"));
  const { href } = pathToFileURL(join(folder, "lab.html"));
  const requested = new Set();
  page.on(
    "request",
    (request) => request.url().startsWith("blob:") || requested.add(request.url()),
  );
  await page.goto(href);
  await page.getByRole("grid", { name: "P(z|x)" }).getByText("cafe").waitFor();

  await openProject(page, project.buffer);
  await page.getByRole("grid").getByText("d", { exact: true }).waitFor();
  assert.deepEqual(await fitted(page), model);
  await page.reload();
  assert.equal(await countsBox(page).inputValue(), TABLE);

  await page.evaluate(() => location.assign("#example=bank"));
  await page.waitForFunction(() =>
    document.querySelector("plsa-lab").model?.columnLabels.includes("river"),
  );
  await page.getByRole("textbox").first().fill("猫が魚を食べた。\n犬が肉を食べる。");
  await page.getByRole("alert").getByText("Use the full site").waitFor();
  await page.getByRole("button", { name: "Step through" }).click();
  await page.locator("plsa-step-data").getByRole("button").first().waitFor();
  assert.deepEqual([...requested], [href]);
});
