import "../messages/en/read.ts";
import type * as core from "#wasm/core";
import type { FileOptions, FileReading } from "#wasm/files";
import { PlsaError } from "../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import type { Coded } from "../messages/catalogue.ts";
import { Counts } from "./counts.ts";
import { applyLabels, byLikelihoodOfTable } from "./label-lists.ts";

export type { Decimal, Layout, Separator } from "#wasm/core";

/** Overrides for what is otherwise guessed. Columns of the source count from 1; 0 means none. */
export interface ReadOptions extends core.ReadOptions, FileOptions {
  /** The file's name. The content alone decides how it is read, so this only appears in errors. */
  name?: string;
}

/** How a source was read, under the names of the options that would change it. */
export interface Reading extends core.Reading, Partial<FileReading> {}

/** Counts that were read from text or a file. */
export class ReadCounts extends Counts {
  readonly reading: Reading;

  /** @internal */
  constructor(table: core.LabelledCounts, notices: Coded[], reading: Reading) {
    super(table, notices);
    this.reading = reading;
  }
}

/**
 * Reads a table in any of the forms of docs/input.md. An error in the text also has the `reading`
 * as far as it got, since a wrong guess may be its cause.
 */
export async function readCounts(
  source: string | Uint8Array | ArrayBuffer | Blob,
  options: ReadOptions & JobOptions = {},
): Promise<ReadCounts> {
  const [{ name, ...own }, job] = splitOptions(options);
  const given = Object.entries(own).filter(([, value]) => value !== undefined && value !== null);
  const args = {
    source: typeof source === "string" ? source : asBytes(source),
    options: Object.fromEntries(given),
  };
  const { counts, error, report, file } = await run("readText", args, job);
  const reading = { ...report.reading, ...file };
  if (!counts) {
    const span = typeof source === "string" ? {} : { span: undefined };
    throw new PlsaError({ ...(error as Coded), ...span, file: name, reading });
  }
  const damage = file?.damaged ? [{ code: "damaged-characters", encoding: file.encoding }] : [];
  return new ReadCounts(counts, [...damage, ...report.notices], reading);
}

/** Reads a table together with its vocabulary or row titles, in whatever order they come. */
export async function readFiles(
  files: File[],
  options: ReadOptions & JobOptions = {},
): Promise<ReadCounts> {
  const [table, ...lists] = byLikelihoodOfTable(files);
  if (!table) throw new PlsaError({ code: "bad-argument", detail: "files must not be empty" });
  const name = lists.length > 0 ? table.name : undefined;
  const counts = await readCounts(table, { ...options, name });
  const [{ encoding, transpose }, job] = splitOptions(options);
  const labelled = new Set<"rows" | "columns">();
  for (const list of lists) {
    const { text } = await decodeFile(list, { encoding, ...job }).catch((error: PlsaError) => {
      throw new PlsaError({ ...error.problem, file: list.name });
    });
    applyLabels(counts, { name: list.name, text }, labelled, Boolean(transpose));
  }
  return counts;
}

/** A file's text: unzipped, decoded, or for a workbook one sheet as tab-separated text. */
export async function decodeFile(
  source: Uint8Array | ArrayBuffer | Blob,
  options: FileOptions & JobOptions = {},
): Promise<Partial<FileReading> & { text: string }> {
  const [own, job] = splitOptions(options);
  return run("decodeFile", { source: asBytes(source), options: own }, job);
}

function asBytes(source: Uint8Array | ArrayBuffer | Blob): Uint8Array | Blob {
  if (source instanceof Blob) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  throw new PlsaError({ code: "bad-argument", detail: "source must be a string, bytes or a Blob" });
}
