// Writes every change of the state to this device. Each tab writes only to a work that it holds,
// and input that is displaced keeps its work, so that nothing is ever written over unseen.
import type { Lab } from "../../element/lab.ts";
import type { State } from "../../element/state.ts";
import { forget, type Label, labelOf, labels, writeLabel, writeSlices } from "./device.ts";

const MOST_WORKS = 30;
/** A change to one of these is the user's own writing. */
const WRITTEN = ["counts", "text", "foldIn", "topicNames"];
/** In sessionStorage: the work to come back to after a reload. */
const THIS_TAB = "plsa-lab-work";

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

interface Work {
  id: string;
  own: boolean;
  /** What the device holds, and since when. */
  saved?: { state: State; time: number };
}

export class Autosave {
  failed = false;
  readonly #lab: Lab;
  readonly #tab = newId();
  #work: Work = { id: newId(), own: false };
  /** The work that Undo goes back to. */
  #displaced?: Work;
  #seen: Pick<Lab, "state" | "previous">;
  #quiet = false;
  #writing = 0;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#seen = { state: lab.state };
    lab.subscribe(() => this.#changed());
    addEventListener("pagehide", () => this.#release());
    addEventListener("beforeunload", (event) => {
      if (this.#work.own && (this.failed || this.#writing > 0)) event.preventDefault();
    });
  }

  /** The work that this tab had before a reload, then the others from the newest. */
  static candidates(): Label[] {
    const all = labels();
    const isOurs = ({ id }: Label): number => Number(id === sessionStorage.getItem(THIS_TAB));
    return all.sort((a, b) => isOurs(b) - isOurs(a));
  }

  /** Whether there is work here that a user might want back. */
  get holdsWork(): boolean {
    return this.#work.saved !== undefined;
  }

  /** Other works that hold something of the user's own. */
  get earlier(): Label[] {
    return labels().filter(({ id, own }) => own && id !== this.#work.id);
  }

  /** Makes a change that needs no saving yet, since a link or a kept work can give it again. */
  quietly(change: () => void): void {
    this.#quiet = true;
    try {
      change();
    } finally {
      this.#quiet = false;
    }
  }

  /** Goes on with a kept work, whose state the lab now has. Held by another tab, it is copied. */
  resume({ id, own, time }: Label): void {
    this.#release();
    this.#work = { id, own, saved: { state: this.#lab.state, time } };
    try {
      sessionStorage.setItem(THIS_TAB, id);
      const label = this.label;
      if (label) writeLabel({ ...label, tab: this.#tab });
    } catch {
      this.failed = true;
    }
  }

  /** Empties the device, and starts afresh. */
  clear(): Promise<void> {
    this.#work = { id: newId(), own: false };
    this.#displaced = undefined;
    return forget();
  }

  #changed(): void {
    const { state, previous } = this.#lab;
    const seen = this.#seen;
    if (state === seen.state) return;
    this.#seen = { state, previous };
    if (previous === seen.previous) {
      this.#work.own ||= !this.#quiet && differing(state, seen.state).some(isWritten);
    } else {
      const work = this.#work;
      this.#release();
      const spare = work.own ? { id: newId(), own: false } : work;
      this.#work = (!previous && this.#displaced) || spare;
      this.#displaced = previous && work.own ? work : undefined;
    }
    if (!this.#quiet) this.#save();
  }

  /** The work's label, unless the work was cleared, or taken up by another tab. */
  get label(): Label | undefined {
    const label = labelOf(this.#work.id);
    const isFree = (label?.tab ?? this.#tab) === this.#tab;
    return isFree && label?.time === this.#work.saved?.time ? label : undefined;
  }

  #release(): void {
    const label = this.label;
    if (label?.tab) writeLabel({ ...label, tab: undefined });
  }

  async #save(): Promise<void> {
    const { state } = this.#lab;
    const work = this.#work;
    const held = this.label;
    if (!held) work.id = newId();
    const names = differing(state, held && !this.failed ? work.saved?.state : {});
    work.saved = { state, time: Date.now() };
    this.#writing++;
    try {
      const { id, own } = work;
      writeLabel({ id, own, time: work.saved.time, title: titleOf(state), tab: this.#tab });
      sessionStorage.setItem(THIS_TAB, id);
      const slices = Object.entries(state).filter(([name]) => names.includes(name));
      await writeSlices(id, slices);
      this.failed = false;
      if (!held) await prune(id);
    } catch {
      this.failed = true;
    }
    this.#writing--;
    dispatchEvent(new Event("plsa-kept"));
  }
}

const isWritten = (name: string): boolean => WRITTEN.includes(name);

function differing(state: State, other: Partial<State> = {}): string[] {
  return Object.keys(state).filter((name) => state[name as "input"] !== other[name as "input"]);
}

function titleOf(state: State): string {
  const { text = "", files = [] } = (state[state.input] ?? {}) as Partial<State["counts"]>;
  return files[0]?.name ?? text.slice(0, 200).replace(/\s+/g, " ").trim().slice(0, 40);
}

/** The oldest go, and those without anything of the user's own go before any other. */
async function prune(spared: string): Promise<void> {
  const others = labels().filter(({ id }) => id !== spared);
  others.sort((a, b) => Number(b.own) - Number(a.own));
  for (const { id } of others.slice(MOST_WORKS - 1)) await forget(id);
}
