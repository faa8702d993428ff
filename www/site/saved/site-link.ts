// Links to the site, which name a built-in example rather than carry it.
import type { Lab } from "../../element/lab.ts";
import type { State } from "../../element/state.ts";
import { type ExampleName, exampleNames, loadExample } from "../examples/list.ts";
import { freshState, shareable } from "./fresh.ts";
import { PLACES, writeLink } from "./link.ts";

export async function exampleState(name: string | null): Promise<State> {
  if (name !== null && !exampleNames.includes(name as ExampleName)) throw new RangeError(name);
  return { ...freshState(), ...(name && (await loadExample(name as ExampleName))) };
}

/** The fragment that shows what the lab shows, or nothing if it would be too long. */
export async function siteLink(lab: Lab): Promise<string | undefined> {
  const state = shareable(lab);
  // A lesson brings its own data, and the user's would only be given away.
  if (state.tab === "lessons") {
    const places = Object.entries(PLACES).map(([name, { get }]) => [name, get(state) ?? ""]);
    return String(new URLSearchParams(places.filter(([, value]) => value)));
  }
  const fit = lab.current ? lab.result?.model : undefined;
  const base = await baseOf(state);
  const { example } = base;
  return writeLink({ state: { ...state, example }, base, fit, extras: { example } });
}

type Input = State["counts"] & { example?: string };

/** The example last opened, if its data are still those in use. */
async function baseOf(state: State): Promise<State> {
  // An example that cannot be loaded is only a longer link.
  const base = await exampleState(state.example ?? null).catch(freshState);
  const [own, given] = [state[state.input], base[state.input]] as Input[];
  if (!own || !given || base.input !== state.input || !(await sameData(own, given)))
    return freshState();
  return { ...base, [state.input]: { ...given, files: own.files } };
}

async function sameData(a: Input, b: Input): Promise<boolean> {
  if (a.text !== b.text || a.example !== b.example || a.files.length !== b.files.length)
    return false;
  for (const [index, file] of a.files.entries()) {
    const other = b.files[index];
    if (file.size !== other?.size || (await file.text()) !== (await other.text())) return false;
  }
  return true;
}
