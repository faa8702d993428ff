// Runs the chunks that scripts/chunks.mjs cuts a page's code into, and fetches each part that the
// code asks for with `import()`. A part is one classic script: unlike a module, that loads from any
// origin and from file://, and can be asked for again after a failure.
import { type DownloadFailure, type EngineProblem, STALL_MS } from "./protocol.ts";

/** A CommonJS module. */
type Chunk = (
  module: { exports: unknown },
  require: (id: string) => unknown,
  importPart: (id: string) => Promise<unknown>,
  scriptUrl: string,
) => void;

/** A part's script leaves its chunks on its own element. */
type PartScript = HTMLScriptElement & { chunks?: Record<string, Chunk> };

/** `files` has the script of each part that `chunks` lacks, by its first chunk. */
export function start(
  entry: string,
  chunks: Record<string, Chunk>,
  files: Record<string, string>,
): void {
  const own = document.currentScript as HTMLScriptElement | null;
  const scriptUrl = own?.src || document.baseURI;
  const modules = new Map<string, { exports: unknown }>();
  const loading = new Map<string, Promise<void>>();
  const failed = new Set<string>();

  function require(id: string): unknown {
    if (!modules.has(id)) {
      const module = { exports: {} };
      modules.set(id, module);
      chunks[id]?.(module, require, importPart, scriptUrl);
    }
    return modules.get(id)?.exports;
  }

  async function importPart(id: string): Promise<unknown> {
    if (!chunks[id] && !loading.has(id)) loading.set(id, fetchPart(id));
    await loading.get(id);
    return require(id);
  }

  function fetchPart(id: string): Promise<void> {
    const file = files[id] as string;
    const script: PartScript = document.createElement("script");
    // Neither a cache nor a request that hangs may answer a retry.
    script.src = new URL(failed.has(id) ? `${file}?retry=${Date.now()}` : file, scriptUrl).href;
    script.nonce = own?.nonce ?? "";
    return new Promise((resolve, reject) => {
      const fail = (reason: DownloadFailure): void => {
        clearTimeout(timer);
        failed.add(id);
        loading.delete(id);
        reject({ code: "download-failed", asset: file, reason } satisfies EngineProblem);
      };
      const timer = setTimeout(() => fail("stalled"), STALL_MS);
      script.onerror = () => fail("missing");
      script.onload = () => {
        if (!script.chunks?.[id]) return fail("damaged");
        clearTimeout(timer);
        Object.assign(chunks, script.chunks);
        resolve();
      };
      document.head.append(script);
      script.remove();
    });
  }

  require(entry);
}
