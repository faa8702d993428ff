import "../messages/en/read.ts";
import "../messages/en/text.ts";
import type { DocumentFormat, DocumentOptions, DocumentReading, Documents } from "#wasm/files";
import { PlsaError } from "../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../engine/run.ts";
import type { Coded } from "../messages/catalogue.ts";
import type { TextProblem } from "../messages/en/text.ts";

export type { DocumentFormat, DocumentOptions, DocumentReading };

export interface ReadDocuments extends Documents {
  /** What was left out or damaged. `explain` words each one. */
  notices: Coded[];
}

/** As much as the longest text that is counted takes in UTF-8. */
const MAX_BYTES = 300_000_000;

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
  const { skipped, damaged, ...documents } = await run(
    "readDocuments",
    { sources, options: own },
    job,
  );
  const notices: Extract<TextProblem, { count: number }>[] = [
    { code: "files-skipped", file: skipped[0] ?? "", count: skipped.length },
    { code: "files-damaged", file: damaged[0] ?? "", count: damaged.length },
    { code: "rows-above-header", count: documents.reading.rowsSkipped },
  ];
  return { ...documents, notices: notices.filter(({ count }) => count > 0) };
}

function inOrder(files: File[]): { name: string; content: File }[] {
  if (!Array.isArray(files) || !files.every((file) => file instanceof File)) {
    throw new PlsaError({ code: "bad-argument", detail: "source must be a string or File[]" });
  }
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_BYTES) {
    throw new PlsaError({ code: "text-files-too-large", limit: MAX_BYTES });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sources = files.map((file) => ({ name: file.name, content: file }));
  return sources.sort((a, b) => compare(a.name, b.name));
}
