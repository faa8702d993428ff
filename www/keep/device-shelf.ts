// Works kept on this device. A work's slices are in IndexedDB, each under its own key, so that a
// click does not write a large file again. Its label is in localStorage, which answers at once.
import { createStore, promisifyRequest } from "idb-keyval";
import type { Label, Shelf } from "./shelf.ts";

const PREFIX = "plsa-lab:";
const store = createStore("plsa-lab", "works");
const slicesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

function labelAt(key: string): Label[] {
  try {
    const label = JSON.parse(localStorage[key]);
    return PREFIX + label.id === key ? [label] : [];
  } catch {
    return [];
  }
}

function change(make: (works: IDBObjectStore) => void): Promise<void> {
  return store("readwrite", (works) => {
    make(works);
    // Otherwise the write waits for a later task, which a closing tab may never run.
    works.transaction.commit();
    return promisifyRequest(works.transaction);
  });
}

export const deviceShelf: Shelf = {
  labels() {
    try {
      return Object.keys(localStorage).flatMap((key) =>
        key.startsWith(PREFIX) ? labelAt(key) : [],
      );
    } catch {
      return [];
    }
  },

  writeLabel: (label) => localStorage.setItem(PREFIX + label.id, JSON.stringify(label)),

  read: (id) =>
    store("readonly", (works) => promisifyRequest(works.getAll(slicesOf(id)))).then(
      Object.fromEntries,
    ),

  write: (id, slices, changed) =>
    change((works) => {
      if (!changed) works.delete(slicesOf(id));
      for (const [name, value] of Object.entries(slices)) {
        if (changed?.some((one) => one === name) ?? true) works.put([name, value], [id, name]);
      }
    }),

  forget(id) {
    for (const label of this.labels()) {
      if (!id || label.id === id) localStorage.removeItem(PREFIX + label.id);
    }
    return change((works) => (id ? works.delete(slicesOf(id)) : works.clear()));
  },
};
