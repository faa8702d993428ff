// Works kept for this tab alone. Chromium gives all file:// pages one storage, so there they go in
// the tab's history entry, which outlives a reload and which no other page can read. Works that
// are already on the device can still be opened.
import { deviceShelf } from "./device-shelf.ts";
import type { Label, Shelf, Slices } from "./shelf.ts";

/** Browsers refuse a page that rewrites its history entry too often. */
const PAUSE_MS = 400;

export class TabShelf implements Shelf {
  readonly #works: Map<string, { label?: Label; slices?: Slices }> =
    history.state?.works ?? new Map();
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    // Following a link within the page makes a new entry, which starts empty.
    for (const type of ["beforeunload", "hashchange"]) addEventListener(type, () => this.#store());
  }

  labels(): Label[] {
    const onDevice = deviceShelf.labels().filter(({ id }) => !this.#works.get(id)?.label);
    return [...this.#works.values()].flatMap(({ label }) => label ?? []).concat(onDevice);
  }

  writeLabel(label: Label): void {
    this.#put(label.id, { label });
  }

  async read(id: string): Promise<Slices> {
    return this.#works.get(id)?.slices ?? deviceShelf.read(id);
  }

  async write(id: string, slices: Slices): Promise<void> {
    this.#put(id, { slices });
  }

  async forget(id?: string): Promise<void> {
    if (id) this.#works.delete(id);
    else this.#works.clear();
    this.#store();
    if (!id) await deviceShelf.forget();
  }

  /** Hands every work over to the device. */
  async moveToDevice(): Promise<void> {
    for (const [id, { label, slices }] of this.#works) {
      if (slices) await deviceShelf.write(id, slices);
      if (label) deviceShelf.writeLabel(label);
    }
    this.#works.clear();
    this.#store();
  }

  #put(id: string, part: { label?: Label; slices?: Slices }): void {
    this.#works.set(id, { ...this.#works.get(id), ...part });
    this.#timer ??= setTimeout(() => this.#store(), PAUSE_MS);
  }

  #store(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    history.replaceState({ works: this.#works }, "");
  }
}
