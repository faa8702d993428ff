import type { LabelledCounts, SparseCounts } from "#wasm/core";
import { checkArgument, PlsaError } from "../engine/error.ts";
import type { Coded } from "../messages/catalogue.ts";

/** A labelled table of counts. It is plain data: nothing to initialise, nothing to free. */
export class Counts {
  readonly rowLabels: string[];
  readonly columnLabels: string[];
  /** What was guessed, left out or merged on the way. `explain` words each one. */
  readonly notices: Coded[];
  readonly total: number;
  /** The non-zero cells, in compressed sparse row form. */
  readonly sparse: SparseCounts;

  constructor(table: LabelledCounts, notices: Coded[] = []) {
    checkArgument(table?.sparse, "make Counts with readCounts, countWords or Counts.fromArray");
    this.rowLabels = table.rowLabels;
    this.columnLabels = table.columnLabels;
    this.notices = notices;
    this.total = table.total;
    this.sparse = table.sparse;
  }

  /** From rows of numbers. Without labels, rows and columns go by their numbers from 1. */
  static fromArray(
    rows: ArrayLike<number>[],
    labels: { rowLabels?: string[]; columnLabels?: string[] } = {},
  ): Counts {
    checkArgument(Array.isArray(rows), "rows must be number[][]");
    const sparse = toSparse(rows);
    const labelsOf = (given: string[] | undefined, length: number, name: string): string[] => {
      if (given == null) return Array.from({ length }, (_, index) => String(index + 1));
      const fits = Array.isArray(given) && given.length === length;
      checkArgument(
        fits && new Set(given.map(String)).size === length,
        `${name} must be ${length} different strings`,
      );
      return given.map(String);
    };
    return new Counts({
      sparse,
      total: sparse.values.reduce((sum, count) => sum + count, 0),
      rowLabels: labelsOf(labels?.rowLabels, rows.length, "rowLabels"),
      columnLabels: labelsOf(labels?.columnLabels, sparse.columns, "columnLabels"),
    });
  }

  /** The non-zero cells of one row, as views. */
  row(row: number): { columns: Uint32Array; values: Float64Array } {
    const { rowStarts, columnIndices, values } = this.sparse;
    const cells = [rowStarts[row], rowStarts[row + 1]] as const;
    return { columns: columnIndices.subarray(...cells), values: values.subarray(...cells) };
  }

  toArray(): number[][] {
    return this.rowLabels.map((_, row) => {
      const dense = new Array<number>(this.sparse.columns).fill(0);
      const { columns, values } = this.row(row);
      columns.forEach((column, cell) => {
        dense[column] = values[cell] as number;
      });
      return dense;
    });
  }
}

/** What most functions take: labelled counts, or plain rows of numbers. */
export type CountsOrRows = Counts | ArrayLike<number>[];

/** Counts or rows of numbers in the form that crosses to Rust, which checks the values. */
export function toSparse(counts: CountsOrRows): SparseCounts {
  if (!Array.isArray(counts)) {
    checkArgument(counts?.sparse?.rowStarts, "counts must be Counts or number[][]");
    return counts.sparse;
  }
  const columns = counts[0]?.length ?? 0;
  const [rowStarts, columnIndices, values]: [number[], number[], number[]] = [[0], [], []];
  for (const [index, row] of counts.entries()) {
    if (row?.length !== columns) {
      const found = row?.length ?? 0;
      const place = { line: index + 1, column: Math.min(found, columns) + 1 };
      throw new PlsaError({ code: "uneven-rows", ...place, expected: columns, found });
    }
    for (let column = 0; column < columns; column++) {
      const value = row[column];
      if (value === 0) continue;
      columnIndices.push(column);
      values.push(typeof value === "number" ? value : Number.NaN);
    }
    rowStarts.push(values.length);
  }
  return {
    columns,
    rowStarts: Uint32Array.from(rowStarts),
    columnIndices: Uint32Array.from(columnIndices),
    values: Float64Array.from(values),
  };
}
