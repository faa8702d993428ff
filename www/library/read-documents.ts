import "../messages/en/read.ts";
import "../messages/en/text.ts";
import type * as files from "#wasm/files";
import { PlsaError } from "../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import type { Coded } from "../messages/catalogue.ts";
import { checkFiles, fileNotices, givenOptions } from "./read-counts.ts";

export type { DocumentFormat } from "#wasm/files";

export interface DocumentOptions extends files.DocumentOptions, files.FileOptions {}

/** How the largest source was read, under the names of the options that would change it. */
export interface DocumentReading extends files.DocumentReading, Partial<files.FileReading> {}

export interface ReadDocuments extends files.Documents {
  reading: DocumentReading;
  /** What was left out or damaged. `explain` words each one. */
  notices: Coded[];
}

/** As much as the longest text that is counted takes in UTF-8. */
const MAX_BYTES = 300_000_000;
/** Answers such as "Nothing" are alike by chance. */
const SHORT_TEXT = 30;

/**
 * Finds the documents in text or in files, in any of the forms of docs/text.md, for `countWords`.
 * Files are read in the order of their names, in which a folder is the part before a slash.
 */
export async function readDocuments(
  source: string | File[],
  options: DocumentOptions & JobOptions = {},
): Promise<ReadDocuments> {
  const [own, job] = splitOptions(options);
  const sources = typeof source === "string" ? [{ name: "", content: source }] : inOrder(source);
  const { skipped, files, ...documents } = await run(
    "readDocuments",
    { sources, options: givenOptions(own) },
    job,
  );
  const { texts } = documents;
  const damaged = files.filter((file) => file.damaged);
  const filled = texts.filter((text) => text.length > SHORT_TEXT);
  const copies = filled.length - new Set(filled).size;
  const notices = [
    { code: "files-skipped", file: skipped[0] ?? "", count: skipped.length },
    { code: "files-damaged", file: damaged[0]?.name ?? "", count: damaged.length },
    { code: "rows-above-header", count: documents.reading.rowsSkipped },
    { code: "duplicate-documents", count: copies * 4 > texts.length ? copies : 0 },
  ].filter(({ count }) => count > 0);
  // Of many files, the one to know about is the first that is not UTF-8.
  const { name, ...file } = files.find(({ encoding }) => encoding !== "UTF-8") ?? files[0] ?? {};
  return {
    ...documents,
    reading: { ...documents.reading, ...file },
    notices: [...fileNotices({ ...file, damaged: false }), ...notices],
  };
}

function inOrder(files: File[]): { name: string; content: File }[] {
  checkFiles(files);
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_BYTES) {
    throw new PlsaError({ code: "text-files-too-large", limit: MAX_BYTES });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sources = files.map((file) => ({ name: file.name, content: file }));
  return sources.sort((a, b) => compare(a.name, b.name));
}
