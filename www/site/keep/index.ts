// What the page opens on: kept work, or a link. A first visit needs neither, and loads neither.
import type { LabElement } from "../../element/element.ts";
import type { Lab } from "../../element/lab.ts";
import type { State } from "../../element/state.ts";
import { afterFirstOutcome, loadPart } from "../load-part.ts";
import { Autosave } from "./autosave.ts";

const isProject = (file: unknown): file is File =>
  file instanceof File && /\.plsa$/i.test(file.name);

export async function keepWork({ lab }: LabElement): Promise<void> {
  const opener = () => loadPart(lab, () => import("./open.ts"));
  watchForProjects(lab, async (file) => (await opener())?.openProject(lab, file));
  const autosave = new Autosave(lab);

  const followLink = async (): Promise<void> => {
    if (location.hash.includes("=")) await (await opener())?.openLink(lab, autosave);
  };
  if (Autosave.candidates().length > 0) await (await opener())?.openLastWork(lab, autosave);
  await followLink();
  addEventListener("hashchange", followLink);
  afterFirstOutcome(lab, () => import("./view.ts").then(({ showKept }) => showKept(autosave)));
}

/** A project opens wherever a file can be given: dropped on the page, or picked for an input. */
function watchForProjects(lab: Lab, open: (file: File) => void): void {
  const dropped = (event: DragEvent): void => {
    const file = [...(event.dataTransfer?.files ?? [])].find(isProject);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(file);
  };
  addEventListener("drop", dropped, { capture: true });

  let before = lab.state;
  lab.subscribe(() => {
    const { state } = lab;
    const file = (state[state.input] as Partial<State["counts"]>)?.files?.find(isProject);
    if (!file) before = state;
    else if (state !== before) {
      lab.update({ [state.input]: undefined, ...before });
      open(file);
    }
  });
}
