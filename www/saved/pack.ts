// Plain data, with files and typed arrays anywhere in it, as gzipped bytes: a line of JSON, and
// then the bytes of each file and array in the order in which the JSON mentions them.
import "../messages/en/site.ts";
import { PlsaError } from "../engine/error.ts";
import type { FileJob } from "../files/text-file.ts";

const ARRAYS = { f64: Float64Array, u32: Uint32Array };
const NEWLINE = 10;
const PIECE_BYTES = 2 ** 18;

type Marker =
  | { $: "file"; name: string; size: number }
  | { $: keyof typeof ARRAYS; size: number }
  | { $: "number"; text: string };

/** Refuses what `unpack` would refuse under the same limit. */
export async function pack(value: unknown, limit: number, job: FileJob = {}): Promise<Blob> {
  const attachments: BlobPart[] = [];
  const mark = (_: string, part: unknown): Marker | unknown => {
    if (typeof part === "number" && !Number.isFinite(part)) return { $: "number", text: `${part}` };
    if (part instanceof File) {
      attachments.push(part);
      return { $: "file", name: part.name, size: part.size };
    }
    if (!(part instanceof Float64Array || part instanceof Uint32Array)) return part;
    attachments.push(part as Float64Array<ArrayBuffer>);
    return { $: part instanceof Float64Array ? "f64" : "u32", size: part.byteLength };
  };
  const line = `${JSON.stringify(value, mark)}\n`;
  const plain = new Blob([line, ...attachments]);
  if (plain.size > limit) throw new PlsaError({ code: "too-large-unpacked", limit });
  const zipped = inPieces(plain, job).pipeThrough(new CompressionStream("gzip"));
  return new Response(zipped).blob();
}

/** A blob's own stream comes in pieces that take a long task each. */
function inPieces(blob: Blob, { signal, onProgress }: FileJob): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    async pull(controller) {
      signal?.throwIfAborted();
      if (at >= blob.size) return controller.close();
      onProgress?.(at / blob.size);
      controller.enqueue(await blob.slice(at, at + PIECE_BYTES).arrayBuffer());
      at += PIECE_BYTES;
    },
  });
}

/** Throws a PlsaError as soon as `limit` bytes are passed, and any other error for damage. */
export async function unpack(packed: Blob, limit: number, job: FileJob = {}): Promise<unknown> {
  const reader = inPieces(packed, job).pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Blob[] = [];
  let [size, at] = [0, 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lineEnd = at ? -1 : read.value.indexOf(NEWLINE);
    if (lineEnd >= 0) at = size + lineEnd + 1;
    size += read.value.length;
    if (size > limit) {
      reader.cancel();
      throw new PlsaError({ code: "too-large-unpacked", limit });
    }
    chunks.push(new Blob([read.value]));
  }

  const plain = new Blob(chunks);
  const toFill: [to: ArrayBuffer, from: Blob][] = [];
  const restore = (_: string, marker: Marker): unknown => {
    if (!marker?.$) return marker;
    if (marker.$ === "number") return Number(marker.text);
    if (!(marker.size >= 0 && at + marker.size <= size)) throw new RangeError();
    const part = plain.slice(at, at + marker.size);
    at += marker.size;
    if (marker.$ === "file") return new File([part], marker.name);
    const buffer = new ArrayBuffer(part.size);
    toFill.push([buffer, part]);
    return new ARRAYS[marker.$](buffer);
  };
  const value = JSON.parse(await plain.slice(0, at).text(), restore);
  for (const [to, from] of toFill) new Uint8Array(to).set(new Uint8Array(await from.arrayBuffer()));
  return value;
}

/** Our own errors say more than `code` does; any other means damage. */
export function asDamage(code: "link-damaged" | "project-damaged"): (error: unknown) => never {
  return (error) => {
    throw error instanceof PlsaError ? error : new PlsaError({ code });
  };
}
