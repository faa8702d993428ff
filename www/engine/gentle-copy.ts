// Posting 100 MB to a worker copies it in one long task. Copying it in pieces first, and then
// handing over the copy, keeps the page responsive.
import { nextTask, typedArrays } from "./protocol.ts";

const PIECE_BYTES = 8 * 2 ** 20;

export async function copyGently(
  value: unknown,
): Promise<{ copy: unknown; transfer: ArrayBuffer[] }> {
  const copies = new Map<unknown, ArrayBufferView>();
  for (const array of typedArrays(value)) {
    if (array.byteLength > PIECE_BYTES) copies.set(array, await copyArray(array));
  }
  const replace = (part: unknown): unknown => {
    if (copies.has(part)) return copies.get(part);
    if (!typedArrays(part).some((array) => copies.has(array))) return part;
    if (Array.isArray(part)) return part.map(replace);
    return Object.fromEntries(
      Object.entries(part as object).map(([key, item]) => [key, replace(item)]),
    );
  };
  const transfer = [...copies.values()].map(({ buffer }) => buffer as ArrayBuffer);
  return { copy: replace(value), transfer };
}

async function copyArray(array: ArrayBufferView): Promise<ArrayBufferView> {
  const from = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  const to = new Uint8Array(from.length);
  for (let start = 0; start < from.length; start += PIECE_BYTES) {
    to.set(from.subarray(start, start + PIECE_BYTES), start);
    await nextTask();
  }
  return new (array.constructor as new (buffer: ArrayBuffer) => ArrayBufferView)(to.buffer);
}
