// The built site in real Chromium, served from a sub-path.
import assert from "node:assert/strict";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/browser.mjs";
import { serve } from "../../scripts/serve.mjs";

/** Call once in a test file. `open(t)` gives a fresh page that fails the test on any uncaught
 * error, and on any request to another origin. */
export function useSite() {
  const site = { open };
  let server;
  before(async () => {
    server = await serve({ base: "/some/sub-path/" });
    site.url = server.url;
    site.browser = await launchChromium();
  });
  after(async () => {
    await site.browser.close();
    server.close();
  });

  async function open(t, path = "", options = {}) {
    const context = await site.browser.newContext({
      viewport: { width: 1280, height: 720 },
      locale: "en-US",
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.TEST_TIMEOUT_MS ?? 30_000));
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(`requested ${url}`);
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(site.url + path);
    return page;
  }
  return site;
}
