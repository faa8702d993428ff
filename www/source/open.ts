// How a user's own data come in: typed, pasted, picked or dropped.
import "../messages/en/read.ts";
import { PlsaError } from "../engine/error.ts";
import type { JobOptions } from "../engine/run.ts";
import { isLabelList } from "../library/label-lists.ts";
import { messages } from "../messages/catalogue.ts";
import { controls } from "../messages/en/core.ts";
import type { Lab, Opened } from "../state/lab.ts";
import { act } from "../state/task.ts";
import { newWork, type Source, type Work } from "../state/work.ts";
import { droppedFiles } from "./folders.ts";

type ProjectReader = (file: File, job: JobOptions) => Promise<Opened>;

/** The most that any reader takes, in all. More is refused before it is copied. */
const MOST_BYTES = 300_000_000;

let readProject: ProjectReader | undefined;

/** Only the site opens project files. */
export function setProjectReader(reader: ProjectReader): void {
  readProject = reader;
}

/** Another work, with defaults of its own. It keeps only the K and the tab that are on show. */
export function workFrom(lab: Lab, source: Partial<Source>, input = lab.work.input): Work {
  const { presets, work } = lab;
  const settings = { ...presets.settings, k: work.settings.k };
  return newWork({ ...presets, source, input, settings, tab: work.tab, lesson: work.lesson });
}

export function beginWith(lab: Lab, source: Partial<Source>): void {
  lab.begin({ work: workFrom(lab, source) });
}

export function openDropped(lab: Lab, transfer: DataTransfer): void {
  const files = droppedFiles(transfer);
  act(lab, messages(controls, lab.language).reading, async () =>
    openFiles(lab, await files.catch(unreadable)),
  );
}

/** A vocabulary that comes after its table joins it. Any other file begins another work. */
export function openFiles(lab: Lab, files: File[]): void {
  const { input, source } = lab.work;
  const [first] = files;
  if (!first) return;
  if (input === "counts" && source.files.length > 0 && files.every(isLabelList)) {
    addFiles(lab, files);
    return;
  }
  const project = files.find(({ name }) => /\.plsa$/i.test(name));
  lab.open(messages(controls, lab.language).opening((project ?? first).name), async (job) => {
    if (project && readProject) return readProject(project, job);
    return { work: workFrom(lab, { files: await copies(files, job) }) };
  });
}

export function addFiles(lab: Lab, files: File[]): void {
  const { workId } = lab;
  act(lab, messages(controls, lab.language).reading, async (job) => {
    const added = await copies(files, job);
    const others = lab.work.source.files.filter(
      ({ name }) => !added.some((file) => file.name === name),
    );
    if (lab.workId === workId) lab.update({ source: { text: "", files: [...others, ...added] } });
  });
}

/** A picked file is only a pointer to the disk, and cannot be read once it changes there. */
async function copies(files: File[], { signal, onProgress }: JobOptions): Promise<File[]> {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES) {
    throw new PlsaError({ code: "files-too-large", limit: MOST_BYTES });
  }
  const copied: File[] = [];
  for (const file of files) {
    signal?.throwIfAborted();
    onProgress?.(copied.length / files.length);
    copied.push(new File([await new Response(file.stream()).blob().catch(unreadable)], file.name));
  }
  return copied;
}

function unreadable(): never {
  throw new PlsaError({ code: "file-unreadable" });
}
