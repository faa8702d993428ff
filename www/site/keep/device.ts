// Works kept on this device. A work's slices are in IndexedDB, each under its own key, so that a
// click does not write a large file again. Its label is in localStorage, which answers at once.
import { createStore, promisifyRequest } from "idb-keyval";

export interface Label {
  id: string;
  time: number;
  title: string;
  /** Whether anything was typed, pasted or dropped: what no example or link can give back. */
  own: boolean;
  /** The open tab that writes to it. */
  tab?: string;
}

export type Slices = [name: string, value: unknown][];

const PREFIX = "plsa-lab:";
const store = createStore("plsa-lab", "works");
const slicesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** The newest first. */
export function labels(): Label[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => labelOf(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

export function labelOf(id: string): Label | undefined {
  try {
    const label = JSON.parse(localStorage[PREFIX + id]);
    return label.id === id ? label : undefined;
  } catch {
    return undefined;
  }
}

export function writeLabel(label: Label): void {
  localStorage.setItem(PREFIX + label.id, JSON.stringify(label));
}

export function readSlices(id: string): Promise<Slices> {
  return store("readonly", (works) => promisifyRequest(works.getAll(slicesOf(id))));
}

export function writeSlices(id: string, slices: Slices): Promise<void> {
  return store("readwrite", (works) => {
    for (const slice of slices) works.put(slice, [id, slice[0]]);
    // Otherwise the write waits for a later task, which a closing tab may never run.
    works.transaction.commit();
    return promisifyRequest(works.transaction);
  });
}

/** Removes one work, or all. */
export function forget(id?: string): Promise<void> {
  for (const label of labels()) {
    if (!id || label.id === id) localStorage.removeItem(PREFIX + label.id);
  }
  return store("readwrite", (works) => {
    if (id) works.delete(slicesOf(id));
    else works.clear();
    works.transaction.commit();
    return promisifyRequest(works.transaction);
  });
}
