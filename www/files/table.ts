import type { FileJob, Items } from "./text-file.ts";

/** Strings are the user's text, and stay text in a spreadsheet. */
export type Row = (string | number)[];

/** What a view's `tables()` offer to Export, as its `figures()` offer figures. */
export interface NamedTable {
  /** For the file: lower case, with hyphens. */
  name: string;
  title: string;
  /** Too long or too slow to go into the workbook with the others. */
  standsAlone?: boolean;
  /** The header comes first. */
  rows(job: FileJob): Items<Row> | Promise<Items<Row>>;
}
