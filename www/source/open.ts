// How a user's own data come in: typed, pasted, picked or dropped.
import "../messages/en/read.ts";
import { PlsaError } from "../engine/error.ts";
import type { JobOptions } from "../engine/run.ts";
import { ReadCounts } from "../library/read-counts.ts";
import { isLabelList, labelsTable } from "../library/read-files.ts";
import { messages } from "../messages/catalogue.ts";
import { controls } from "../messages/en/core.ts";
import { type Lab, newId, type Opened } from "../state/lab.ts";
import { act } from "../state/task.ts";
import { isBlank, newWork, type Source, type Work } from "../state/work.ts";
import { inputFor, markRedirected } from "./door.ts";
import { droppedFiles } from "./folders.ts";

type ProjectReader = (file: File, job: JobOptions) => Promise<Opened>;

/** The most that any reader takes, in all. More is refused before it is copied. */
const MOST_BYTES = 300_000_000;

/** More files than this, or larger ones, are data of their own and no lists of labels. */
const MOST_LISTS = 3;
const LARGEST_LIST = 30_000_000;

let readProject: ProjectReader | undefined;

/** Only the site opens project files. */
export function setProjectReader(reader: ProjectReader): void {
  readProject = reader;
}

/** Another work, with defaults of its own. It keeps only the tab that is on show, and the K where
 * the source is typed: on the site, files start at the K that suits them. */
export function workFrom(lab: Lab, source: Partial<Source>, input = lab.work.input): Work {
  const { presets, work } = lab;
  const settings = { ...presets.settings, k: work.settings.k };
  const kChoice = lab.fillsPage && source.files?.length ? "wanted" : "own";
  return newWork({
    ...presets,
    source,
    input,
    settings,
    kChoice,
    tab: work.tab,
    lesson: work.lesson,
  });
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

/** Labels that come after their table join it. Any other file begins another work. */
export function openFiles(lab: Lab, files: File[]): void {
  const [first] = files;
  if (!first) return;
  const t = messages(controls, lab.language);
  const project = files.find(({ name }) => /\.plsa$/i.test(name));
  const begin = (): void =>
    void lab.open(t.opening((project ?? first).name), async (job) => {
      if (project && readProject) return readProject(project, job);
      const source = { text: "", files: await copies(files, job) };
      const [input, id] = [await inputFor(lab, source, job), newId()];
      if (input !== lab.work.input) markRedirected(id);
      return { id, work: workFrom(lab, source, input) };
    });
  const { work, data, workId } = lab;
  const hasTable = work.input === "counts" && !work.source.example && !isBlank(work.source);
  const counts = data?.counts;
  const couldBeLists = files.length <= MOST_LISTS && files.every(({ size }) => size < LARGEST_LIST);
  if (project || !hasTable || !couldBeLists) begin();
  else if (!(counts instanceof ReadCounts))
    (files.every(isLabelList) ? addFiles : begin)(lab, files);
  else {
    act(lab, t.opening(first.name), async (job) => {
      const fits = await Promise.all(files.map((file) => labelsTable(file, counts, job)));
      if (lab.workId === workId) (fits.every(Boolean) ? addFiles : begin)(lab, files);
    });
  }
}

export function addFiles(lab: Lab, files: File[]): void {
  const { workId } = lab;
  act(lab, messages(controls, lab.language).reading, async (job) => {
    const added = await copies(files, job);
    const { text, files: old } = lab.work.source;
    const present = text ? [new File([text], messages(controls, lab.language).pasted)] : old;
    const others = present.filter(({ name }) => !added.some((file) => file.name === name));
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
