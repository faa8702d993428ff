// Someone else's page, on another origin, that embeds the built script.
import { once } from "node:events";
import { createServer } from "node:http";

export const TABLE = "id,tea,cake,bolt,nut\na,6,2,0,0\nb,3,1,0,0\nc,0,0,4,4\nd,3,1,2,2";

/** Serves `files` by path and opens "/". `policy` is the page's Content Security Policy. */
export async function openHost(t, site, files, { policy, init, ...options } = {}) {
  const server = createServer((request, response) => {
    const body = files[request.url];
    const type = request.url === "/" ? "text/html; charset=utf-8" : "text/plain";
    const headers = { "content-type": type, ...(policy && { "content-security-policy": policy }) };
    response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const context = await site.browser.newContext({
    viewport: { width: 1000, height: 720 },
    locale: "en-US",
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.TEST_TIMEOUT_MS ?? 30_000));
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  t.after(async () => {
    await context.close();
    server.close().closeAllConnections();
    if (errors.length > 0) throw errors[0];
  });
  const page = await context.newPage();
  if (init) await page.addInitScript(init);
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

/** Waits until the element's fit is that of its present state, and gives the main numbers. */
export async function fitted(page, selector = "plsa-lab") {
  const element = page.locator(selector).first();
  const handle = await element.elementHandle();
  const frame = await handle.ownerFrame();
  await frame.waitForFunction(
    ({ lab }) => lab?.current && !lab.activity && ![...lab.tasks].some(({ running }) => running),
    handle,
  );
  return element.evaluate(({ model }) => ({
    k: model.k,
    seed: model.seed,
    method: model.method,
    iterations: model.iterations,
    logLikelihood: model.logLikelihood,
    rowLabels: model.rowLabels,
    columnLabels: model.columnLabels,
    pzGivenX: model.pzGivenX.toArray(),
  }));
}
