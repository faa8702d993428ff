// Hands a file to the user.
import { messages } from "../messages/catalogue.ts";
import { controls } from "../messages/en/core.ts";
import { act, type TaskHost } from "../state/task.ts";
import { csvFile } from "./csv.ts";
import type { NamedTable } from "./table.ts";
import type { FileJob } from "./text-file.ts";

export type MakeFile = (job: FileJob) => Blob | Promise<Blob>;

/** Makes a file and hands it over. The host shows the progress, or what went wrong. */
export function save(host: TaskHost, name: string, make: MakeFile): void {
  act(host, messages(controls, host.lab.language).writing(name), async (job, onProgress) => {
    const file = await make({ ...job, onProgress });
    job.signal?.throwIfAborted();
    download(name, file);
  });
}

export function saveCsv(host: TaskHost, { name, rows }: NamedTable): void {
  save(host, `${name}.csv`, async (job) => csvFile(await rows(job), job));
}

function download(name: string, content: Blob): void {
  // Without a type, some browsers add an extension of their own.
  const file = new Blob([content], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
