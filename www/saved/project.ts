// A project file: one line that names the format, and then the work and its model, packed.
import { PlsaError } from "../engine/error.ts";
import type { FileJob } from "../files/text-file.ts";
import type { Model } from "../library/model.ts";
import { type Draft, newWork, type Work } from "../state/work.ts";
import { fromFormat1, type State } from "./format-1.ts";
import { FORMAT } from "./formats.ts";
import { checkModel } from "./model-shape.ts";
import { asDamage, pack, unpack } from "./pack.ts";

/** The largest input, and a model of as many bytes again. */
const LARGEST_UNPACKED = 512 * 2 ** 20;
const NAME = "PLSA Lab project, format";

export interface Project {
  work: Work;
  model?: Model;
}

export async function writeProject(project: Project, job: FileJob): Promise<Blob> {
  return new Blob([`${NAME} ${FORMAT}\n`, await pack(project, LARGEST_UNPACKED, job)]);
}

export function readProject(file: Blob, job: FileJob): Promise<Project> {
  return read(file, job).catch(asDamage("project-damaged"));
}

async function read(file: Blob, job: FileJob): Promise<Project> {
  const [line, format] = new RegExp(`^${NAME} (\\d+)\n`).exec(await file.slice(0, 64).text()) ?? [];
  if (!line) throw new PlsaError({ code: "not-a-project" });
  if (Number(format) > FORMAT) throw new PlsaError({ code: "project-newer" });
  const stored = (await unpack(file.slice(line.length), LARGEST_UNPACKED, job)) as {
    work: Draft;
    state: State;
    model?: unknown;
  };
  const work = newWork(format === "1" ? (await fromFormat1(stored.state)).shown : stored.work);
  return { work, model: stored.model ? checkModel(stored.model, work.settings) : undefined };
}
