// The one loader of modules and data files: inline, in a script of their own, or by URL.
import places, { type Place } from "plsa:assets";
import { distrust, download } from "./download.ts";
import { PlsaError } from "./error.ts";
import type { OnDownload } from "./listeners.ts";
import { locate } from "./locate.ts";

const modules = new Map<string, Promise<WebAssembly.Module>>();
const downloads = new Map<string, { blob: Promise<Blob>; onDownload?: OnDownload }>();

/** Compiled once, and then shared by every worker. */
export function loadModule(name: string, onDownload?: OnDownload): Promise<WebAssembly.Module> {
  const known = modules.get(name);
  if (known) return known;
  const module = loadBytes(name, onDownload).then((bytes) =>
    WebAssembly.compile(bytes).catch(() => {
      // A module that is sound is refused by a Content Security Policy, or by an old browser.
      const isWasm = new TextDecoder().decode(bytes.subarray(0, 4)) === "\0asm";
      const damage = damaged(name);
      throw isWasm ? new PlsaError({ code: "wasm-unavailable" }) : damage;
    }),
  );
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
  const blob = await blobAt(asset, place, onDownload);
  if (!place.packed) return new Uint8Array(await blob.arrayBuffer());
  try {
    const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw damaged(asset);
  }
}

async function blobAt(asset: string, place: Place, onDownload?: OnDownload): Promise<Blob> {
  if ("url" in place)
    return downloadOnce(asset, { url: locate(asset, place), size: place.size }, onDownload);
  if ("base64" in place) return new Blob([fromBase64(place.base64)]);
  // An embed's script may have been copied without those that lie beside it.
  const part = await place.load().catch(({ asset: script }) => {
    throw new PlsaError({ code: "not-included", asset, script });
  });
  return new Blob([fromBase64(part.default)]);
}

/** However many workers ask, and however often typing restarts the job that waits for it. */
function downloadOnce(
  asset: string,
  place: { url: URL; size: number },
  onDownload?: OnDownload,
): Promise<Blob> {
  const report = (bytes: number): void =>
    downloads.get(asset)?.onDownload?.({ asset, fraction: bytes / place.size });
  const known = downloads.get(asset)?.blob;
  const blob = known ?? download(asset, place, report);
  downloads.set(asset, { blob, onDownload });
  if (!known) {
    report(0);
    blob.catch(() => downloads.delete(asset));
  }
  return blob;
}

/** Forgets what came, so that a retry asks again. */
function damaged(asset: string): PlsaError {
  const place = places[asset];
  downloads.delete(asset);
  if (place && "url" in place) distrust(locate(asset, place));
  return new PlsaError({ code: "download-failed", asset, reason: "damaged" });
}

/** Not `fetch("data:…")`, which a Content Security Policy blocks. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
