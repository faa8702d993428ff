// Hands a file to the user.
import { csvFile } from "./csv.ts";
import type { NamedTable } from "./table.ts";

export function download(name: string, content: Blob | string): void {
  // Without a type, some browsers add an extension of their own.
  const file = new Blob([content], { type: "application/octet-stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** For a table that is never long enough to need progress. */
export async function downloadCsv({ name, rows }: NamedTable): Promise<void> {
  download(`${name}.csv`, await csvFile(await rows(), {}));
}
