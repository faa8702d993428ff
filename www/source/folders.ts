// The files in dropped or picked folders, each named by its path.

const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX\/)/.test(path);

/** A file's own path does not survive being saved or sent to a worker. Its name does. */
function named(file: File, path: string): File {
  return path === file.name ? file : new File([file], path);
}

export function pickedFiles(files: File[]): File[] {
  const all = files.map((file) => named(file, file.webkitRelativePath || file.name));
  return all.filter(({ name }) => !isHidden(name));
}

/** Must be called during the drop event, after which the browser empties the transfer. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files];
  return filesIn(entries);
}

async function filesIn(entries: FileSystemEntry[]): Promise<File[]> {
  const visit = async (entry: FileSystemEntry): Promise<File[]> => {
    if (entry.isDirectory) return filesIn(await entriesOf(entry as FileSystemDirectoryEntry));
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [named(file, entry.fullPath.slice(1))];
  };
  const visible = entries.filter(({ fullPath }) => !isHidden(fullPath));
  return (await Promise.all(visible.map(visit))).flat();
}

/** Chromium gives at most a hundred entries at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
