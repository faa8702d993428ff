import type { SimilarRow } from "#wasm/select";
import { checkArgument } from "../../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import "../../messages/en/choose.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";
import { Matrix } from "../matrix.ts";
import { checkModel, type Model } from "../model.ts";

export type { SimilarRow };

/** P(z|x) of new rows, and what of them the model could not use. */
export type Mixtures = Matrix & {
  /** The columns that have counts here but had none when the model was fitted. */
  unknownColumns: string[];
  /** The rows without a count in any known column. Their mixture is P(z). */
  emptyRows: number[];
};

/**
 * The topic mixtures of new rows, by EM with the model's beta or smoothing and its topics fixed. Counts match the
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
  const { pz, pyGivenZ, columnLabels, emptyColumns, beta, approach } = model;
  const smoothing = approach?.code === "smoothed" ? approach : undefined;
  const rows = counts.rowStarts.length - 1;
  // Rust has no table without counts.
  if (counts.values.length === 0 && (rows === 0 || counts.columns === labels.length)) {
    const data = Float64Array.from(
      { length: rows * pz.length },
      (_, at) => pz[at % pz.length] ?? 0,
    );
    const unused = { unknownColumns: [], emptyRows: [...Array(rows).keys()] };
    return Object.assign(new Matrix({ rows, columns: pz.length, data }), unused);
  }
  const args = {
    model: { pz, pyGivenZ, columnLabels, emptyColumns, beta, smoothing },
    counts,
    labels,
  };
  const { pzGivenX, ...unused } = await run("foldIn", args, options ?? {});
  return Object.assign(new Matrix(pzGivenX), unused);
}

/** The model's rows whose topic mixture is most like the given one, the most similar first. */
export async function similarRows(
  model: Model,
  mixture: ArrayLike<number>,
  options: { limit?: number; exclude?: number[] } & JobOptions<never> = {},
): Promise<SimilarRow[]> {
  checkModel(model);
  const [{ limit = 5, exclude = [] }, job] = splitOptions(options);
  checkArgument(Array.isArray(exclude), "exclude must be an array of rows");
  checkArgument(
    typeof mixture?.length === "number" && typeof mixture[0] !== "object",
    "mixture must be numbers",
  );
  const args = {
    pzGivenX: model.pzGivenX,
    mixture: Float64Array.from(mixture),
    skipped: Uint32Array.from([...model.emptyRows, ...exclude]),
    limit: Math.min(Math.max(limit, 0), model.pzGivenX.rows),
  };
  return run("similarRows", args, job);
}
