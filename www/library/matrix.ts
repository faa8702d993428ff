import type { MatrixData } from "#wasm/core";

/** A row-major table of numbers. */
export class Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float64Array;

  constructor({ rows, columns, data }: MatrixData) {
    this.rows = rows;
    this.columns = columns;
    this.data = data;
  }

  at(row: number, column: number): number {
    return this.data[row * this.columns + column] as number;
  }

  /** A view of one row, not a copy. */
  row(row: number): Float64Array {
    return this.data.subarray(row * this.columns, (row + 1) * this.columns);
  }

  toArray(): number[][] {
    return Array.from({ length: this.rows }, (_, row) => Array.from(this.row(row)));
  }
}
