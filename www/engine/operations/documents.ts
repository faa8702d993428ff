import type { DocumentOptions, Documents, FileOptions, FileReading, TextSource } from "#wasm/files";
import * as files from "#wasm/files";
import type { Job } from "../protocol.ts";
import { decodeFile } from "./read.ts";

type Decoded = Partial<FileReading> & { name: string };

/** What a folder may hold beside its documents. */
const NOT_DOCUMENTS = ["not-text", "not-a-workbook"];

export async function readDocuments(
  args: {
    sources: { name: string; content: string | Blob }[];
    options: DocumentOptions & FileOptions;
  },
  job: Job<number>,
): Promise<Documents & { skipped: string[]; files: Decoded[] }> {
  const [sources, skipped, readings]: [TextSource[], string[], Decoded[]] = [[], [], []];
  const { encoding, sheet } = args.options;
  for (const [index, { name, content }] of args.sources.entries()) {
    job.report(index / args.sources.length);
    await job.pause();
    try {
      const { text, ...reading } =
        typeof content === "string"
          ? { text: content, sheet: undefined }
          : await decodeFile(
              { source: content, options: { encoding, sheet, wantsTexts: true } },
              job,
            );
      sources.push({ name, text, isSheet: reading.sheet !== undefined });
      readings.push({ ...reading, name });
    } catch (problem) {
      if (!NOT_DOCUMENTS.includes((problem as { code: string }).code)) throw problem;
      skipped.push(name);
    }
  }
  if (sources.length === 0 && skipped[0]) throw { code: "no-text-files", file: skipped[0] };
  await job.start("files", files.default);
  return { ...files.readDocuments(sources, args.options), skipped, files: readings };
}
