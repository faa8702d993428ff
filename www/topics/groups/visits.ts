// A log's columns that change within a row, such as the date of a sale. What is compared by one is
// not the row but the visit: the lines of one row that share a value, folded into the topics.
import { Counts } from "../../library/counts.ts";
import { ReadCounts } from "../../library/read-counts.ts";
import { type Data, readInput } from "../../state/inputs.ts";
import type { Job } from "../../state/task.ts";
import type { Work } from "../../state/work.ts";

export interface LineColumn {
  name: string;
  /** In the source, from 1. */
  number: number;
}

export interface Visits {
  /** Each visit is labelled as its row. */
  counts: Counts;
  values: string[];
}

export function lineColumns({ counts }: Data): LineColumn[] {
  if (!(counts instanceof ReadCounts) || counts.reading.layout !== "long") return [];
  const { fields, rowsFrom, columnsFrom, countsFrom, namesFrom, transpose } = counts.reading;
  const used = [rowsFrom, columnsFrom, countsFrom, namesFrom];
  const all = fields.map((field, at) => ({ name: field || `${at + 1}`, number: at + 1 }));
  const isOfRows = (name: string): boolean => counts.otherColumns.some((one) => one.name === name);
  return all.filter(({ name, number }) => !transpose && !used.includes(number) && !isOfRows(name));
}

export function chosenLineColumn(work: Work, data: Data): LineColumn | undefined {
  return lineColumns(data).find(({ name }) => name === work.groups.column);
}

export async function readVisits(
  work: Work,
  data: Data,
  column: LineColumn,
  job: Job,
): Promise<Visits> {
  const whole = data.counts as ReadCounts;
  const { layout, rowsFrom, columnsFrom, countsFrom, namesFrom } = whole.reading;
  const picks = {
    layout,
    rowsFrom,
    columnsFrom,
    countsFrom,
    namesFrom,
    splitRowsBy: column.number,
  };
  const readOptions = { ...work.readOptions, ...picks };
  const { counts, otherColumns = [] } = (await readInput({ ...work, readOptions }, job)) as Data;
  const [rowLabels = [], values = []] = otherColumns.map((other) => other.values);
  // The same lines give the same columns, which a list may since have given other labels.
  const isSame = counts.columnLabels.length === whole.columnLabels.length;
  const { columnLabels } = isSame ? whole : counts;
  return { counts: new Counts({ ...counts, rowLabels, columnLabels }), values };
}
