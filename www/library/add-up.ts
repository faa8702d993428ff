// Adds up tables that came in several files, such as one for each month.
import { ReadCounts } from "./read-counts.ts";

/** Whether two tables have columns of the same kind, by which their cells can be matched. */
export function canAddUp(one: ReadCounts, other: ReadCounts): boolean {
  const { layout, header, fields } = one.reading;
  if (layout !== other.reading.layout) return false;
  if (layout === "long" && fields.length !== other.reading.fields.length) return false;
  if (layout === "long" && header) return fields.join() === other.reading.fields.join();
  if (one.hasMadeUpLabels("columns")) return false;
  const names = new Set(one.columnLabels);
  const shared = other.columnLabels.filter((label) => names.has(label)).length;
  return shared > 1 && shared * 2 >= Math.min(names.size, other.columnLabels.length);
}

/** Rows with the same label are added up. Rows without labels follow each other. */
export function addUp(parts: ReadCounts[]): ReadCounts {
  const [rows, columns] = [new Map<string, Map<number, number>>(), new Map<string, number>()];
  const { otherColumns: firstOthers, reading } = parts[0] as ReadCounts;
  const otherColumns = firstOthers.map(({ name }) => ({ name, values: [] as string[] }));
  for (const part of parts) {
    for (const label of part.columnLabels) columns.set(label, columns.get(label) ?? columns.size);
    const places = part.columnLabels.map((label) => columns.get(label) as number);
    const isUnlabelled = part.hasMadeUpLabels("rows");
    for (const [x, own] of part.rowLabels.entries()) {
      const label = isUnlabelled ? `row ${rows.size + 1}` : own;
      if (!rows.has(label)) {
        rows.set(label, new Map());
        for (const { name, values } of otherColumns) {
          values.push(part.otherColumns.find((other) => other.name === name)?.values[x] ?? "");
        }
      }
      const [cells, row] = [rows.get(label) as Map<number, number>, part.row(x)];
      row.columns.forEach((column, cell) => {
        const y = places[column] as number;
        cells.set(y, (cells.get(y) ?? 0) + (row.values[cell] as number));
      });
    }
  }
  const table = {
    sparse: toSparseRows([...rows.values()], columns.size),
    total: parts.reduce((sum, { total }) => sum + total, 0),
    rowLabels: [...rows.keys()],
    columnLabels: [...columns.keys()],
  };
  // A row may be empty in one part only.
  const ofParts = parts
    .flatMap(({ notices }) => notices)
    .filter(({ code }) => !/^empty-/.test(code));
  const once = ofParts.filter(
    ({ code }, at) => ofParts.findIndex((one) => one.code === code) === at,
  );
  const added = { code: "tables-added-up", count: parts.length };
  return new ReadCounts(table, [added, ...once], reading, otherColumns);
}

function toSparseRows(rows: Map<number, number>[], columns: number): ReadCounts["sparse"] {
  const size = rows.reduce((sum, row) => sum + row.size, 0);
  const rowStarts = new Uint32Array(rows.length + 1);
  const [columnIndices, values] = [new Uint32Array(size), new Float64Array(size)];
  let at = 0;
  for (const [x, row] of rows.entries()) {
    for (const y of Uint32Array.from(row.keys()).sort()) {
      columnIndices[at] = y;
      values[at++] = row.get(y) as number;
    }
    rowStarts[x + 1] = at;
  }
  return { columns, rowStarts, columnIndices, values };
}
