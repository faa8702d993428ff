// What goes into a project file.

import { isWorthRetrying } from "../engine/error.ts";
import type { FileJob } from "../files/text-file.ts";
import { decodeFile, ReadCounts } from "../library/read-counts.ts";
import { writeProject } from "../saved/project.ts";
import type { Lab } from "../state/lab.ts";
import { sameItems } from "../state/same-items.ts";
import type { Work } from "../state/work.ts";
import { documentsOf } from "../text/input.ts";
import { usedWork, withoutLeftovers } from "./used.ts";

/** With `whole`, the source stays as it came, but for a workbook's other sheets. */
export async function projectFile(lab: Lab, whole: boolean, job: FileJob): Promise<Blob> {
  const { data } = lab;
  const model = lab.current ? lab.result?.model : undefined;
  if (whole || !data || lab.work.source.example) {
    return writeProject({ work: await withOneSheet(withoutLeftovers(lab), lab, job), model }, job);
  }
  const { work, counts } = await usedWork(lab, data, { rows: "text", hasGroups: true }, job);
  const { rowLabels, columnLabels } = counts;
  return writeProject({ work, model: model && { ...model, rowLabels, columnLabels } }, job);
}

/** Each workbook gives way to the text of the sheet that was read. */
async function withOneSheet(work: Work, { data }: Lab, job: FileJob): Promise<Work> {
  const counts = data?.counts instanceof ReadCounts ? data.counts : undefined;
  const inUse = (counts?.reading ?? documentsOf(work)?.reading)?.sheet ?? work.readOptions.sheet;
  const files: File[] = [];
  for (const file of work.source.files) {
    // Another workbook may have no sheet of that name, and a folder may hold what is no text.
    const decoded = await decodeFile(file, { ...job, sheet: inUse })
      .catch(() => decodeFile(file, job))
      .catch((error) => (isWorthRetrying(error) ? Promise.reject(error) : undefined));
    job.signal?.throwIfAborted();
    const name = file.name.replace(/\.\w+$/, ".tsv");
    files.push(decoded?.sheet === undefined ? file : new File([decoded.text], name));
  }
  if (sameItems(files, work.source.files)) return work;
  return {
    ...work,
    source: { text: "", files },
    readOptions: { ...work.readOptions, sheet: undefined, separator: "tab", isSheet: true },
    documentOptions: { ...work.documentOptions, sheet: undefined },
  };
}
