import "../messages/en/read.ts";
import type * as core from "#wasm/core";
import type { FileOptions, FileReading } from "#wasm/files";
import { checkArgument, PlsaError } from "../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import type { Coded } from "../messages/catalogue.ts";
import { Counts } from "./counts.ts";

export type { Decimal, Layout, OtherColumn, Reason, Separator } from "#wasm/core";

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
  /** The columns of the source that are not counted, such as groups and dates, with a value a row. */
  readonly otherColumns: core.OtherColumn[];

  /** @internal */
  constructor(
    table: core.LabelledCounts,
    notices: Coded[],
    reading: Reading,
    otherColumns: core.OtherColumn[],
  ) {
    super(table, notices);
    this.reading = reading;
    this.otherColumns = otherColumns;
  }

  /** Whether the source has no labels for this side, so that they are `row 1`, `row 2` and so on. */
  hasMadeUpLabels(side: "rows" | "columns"): boolean {
    const labels = side === "rows" ? this.rowLabels : this.columnLabels;
    return labels.every((label, at) => label === `${side.slice(0, -1)} ${at + 1}`);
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
  const args = {
    source: typeof source === "string" ? source : asBytes(source),
    options: givenOptions(own),
  };
  const { counts, error, report, file } = await run("readText", args, job);
  const reading = { ...report.reading, ...file };
  const ofFile = fileNotices(file ?? {});
  if (!counts) {
    const span = typeof source === "string" ? {} : { span: undefined };
    const isBlank = ["all-zero", "no-counts"].includes((error as Coded).code);
    const cause = isBlank && ofFile.find(({ code }) => code === "formulas-without-values");
    throw new PlsaError({
      ...((cause || error) as PlsaError["problem"]),
      ...span,
      file: name,
      reading,
    });
  }
  return new ReadCounts(counts, [...ofFile, ...report.notices], reading, report.otherColumns);
}

/** @internal An option that is undefined or null is one that was left out. */
export function givenOptions<Options extends object>(options: Options): Options {
  const given = Object.entries(options).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  return Object.fromEntries(given) as Options;
}

/** @internal What a user should know of how a file became text. */
export function fileNotices(file: Partial<FileReading>): Coded[] {
  const { encoding = "UTF-8", damaged, hidden: hiddenCount, uncalculated } = file;
  return [
    encoding !== "UTF-8" && { code: "read-as-encoding", encoding },
    damaged && { code: "damaged-characters", encoding },
    hiddenCount && { code: "hidden-cells-read", count: hiddenCount },
    uncalculated && { code: "formulas-without-values", count: uncalculated },
  ].filter((notice) => typeof notice === "object");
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

/** @internal */
export function checkFiles(files: File[]): void {
  const areFiles = Array.isArray(files) && files.every((file) => file instanceof File);
  checkArgument(areFiles, "files must be an array of File objects, also for one file");
}
