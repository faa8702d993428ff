// What Undo goes back through: works that another displaced, and single changes to a work.
import type { Model } from "../library/model.ts";
import type { SliceName, Work } from "./work.ts";

/** Said beside the Undo button. */
export type Happening = { kind: "replaced" | "cleared" } | { kind: "excluded"; word: string };

export interface Moment {
  happening: Happening;
  /** The work as it was, and its fit. */
  id: string;
  work: Work;
  edited: boolean;
  model?: Model;
  /** For a change within the work, what to take back. Later changes to other slices stay. */
  slices?: SliceName[];
  /** Whatever else has to be put back. */
  undone?(): void;
}

const MOST_MOMENTS = 50;

export class History {
  #moments: Moment[] = [];

  get last(): Moment | undefined {
    return this.#moments.at(-1);
  }

  /** Only the last keeps its model, which may be large. The others can be fitted again. */
  push(moment: Moment): void {
    if (this.last) this.last.model = undefined;
    this.#moments = [...this.#moments, moment].slice(-MOST_MOMENTS);
  }

  pop(): Moment | undefined {
    return this.#moments.pop();
  }

  /** The latest work that was displaced and passes the test. */
  find(test: (work: Work) => boolean): Moment | undefined {
    return this.#moments.findLast(({ work, slices }) => !slices && test(work));
  }

  forget(test: (moment: Moment) => boolean): void {
    this.#moments = this.#moments.filter((moment) => !test(moment));
  }
}
