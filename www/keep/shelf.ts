// Where works are kept. Each has a label, which can be read at once, and its slices.
import type { SliceName, Work } from "../state/work.ts";

export interface Label {
  id: string;
  time: number;
  title: string;
  /** Whether it holds anything that no example or link can give back. */
  own: boolean;
  /** The open tab that writes to it. */
  tab?: string;
  /** Missing in format 1. */
  format?: number;
}

/** As they were stored, in any format. From format 2 on, one of them is `format`. */
export type Slices = Record<string, unknown>;

export interface Shelf {
  labels(): Label[];
  writeLabel(label: Label): void;
  read(id: string): Promise<Slices>;
  /** Given `changed`, the other slices are already there. */
  write(id: string, slices: Slices | Work, changed?: SliceName[]): Promise<void>;
  /** Removes one work, or all. */
  forget(id?: string): Promise<void>;
}
