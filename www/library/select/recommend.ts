import type { MatrixData, Recommended } from "#wasm/select";
import { checkArgument } from "../../engine/error.ts";
import { type JobOptions, run, splitOptions } from "../../engine/run.ts";
import { type CountsOrRows, toSparse } from "../counts.ts";
import { checkModel, type Model } from "../model.ts";
import { foldIn } from "./fold-in.ts";

export type { Recommended };

export interface RecommendOptions extends JobOptions {
  /** The most columns for each row. 10 by default. */
  limit?: number;
  /** The rows' P(z|x), such as `model.pzGivenX`. Left out, the rows are folded in. */
  mixtures?: MatrixData;
}

/** For each row, the likeliest of the model's columns that it has no count in. */
export async function recommend(
  model: Model,
  counts: CountsOrRows,
  options: RecommendOptions = {},
): Promise<Recommended[][]> {
  checkModel(model);
  const [{ limit = 10, mixtures }, job] = splitOptions(options);
  const { rowStarts, columnIndices, columns } = toSparse(counts);
  checkArgument(Number.isInteger(limit) && limit >= 0, "limit must be a whole number");
  const pzGivenX = mixtures ?? (await foldIn(model, counts, { ...job, onProgress: undefined }));
  const { pyGivenZ, columnLabels: modelLabels } = model;
  const labels = Array.isArray(counts) ? modelLabels : counts.columnLabels;
  const hasShape =
    pzGivenX.columns === model.k && pzGivenX.data?.length === (rowStarts.length - 1) * model.k;
  checkArgument(
    hasShape && columns <= labels.length,
    "mixtures and counts must have the same rows, and fit the model",
  );
  const { data } = pzGivenX;
  const rows = {
    pzGivenX: { rows: rowStarts.length - 1, columns: model.k, data },
    ...{ pyGivenZ, modelLabels, labels, rowStarts, columnIndices },
  };
  return run("recommend", { rows, limit: Math.min(limit, modelLabels.length) }, job);
}
