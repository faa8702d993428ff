// A static server on loopback, with no special headers: what any host would be.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { root } from "./shell.mjs";

/** Serves `folder` under the path `base`, on `port` or, if that is taken, on any free one.
 * @param {{ folder?: string, base?: string, port?: number }} [options]
 * @returns {Promise<{ url: string, close: () => void }>} */
export async function serve({ folder = join(root, "dist"), base = "/", port = 0 } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  const listen = (/** @type {number} */ at) => once(server.listen(at, "127.0.0.1"), "listening");
  await listen(port).catch(() => listen(0));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close: () => void server.close().closeAllConnections(),
  };
}
