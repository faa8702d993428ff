import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted, TABLE } from "../support/host.mjs";
import { countsBox } from "../support/page.mjs";
import { paste, pickFiles, shared, stateOf, update } from "../support/sharing.mjs";

const site = useSite();
const OTHER = "id,red,blue\nsky,1,9\nrose,8,1\nplum,4,4";
const rows = async (page) => (await fitted(page)).rowLabels.join(" ");

async function newTab(page, url = site.url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function openEarlier(page, title) {
  const list = page.getByRole("combobox", { name: /Earlier work/ });
  await list.selectOption(await list.locator("option", { hasText: title }).getAttribute("value"));
}

const storedSlices = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", resolve));
    const { result } = (await done(indexedDB.open("plsa-lab"))).target;
    return (await done(result.transaction("works").objectStore("works").count())).target.result;
  });

test("a reload straight after typing, and a closed tab, lose nothing", async (t) => {
  const page = await site.open(t);
  await page.getByLabel("Topics (K)").fill("3");
  await countsBox(page).fill(TABLE);
  await page.reload();
  assert.equal(await countsBox(page).inputValue(), TABLE);
  await pickFiles(page, "Open a file…", [{ name: "colours.csv", buffer: Buffer.from(OTHER) }]);
  await page.getByText("colours.csv").waitFor();
  const [before, state] = [await fitted(page), await stateOf(page)];
  await page.goto("about:blank");
  const next = await newTab(page);
  await page.close();
  assert.deepEqual(await fitted(next), before);
  assert.deepEqual(await stateOf(next), state);
  await update(next, { selection: { kind: "row", index: 0 } });
  assert.equal(await next.evaluate(() => localStorage.length), 1, "the same work goes on");
});

test("two tabs keep their own work, and each can reach the other's", async (t) => {
  const first = await site.open(t);
  await paste(first, TABLE);
  const second = await newTab(first);
  assert.equal(await rows(second), "a b c d");
  await paste(second, OTHER);
  await first.reload();
  await second.reload();
  assert.deepEqual([await rows(first), await rows(second)], ["a b c d", "sky rose plum"]);
  await first.close();
  await openEarlier(second, "id,tea");
  await second.getByRole("button", { name: "Undo" }).waitFor();
  assert.equal(await rows(second), "a b c d");
});

test("work that a link displaces comes back by Undo, or after a reload from the list", async (t) => {
  const sender = await site.open(t);
  await paste(sender, OTHER);
  const link = await shared(sender);
  const page = await site.open(t);
  await paste(page, TABLE);
  await page.goto(link);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await rows(page), "a b c d");
  assert.equal(page.url(), site.url);
  assert.equal(await page.evaluate(() => localStorage.length), 1);

  await page.goto("about:blank");
  await page.goto(link);
  await paste(page, `${OTHER}\nsea,0,7`);
  await page.reload();
  assert.equal(await rows(page), "sky rose plum sea");
  await openEarlier(page, "id,tea");
  await page.getByRole("button", { name: "Undo" }).waitFor();
  assert.equal(await rows(page), "a b c d");
});

test("clearing empties the device and the page, and a slip can be undone", async (t) => {
  const page = await site.open(t);
  const example = await rows(page);
  await paste(page, TABLE);
  const clear = async () => {
    await page.getByRole("button", { name: "Clear saved work" }).click();
    await page.getByText("Cleared from this device.").waitFor();
  };
  await clear();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("grid").getByText("d", { exact: true }).waitFor();
  await page.reload();
  assert.equal(await rows(page), "a b c d");
  await clear();
  assert.equal(await rows(page), example);
  await page.reload();
  assert.equal(await rows(page), example);
  assert.deepEqual(
    [await page.evaluate(() => localStorage.length), await storedSlices(page)],
    [0, 0],
  );
});

test("a misshapen kept slice costs only that slice", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await page.evaluate(async () => {
    const { id } = JSON.parse(Object.values(localStorage)[0]);
    const opening = indexedDB.open("plsa-lab");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("works", "readwrite");
    transaction.objectStore("works").put(["display", { table: 7 }], [id, "display"]);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  });
  await page.reload();
  await page.getByRole("grid", { name: "P(z|x)" }).waitFor();
  assert.equal(await rows(page), "a b c d");
});

test("where storage is blocked the page works, and says that nothing is kept", async (t) => {
  const page = await site.open(t);
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => {
        throw new DOMException("", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  });
  await page.reload();
  await paste(page, TABLE);
  await page.getByText("would not keep your work").waitFor();
});
