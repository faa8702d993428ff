// A project file: one line that names the format, and then the state and its model, packed.
import type { State } from "../../element/state.ts";
import { PlsaError } from "../../engine/error.ts";
import type { Model } from "../../library/model.ts";
import type { FileJob } from "../files/text-file.ts";
import { FORMAT } from "./link.ts";
import { checkModel } from "./model-shape.ts";
import { asDamage, pack, unpack } from "./pack.ts";
import { checkState } from "./shapes.ts";

/** The largest input, and a model of as many bytes again. */
const LARGEST_UNPACKED = 512 * 2 ** 20;
const NAME = "PLSA Lab project, format";

export interface Project {
  state: State;
  model?: Model;
}

export async function writeProject(project: Project, job: FileJob): Promise<Blob> {
  const parts = [`${NAME} ${FORMAT}\n`, await pack(project, LARGEST_UNPACKED, job)];
  return new Blob(parts);
}

export function readProject(file: Blob, job: FileJob): Promise<Project> {
  return read(file, job).catch(asDamage("project-damaged"));
}

async function read(file: Blob, job: FileJob): Promise<Project> {
  const [line, format] = new RegExp(`^${NAME} (\\d+)\n`).exec(await file.slice(0, 64).text()) ?? [];
  if (!line) throw new PlsaError({ code: "not-a-project" });
  if (Number(format) > FORMAT) throw new PlsaError({ code: "project-newer" });
  const { state, model } = (await unpack(
    file.slice(line.length),
    LARGEST_UNPACKED,
    job,
  )) as Project;
  return { state: checkState(state), model: model && checkModel(model) };
}
