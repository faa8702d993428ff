// Checks a saved model, since views index into it without looking.

import * as v from "valibot";
import { Matrix } from "../library/matrix.ts";
import type { Approach, Model } from "../library/model.ts";
import type { Settings } from "../state/schema.ts";

export function checkModel(saved: unknown, asked: Settings): Model {
  const labels = v.array(v.string());
  const sides = { pz: v.array(v.number()), rowLabels: labels, columnLabels: labels };
  const { pz, rowLabels, columnLabels } = v.parse(v.object(sides), saved);
  const [k, rows, columns] = [pz.length, rowLabels.length, columnLabels.length];

  const matrix = (rows: number, columns: number) =>
    v.pipe(
      v.object({
        rows: v.literal(rows),
        columns: v.literal(columns),
        data: v.instance(Float64Array),
      }),
      v.check(({ data }) => data.length === rows * columns),
      v.transform((table) => new Matrix(table)),
    );
  const indices = (size: number) =>
    v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(size)));
  const order = (size: number) =>
    v.pipe(
      v.instance(Uint32Array),
      v.check((items) => items.length === size && items.every((item) => item < size)),
    );
  const ranking = v.pipe(v.array(indices(columns)), v.length(k));
  const shape = v.looseObject({
    ...sides,
    k: v.pipe(v.literal(k), v.minValue(1)),
    pxGivenZ: matrix(k, rows),
    pyGivenZ: matrix(k, columns),
    pzGivenX: matrix(rows, k),
    pzGivenY: matrix(columns, k),
    logLikelihood: v.number(),
    perplexity: v.number(),
    objective: v.number(),
    iterations: v.number(),
    converged: v.boolean(),
    stop: v.picklist(["relative", "absolute", "levelled", "limit"]),
    logLikelihoods: v.array(v.number()),
    seed: v.number(),
    method: v.custom<Model["method"]>((method) => typeof method === "string"),
    beta: v.number(),
    restarts: v.number(),
    revision: v.number(),
    notices: v.array(v.custom<Model["notices"][0]>((notice) => v.is(CODED, notice))),
    emptyRows: indices(rows),
    emptyColumns: indices(columns),
    rowOrder: order(rows),
    columnOrder: order(columns),
    topColumns: ranking,
    relevantColumns: v.optional(ranking),
    relevance: v.optional(v.number(), 1),
    objectives: v.optional(v.array(v.number())),
    approach: v.optional(v.custom<Approach>((approach) => v.is(CODED, approach))),
    returns: v.optional(v.pipe(v.array(v.number()), v.length(k))),
  });
  const model = v.parse(shape, saved);
  const { seed, method, beta, restarts } = model;
  const { objectives = model.logLikelihoods, relevantColumns = model.topColumns } = model;
  // Format 1 kept the settings only beside the model.
  return {
    settings: { ...asked, k, seed, method, beta, restarts },
    ...model,
    objectives,
    relevantColumns,
  };
}

const CODED = v.object({ code: v.string() });
