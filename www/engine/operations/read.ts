import initCore, * as core from "#wasm/core";
import initFiles, * as files from "#wasm/files";
import type { Job } from "../protocol.ts";

/** The limit of the readers, checked here too so that a larger file is never loaded. */
const MAX_BYTES = 256 * 2 ** 20;

type Bytes = Uint8Array | Blob;
type Utf8 = { utf8: Uint8Array; reading?: files.FileReading };
type DecodeOptions = files.FileOptions & { wantsTexts?: boolean };

export async function readText(
  args: { source: string | Bytes; options: core.ReadOptions & files.FileOptions },
  job: Job<number>,
): Promise<core.ReadOutcome & { file?: files.FileReading }> {
  const { utf8, reading: file } = await startOn(args.source, args.options, job);
  // A sheet is written out in one known way, so there is nothing to guess.
  const known = file?.sheet === undefined ? {} : ({ separator: "tab", isSheet: true } as const);
  return { ...core.readText(utf8, { ...args.options, ...known }, job.report), file };
}

export async function kindOf(
  { source }: { source: string | Bytes },
  job: Job,
): Promise<core.DataKind | undefined> {
  const { utf8 } = await startOn(source, {}, job);
  return core.kindOf(utf8);
}

export async function splitRecords(
  { text, options = {} }: { text: string; options?: core.ReadOptions },
  job: Job,
): Promise<core.Records> {
  await job.start("core", initCore);
  return core.splitRecords(text, options);
}

export async function readNumbers(
  { cells, options }: { cells: string[]; options: core.ReadOptions },
  job: Job,
): Promise<Float64Array> {
  await job.start("core", initCore);
  return core.readNumbers(cells, options);
}

export async function decodeFile(
  { source, options }: { source: Bytes; options: DecodeOptions },
  job: Job,
): Promise<Partial<files.FileReading> & { text: string }> {
  const { utf8, reading } = await toUtf8(source, options, job);
  return { text: new TextDecoder().decode(utf8), ...reading };
}

/** The source as UTF-8, once the core is ready for it. */
async function startOn(
  source: string | Bytes,
  options: files.FileOptions,
  job: Job<never>,
): Promise<Utf8> {
  const [decoded] = await Promise.all([
    typeof source === "string"
      ? { utf8: new TextEncoder().encode(source) }
      : toUtf8(source, options, job),
    job.start("core", initCore),
  ]);
  return decoded;
}

async function toUtf8(source: Bytes, options: DecodeOptions, job: Job<never>): Promise<Utf8> {
  if ((source instanceof Blob ? source.size : source.length) > MAX_BYTES) {
    throw { code: "file-too-large", limit: MAX_BYTES };
  }
  const bytes = source instanceof Blob ? await bytesOf(source) : source;
  try {
    await job.start("files", initFiles);
  } catch (problem) {
    // The embed has no decoders, so there a file must be UTF-8 already.
    if ((problem as { code?: string }).code !== "not-included") throw problem;
    return { utf8: bytes };
  }
  const { utf8, reading } = files.decodeFile(bytes, options, options.wantsTexts ?? false);
  return { utf8: utf8 ?? bytes, reading };
}

/** A file that was moved or saved again since it was picked can no longer be read. */
function bytesOf(blob: Blob): Promise<Uint8Array> {
  return blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => Promise.reject({ code: "file-unreadable" }),
  );
}
