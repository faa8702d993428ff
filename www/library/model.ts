import type { FitSettings, MatrixData, ModelData, StartData } from "#wasm/core";
import { checkArgument } from "../engine/error.ts";
import type { CountsOrRows } from "./counts.ts";
import { Matrix } from "./matrix.ts";

export type { Approach, FitNotice, FitProgress, Method, Smoothing, Stop } from "#wasm/core";

type Tables = "pxGivenZ" | "pyGivenZ" | "pzGivenX" | "pzGivenY";

/** A fitted model. It is plain data, and every row of every table sums to 1. */
export interface Model extends Omit<ModelData, Tables> {
  /** All that gives this fit again: `fit(counts, model.settings)`. */
  settings: FitSettings & { k: number };
  /** Topics by rows. */
  pxGivenZ: Matrix;
  /** Topics by columns. */
  pyGivenZ: Matrix;
  /** Rows by topics. A row without counts has P(z). */
  pzGivenX: Matrix;
  /** Columns by topics. A column without counts has P(z). */
  pzGivenY: Matrix;
  /** Those of the counts; for a plain array, the numbers from 1. */
  rowLabels: string[];
  columnLabels: string[];
}

/** @internal */
export function toModel(data: ModelData, counts: CountsOrRows, start?: StartData): Model {
  const labels = Array.isArray(counts) ? undefined : counts;
  const numbers = ({ rows }: MatrixData): string[] =>
    Array.from({ length: rows }, (_, index) => String(index + 1));
  return {
    ...data,
    settings: { ...data.settings, k: data.k, ...(start && { start }) },
    pxGivenZ: new Matrix(data.pxGivenZ),
    pyGivenZ: new Matrix(data.pyGivenZ),
    pzGivenX: new Matrix(data.pzGivenX),
    pzGivenY: new Matrix(data.pzGivenY),
    rowLabels: labels?.rowLabels ?? numbers(data.pzGivenX),
    columnLabels: labels?.columnLabels ?? numbers(data.pzGivenY),
  };
}

/** @internal */
export function toStart(start: Record<keyof StartData, MatrixData | number[][]>): StartData {
  return { pzGivenX: toMatrixData(start.pzGivenX), pyGivenZ: toMatrixData(start.pyGivenZ) };
}

/** @internal What is not a table becomes an empty one, which Rust refuses by its shape. */
export function toMatrixData(table: MatrixData | number[][]): MatrixData {
  if (!Array.isArray(table)) {
    const { rows, columns, data } = table ?? {};
    return data instanceof Float64Array ? { rows, columns, data } : toMatrixData([]);
  }
  const columns = table[0]?.length ?? 0;
  if (table.some((row) => row?.length !== columns)) return toMatrixData([]);
  const data = new Float64Array(table.length * columns);
  for (const [index, row] of table.entries()) data.set(row, index * columns);
  return { rows: table.length, columns, data };
}

/** @internal */
export function checkModel(model: Model): void {
  const isModel = ArrayBuffer.isView(model?.pyGivenZ?.data) && model.columnLabels;
  checkArgument(isModel, "model must be a Model from fit");
}
