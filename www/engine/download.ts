// Fetches a file of known size, and says why if it does not come whole.
import { PlsaError } from "./error.ts";
import { node } from "./node.ts";
import { type DownloadFailure, STALL_MS } from "./protocol.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Addresses whose last answer was bad. A cache may have kept it. */
const failed = new Set<string>();

export async function download(
  asset: string,
  { url, size }: { url: URL; size: number },
  onBytes: (bytes: number) => void,
): Promise<Blob> {
  const failure = (reason: DownloadFailure, status?: number): PlsaError => {
    failed.add(url.href);
    return new PlsaError({ code: "download-failed", asset, reason, status });
  };
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const pieces: Bytes[] = [];
  let [response, bytes]: [Response | undefined, number] = [undefined, 0];
  try {
    response = await open(url, stall.signal);
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      pieces.push(read.value);
      bytes += read.value.length;
      onBytes(bytes);
    }
  } catch {
    throw failure(stall.signal.aborted ? "stalled" : response ? "damaged" : "unreachable");
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw failure("refused", response.status);
  const isPage = pieces[0]?.[0] === "<".charCodeAt(0) || /html/.test(typeOf(response));
  if (bytes !== size) throw failure(isPage ? "web-page" : "damaged");
  return new Blob(pieces);
}

/** For a file that came at its right size, and still could not be used. */
export function distrust(url: URL): void {
  failed.add(url.href);
}

function typeOf(response: Response): string {
  return response.headers.get("content-type") ?? "";
}

async function open(url: URL, signal: AbortSignal): Promise<Response> {
  if (MAY_RUN_IN_NODE && url.protocol === "file:") {
    // In a variable, so that bundlers for the browser leave it alone.
    const fs = "node:fs/promises";
    const { readFile } =
      node?.fs.promises ?? (await import(/* @vite-ignore */ /* webpackIgnore: true */ fs));
    return new Response(await readFile(url));
  }
  return fetch(url, { signal, cache: failed.has(url.href) ? "reload" : "default" });
}
