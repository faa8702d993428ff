import type { SimilarRow, SparseCounts } from "#wasm/select";
import { PlsaError } from "../../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/choose.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";
import { Matrix } from "../matrix.ts";
import type { Model } from "../model.ts";

export type { SimilarRow };

/** P(z|x) of new rows, and what of them the model could not use. */
export type Mixtures = Matrix & {
  /** The columns that have counts here but had none when the model was fitted. */
  unknownColumns: string[];
  /** The rows without a count in any known column. Their mixture is P(z). */
  emptyRows: number[];
};

/**
 * The topic mixtures of new rows, by EM at the model's beta with its topics fixed. Counts match the
 * model by column label, arrays by position.
 */
export async function foldIn(
  model: Model,
  table: CountsOrRows,
  options: JobOptions = {},
): Promise<Mixtures> {
  checkModel(model);
  const counts = toSparse(table);
  const labels = Array.isArray(table) ? model.columnLabels : table.columnLabels;
  const [rows, k] = [counts.rowStarts.length - 1, model.pz.length];
  if (rows > 0 && counts.columns !== labels.length) {
    throw new PlsaError({ code: "other-columns", expected: labels.length, found: counts.columns });
  }
  const known = knownColumns(model, labels);
  const used = usedColumns(counts);
  const phi = new Float64Array(counts.columns * k);
  const { data: topics, columns } = model.pyGivenZ;
  for (const column of used) {
    const y = known[column];
    if (y === undefined) continue;
    for (let z = 0; z < k; z++) phi[column * k + z] = topics[z * columns + y] as number;
  }
  const pz = Float64Array.from(model.pz);
  const data =
    used.length > 0
      ? await run("foldIn", { counts, phi, pz, beta: model.beta }, options ?? {})
      : Float64Array.from({ length: rows * k }, (_, index) => pz[index % k] as number);

  const isUnknown = (column: number): boolean => known[column] === undefined;
  const columnsOf = (row: number): Uint32Array =>
    counts.columnIndices.subarray(counts.rowStarts[row], counts.rowStarts[row + 1]);
  return Object.assign(new Matrix({ rows, columns: k, data }), {
    unknownColumns: used.filter(isUnknown).map((column) => labels[column] as string),
    emptyRows: [...Array(rows).keys()].filter((row) => columnsOf(row).every(isUnknown)),
  });
}

function usedColumns({ columns, columnIndices }: SparseCounts): number[] {
  const isUsed = new Uint8Array(columns);
  for (let cell = 0; cell < columnIndices.length; cell++) isUsed[columnIndices[cell] as number] = 1;
  return [...isUsed.keys()].filter((column) => isUsed[column]);
}

/** For each label, the model's column, unless it has none or that column had no counts. */
function knownColumns({ columnLabels, emptyColumns }: Model, labels: string[]) {
  const empty = new Set(emptyColumns);
  const byLabel = new Map(columnLabels.map((label, column) => [label, column]));
  return labels.map((label, position) => {
    const column = columnLabels[position] === label ? position : byLabel.get(label);
    return column === undefined || empty.has(column) ? undefined : column;
  });
}

/** The model's rows whose topic mixture is most like the given one, the most similar first. */
export async function similarRows(
  model: Model,
  mixture: ArrayLike<number>,
  options: { limit?: number; exclude?: number[] } & JobOptions<never> = {},
): Promise<SimilarRow[]> {
  checkModel(model);
  const [{ limit = 5, exclude = [] }, job] = splitOptions(options);
  const args = {
    pzGivenX: model.pzGivenX,
    mixture: Float64Array.from(mixture ?? []),
    skipped: Uint32Array.from([...model.emptyRows, ...exclude]),
    limit: Math.min(Math.max(limit, 0), model.pzGivenX.rows),
  };
  return run("similarRows", args, job);
}

function checkModel(model: Model): void {
  if (model?.pyGivenZ?.data instanceof Float64Array && model.columnLabels) return;
  throw new PlsaError({ code: "bad-argument", detail: "model must be a Model from fit" });
}
