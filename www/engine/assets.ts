// The one loader: finds a module or a data file inline, by URL, or on disk in Node.
import places from "plsa:assets";
import { PlsaError } from "./error.ts";

export type OnDownload = (download: { asset: string; fraction: number }) => void;

const modules = new Map<string, Promise<WebAssembly.Module>>();

/** Compiled once, and then shared by every worker. */
export function loadModule(name: string, onDownload?: OnDownload): Promise<WebAssembly.Module> {
  const known = modules.get(name);
  if (known) return known;
  const module = loadBytes(name, onDownload).then(compile);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

export async function loadBytes(
  asset: string,
  onDownload?: OnDownload,
): Promise<Uint8Array<ArrayBuffer>> {
  const place = places[asset];
  if (!place) throw new PlsaError({ code: "not-included", asset });
  try {
    const blob =
      "base64" in place
        ? new Blob([fromBase64(place.base64)])
        : await download(asset, place, onDownload);
    let stream = blob.stream();
    if (place.packed) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new PlsaError({ code: "download-failed", asset });
  }
}

const downloads = new Map<string, { blob: Promise<Blob>; onDownload?: OnDownload }>();

/** Once, however many workers ask, and however often typing restarts the job that waits for it. */
function download(
  asset: string,
  { url, size }: { url: URL; size: number },
  onDownload?: OnDownload,
): Promise<Blob> {
  const report = (bytes: number): void =>
    downloads.get(asset)?.onDownload?.({ asset, fraction: bytes / size });
  const blob =
    downloads.get(asset)?.blob ??
    open(url).then((stream) => new Response(stream.pipeThrough(counter(report))).blob());
  const isNew = !downloads.has(asset);
  downloads.set(asset, { blob, onDownload });
  if (isNew) report(0);
  blob.catch(() => downloads.delete(asset));
  return blob;
}

/** Not `fetch("data:…")`, which a Content Security Policy blocks. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function compile(bytes: Uint8Array<ArrayBuffer>): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new PlsaError({ code: "wasm-unavailable" });
  }
}

async function open(url: URL): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  if (url.protocol === "file:") {
    // In a variable, so that bundlers for the browser leave it alone.
    const fs = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ fs);
    return new Blob([await readFile(url)]).stream();
  }
  const response = await fetch(url);
  if (!response.ok || !response.body) throw response;
  return response.body;
}

function counter<Chunk extends Uint8Array>(report: (bytes: number) => void) {
  let bytes = 0;
  return new TransformStream<Chunk, Chunk>({
    transform(chunk, controller) {
      bytes += chunk.length;
      report(bytes);
      controller.enqueue(chunk);
    },
  });
}
