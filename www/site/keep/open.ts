// Puts a link, a project file or kept work into the lab. What it displaces can be had back.
import type { Lab } from "../../element/lab.ts";
import { sameItems } from "../../element/same-items.ts";
import { inPlaceOf, type State } from "../../element/state.ts";
import { asPlsaError } from "../../engine/error.ts";
import type { Counts } from "../../library/counts.ts";
import type { Model } from "../../library/model.ts";
import { FileWorkView } from "../files/file-work.ts";
import { freshState } from "../saved/fresh.ts";
import { type FitRecord, PLACES, readLink, refitNotice } from "../saved/link.ts";
import { readProject } from "../saved/project.ts";
import { soundSlices } from "../saved/shapes.ts";
import { exampleState } from "../saved/site-link.ts";
import { announce } from "./announce.ts";
import { Autosave } from "./autosave.ts";
import { type Label, readSlices } from "./device.ts";

export async function openLastWork(lab: Lab, autosave: Autosave): Promise<void> {
  for (const label of Autosave.candidates()) {
    const state = await keptState(label);
    if (!state) continue;
    autosave.quietly(() => lab.update(state));
    return autosave.resume(label);
  }
}

export async function openEarlierWork(lab: Lab, autosave: Autosave, label: Label): Promise<void> {
  const state = await keptState(label);
  if (!state) return;
  autosave.quietly(() => lab.replaceInput(inPlaceOf(lab.state, state)));
  autosave.resume(label);
}

async function keptState({ id }: Label): Promise<State | undefined> {
  const slices = await readSlices(id).catch(() => []);
  return slices.length > 0 ? { ...freshState(), ...soundSlices(slices) } : undefined;
}

export async function openLink(lab: Lab, autosave: Autosave): Promise<void> {
  const { hash } = location;
  const keys = new URLSearchParams(hash.slice(1));
  announce(lab);
  try {
    if ([...keys.keys()].every((name) => name in PLACES)) {
      const { state } = await readLink(keys, async () => freshState());
      const slices = Object.entries(state).filter(([name]) => keys.has(name));
      autosave.quietly(() => lab.update(Object.fromEntries(slices)));
    } else {
      const { state, fit } = await readLink(keys, () => exampleState(keys.get("example")));
      if (location.hash !== hash) return;
      // On a first visit there is nothing to go back to.
      const displaces = autosave.holdsWork;
      autosave.quietly(() =>
        lab[displaces ? "replaceInput" : "update"](inPlaceOf(lab.state, state)),
      );
      checkOutcome(lab, fit);
    }
  } catch (error) {
    announce(lab, asPlsaError(error).problem, "problem");
  }
  // From the first change on, a reload should give the changed work, and not the link again.
  const opened = lab.state;
  const stop = lab.subscribe(() => {
    if (lab.state === opened) return;
    stop();
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  });
}

export async function openProject(lab: Lab, file: File): Promise<void> {
  announce(lab);
  const progress = Object.assign(new FileWorkView(), { lab });
  document.querySelector("main")?.prepend(progress);
  try {
    const project = await progress.follow("opening", file.name, (job) => readProject(file, job));
    if (!project) return;
    const { state, model } = project;
    lab.replaceInput(inPlaceOf(lab.state, state), model);
    checkOutcome(lab, model);
  } catch (error) {
    announce(lab, asPlsaError(error).problem, "problem");
  } finally {
    progress.remove();
  }
}

/** Views draw a moment after they are notified, so they never see what is mended here. */
function checkOutcome(lab: Lab, saved?: FitRecord): void {
  const inputs = (): unknown[] => [
    lab.state.settings,
    lab.state[lab.state.input],
    lab.state.readOptions,
  ];
  const opened = inputs();
  const stop = lab.subscribe(() => {
    if (!sameItems(inputs(), opened)) return stop();
    if (!lab.current || !lab.result) return;
    stop();
    const { data, model } = lab.result;
    const { selection, settings } = lab.state;
    if (!isModelOf(model, data.counts)) {
      lab.result = undefined;
      lab.update({ settings: { ...settings } });
      return checkOutcome(lab, saved);
    }
    const sizes = {
      topic: model.k,
      row: model.rowLabels.length,
      column: model.columnLabels.length,
    };
    if (selection && selection.index >= sizes[selection.kind]) lab.update({ selection: null });
    const notice = saved && refitNotice(saved, model);
    if (notice) announce(lab, notice);
  });
}

function isModelOf(model: Model, counts: Counts): boolean {
  return (
    sameItems(model.rowLabels, counts.rowLabels) &&
    sameItems(model.columnLabels, counts.columnLabels)
  );
}
