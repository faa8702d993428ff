// Whatever fails to arrive is named, with its cause, and a retry asks for it again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite } from "../support/browser.mjs";
import { fitted, TABLE } from "../support/host.mjs";
import { countsBox, heatmap } from "../support/page.mjs";
import { paste } from "../support/sharing.mjs";
import { button } from "../support/text.mjs";

const site = useSite();
const bytesOf = (route) => readFileSync(`dist/assets/${/[^/]+$/.exec(route.request().url())[0]}`);
const FAILURES = {
  missing: (route) => route.fulfill({ status: 404 }),
  page: (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>Sign in" }),
  cut: (route) => route.fulfill({ body: bytesOf(route).subarray(0, 5000) }),
  stall: () => {},
};

/** Opens the site with one kind of file failing, until `mend` is called. */
async function openFailing(t, file, failure, path = "") {
  const page = await site.open(t, "licenses.txt");
  let isBroken = true;
  await page.route(file, (route) => (isBroken ? FAILURES[failure](route) : route.continue()));
  if (failure === "stall") await page.clock.install();
  await page.goto(site.url + path, { waitUntil: "domcontentloaded" });
  async function mend(message) {
    const alert = page.getByRole("alert").filter({ hasText: message }).first();
    while (failure === "stall" && (await alert.count()) === 0) await page.clock.fastForward(8000);
    await alert.waitFor();
    isBroken = false;
    await alert.getByRole("button", { name: "Try again" }).click();
  }
  return { page, mend };
}

const PARTS = {
  text: ["Text", (page) => page.getByRole("textbox", { name: "Text", exact: true })],
  examples: ["Examples", (page) => page.getByRole("list", { name: "Examples" })],
  "topics-explore": ["Explore", (page) => page.getByRole("textbox", { name: "New row" })],
  step: ["Step through", (page) => button(page, "E-step")],
  share: ["Share", (page) => page.getByRole("dialog")],
};

for (const [part, [name, content]] of Object.entries(PARTS)) {
  for (const [failure, cause] of [
    ["missing", "it is missing"],
    ["stall", "the download stalled"],
  ]) {
    test(`the part "${part}", ${failure}, is named and can be asked for again`, async (t) => {
      const { page, mend } = await openFailing(t, new RegExp(`/${part}-\\w+\\.js`), failure);
      await heatmap(page).waitFor();
      await button(page, name).first().click();
      await mend(new RegExp(`download ${part}-\\w+.js: ${cause}`));
      await content(page).waitFor();
    });
  }
}

test("saved work opens with no script but the first", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await page.route(/assets\/(?!site-).*\.js/, FAILURES.missing);
  await page.reload();
  assert.equal(await countsBox(page).inputValue(), TABLE);
});

const CAUSES = {
  missing: "the server answered 404",
  page: "a web page came",
  cut: "it came cut off",
  stall: "the download stalled",
};

for (const [failure, cause] of Object.entries(CAUSES)) {
  test(`a module that is ${failure} is not remembered, and the browser is not blamed`, async (t) => {
    const { page, mend } = await openFailing(t, /core-\w+\.wasm/, failure);
    await mend(`core.wasm: ${cause}`);
    assert.equal((await fitted(page)).k, 2);
  });
}

for (const failure of ["page", "cut"]) {
  test(`a dictionary that is ${failure} is not remembered`, async (t) => {
    const { page, mend } = await openFailing(t, /chinese-dict/, failure, "#example=chinese-news");
    await mend(CAUSES[failure]);
    assert.equal((await fitted(page)).k, 5);
  });
}
