import type { DocumentOptions, Documents, TextSource } from "#wasm/files";
import * as files from "#wasm/files";
import type { Job } from "../protocol.ts";
import { decodeFile } from "./read.ts";

/** What a folder may hold beside its documents. */
const NOT_DOCUMENTS = ["not-text", "not-a-workbook"];

export async function readDocuments(
  args: { sources: { name: string; content: string | Blob }[]; options: DocumentOptions },
  job: Job<number>,
): Promise<Documents & { skipped: string[]; damaged: string[] }> {
  const [sources, skipped, damaged]: [TextSource[], string[], string[]] = [[], [], []];
  for (const [index, { name, content }] of args.sources.entries()) {
    job.report(index / args.sources.length);
    await job.pause();
    try {
      const decoded =
        typeof content === "string"
          ? { text: content, damaged: false }
          : await decodeFile({ source: content, options: {} }, job);
      sources.push({ name, text: decoded.text });
      if (decoded.damaged) damaged.push(name);
    } catch (problem) {
      if (!NOT_DOCUMENTS.includes((problem as { code: string }).code)) throw problem;
      skipped.push(name);
    }
  }
  if (sources.length === 0 && skipped[0]) throw { code: "no-text-files", file: skipped[0] };
  await job.start("files", files.default);
  return { ...files.readDocuments(sources, args.options), skipped, damaged };
}
