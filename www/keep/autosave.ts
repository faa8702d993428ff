// Writes every change of the work to a shelf. A tab writes only to a work that it holds, and every
// work has a place of its own, so nothing is ever written over.
import { PlsaError } from "../engine/error.ts";
import { FORMAT, fromSlices } from "../saved/formats.ts";
import { type Lab, newId, type Opened } from "../state/lab.ts";
import { changedSlices, isBlank, isEdit, type Work } from "../state/work.ts";
import { deviceShelf } from "./device-shelf.ts";
import type { Label, Shelf } from "./shelf.ts";
import { TabShelf } from "./tab-shelf.ts";

/** In sessionStorage: the work to come back to after a reload. */
const THIS_TAB = "plsa-lab-work";
/** In localStorage: that the user of a local file has agreed to keep work on the device. */
const AGREED = "plsa-lab-keeps";
/** Of works that hold only an example or a link. The user's own are never removed unasked. */
const MOST_SPARE = 10;

/** What is known of a work that this tab has had open. */
interface Kept {
  /** Its place on the shelf, which changes if another tab holds that. */
  id: string;
  own: boolean;
  /** The work as last seen, the same as the shelf has it, and the time on its label. */
  seen?: Work;
  saved?: Work;
  time?: number;
}

export class Autosave extends EventTarget {
  shelf: Shelf =
    location.protocol === "file:" && !recall("localStorage", AGREED) ? new TabShelf() : deviceShelf;
  failed = false;
  readonly #lab: Lab;
  readonly #tab = newId();
  readonly #kept = new Map<string, Kept>();
  #current?: Kept;
  #writing = 0;
  #askedToPersist = false;

  constructor(lab: Lab) {
    super();
    this.#lab = lab;
    this.#kept.set(lab.workId, { id: lab.workId, own: false, seen: lab.work });
    lab.subscribe((change) => change === "state" && this.#changed());
    addEventListener("pagehide", () => this.#release());
    addEventListener("beforeunload", (event) => {
      if (this.#current?.own && (this.failed || this.#writing > 0)) event.preventDefault();
    });
  }

  /** The work that this tab had before a reload, or else the one last used. */
  get last(): Label | undefined {
    const labels = this.#labels();
    return labels.find(({ id }) => id === recall("sessionStorage", THIS_TAB)) ?? labels[0];
  }

  /** The user's other works, from the one last used. Format 1 missed some that were their own. */
  get earlier(): Label[] {
    return this.#labels().filter(
      ({ id, own, format }) => (own || !format) && id !== this.#current?.id,
    );
  }

  /** The place of the present work. */
  get currentId(): string | undefined {
    return this.#current?.id;
  }

  /** A work that needs no saving until it changes, since a link or a new visit gives it again. */
  unsaved(opened: Opened): Opened {
    const id = newId();
    this.#kept.set(id, { id, own: false, seen: opened.work });
    return { ...opened, id };
  }

  async load({ id, own, time, format }: Label): Promise<Opened> {
    const slices = await this.shelf.read(id).catch(() => ({}));
    if (Object.keys(slices).length === 0) throw new PlsaError({ code: "work-unreadable" });
    const { work, behind } = await fromSlices(slices);
    for (const [index, other] of behind.entries()) {
      const label = { ...labelOf(other), id: `${id}+${index}`, time: time - 1, own: true };
      if (this.#label(label.id)) continue;
      await this.shelf.write(label.id, { ...other, format: FORMAT });
      this.shelf.writeLabel(label);
    }
    const saved = "format" in slices ? work : undefined;
    const workId = newId();
    this.#kept.set(workId, { id, own: own || !format, seen: work, saved, time });
    return { work, id: workId, edited: own };
  }

  /** Forgets the present work's place without writing to it, for that is being cleared. */
  letGo(): void {
    this.#current = undefined;
  }

  async keepOnDevice(): Promise<void> {
    if (this.shelf instanceof TabShelf) await this.shelf.moveToDevice();
    localStorage.setItem(AGREED, "yes");
    this.shelf = deviceShelf;
    this.dispatchEvent(new Event("change"));
  }

  #labels(): Label[] {
    return this.shelf.labels().sort((a, b) => b.time - a.time);
  }

  #label(id: string): Label | undefined {
    return this.shelf.labels().find((label) => label.id === id);
  }

  /** Whether no other tab holds the work, or has changed it since this one saw it. */
  #isOurs({ time }: Kept, label: Label): boolean {
    return label.tab ? label.tab === this.#tab : label.time === time;
  }

  #changed(): void {
    const { work, workId } = this.#lab;
    const kept = this.#kept.get(workId) ?? { id: workId, own: !work.source.example };
    this.#kept.set(workId, kept);
    const [isAnother, { seen }] = [kept !== this.#current, kept];
    if (!isAnother && work === seen) return;
    if (isAnother) this.#release();
    this.#current = kept;
    kept.seen = work;
    const wasEdited = seen !== undefined && isEdit(seen, work);
    kept.own ||= wasEdited;
    const label = this.#label(kept.id);
    const isHeldElsewhere = label !== undefined && !this.#isOurs(kept, label);
    const isUntouched = work === seen && (label !== undefined || kept.time === undefined);
    // Looking at a work that another tab holds is no reason to copy it.
    if (isUntouched || (isHeldElsewhere && !wasEdited))
      this.#attempt(async () => this.#touch(kept, label));
    else this.#attempt(() => this.#save(kept, work, label));
  }

  /** Marks a work as the one last used, and takes hold of it if it is free. */
  #touch(kept: Kept, label?: Label): void {
    if (!label) return;
    const time = Date.now();
    const isOurs = this.#isOurs(kept, label);
    this.shelf.writeLabel({ ...label, time, tab: isOurs ? this.#tab : label.tab });
    if (isOurs) kept.time = time;
    sessionStorage.setItem(THIS_TAB, kept.id);
  }

  async #save(kept: Kept, work: Work, label?: Label): Promise<void> {
    const isHeld = label !== undefined && this.#isOurs(kept, label);
    if (label && !isHeld) kept.id = newId();
    const changed =
      isHeld && kept.saved && !this.failed ? changedSlices(kept.saved, work) : undefined;
    const own = kept.own && !isBlank(work.source);
    Object.assign(kept, { saved: work, time: Date.now() });
    this.shelf.writeLabel({
      ...labelOf(work),
      id: kept.id,
      time: kept.time ?? 0,
      own,
      tab: this.#tab,
    });
    sessionStorage.setItem(THIS_TAB, kept.id);
    await this.shelf.write(kept.id, { ...work, drawn: undefined, format: FORMAT }, changed);
    this.failed = false;
    if (own) this.#askToPersist();
    if (!isHeld) await this.#prune();
  }

  async #attempt(write: () => Promise<void>): Promise<void> {
    this.#writing++;
    await write().catch(() => {
      this.failed = true;
    });
    this.#writing--;
    this.dispatchEvent(new Event("change"));
  }

  #release(): void {
    const label = this.#current && this.#label(this.#current.id);
    if (!this.#current || label?.tab !== this.#tab) return;
    this.#current.time = label.time;
    this.shelf.writeLabel({ ...label, tab: undefined });
  }

  /** Without it, a browser that is short of space may drop the work. */
  #askToPersist(): void {
    if (this.#askedToPersist || this.shelf !== deviceShelf) return;
    this.#askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }

  async #prune(): Promise<void> {
    const spare = this.#labels().filter(({ own, format }) => format && !own);
    for (const { id } of spare.slice(MOST_SPARE)) await this.shelf.forget(id);
  }
}

function labelOf({ source: { text, files } }: Work): Pick<Label, "title" | "format"> {
  const title = files[0]?.name ?? text.slice(0, 200).replace(/\s+/g, " ").trim().slice(0, 40);
  return { title, format: FORMAT };
}

/** Even naming a storage throws where the browser blocks it. */
function recall(storage: "localStorage" | "sessionStorage", key: string): string | null {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}
