// The model and the counts in the forms that other programs read. Files are put together row by
// row, since one string could not hold a large one.
import type { Lab } from "../../element/lab.ts";
import { TABLES } from "../../element/state.ts";
import type { Counts } from "../../library/counts.ts";
import type { Model } from "../../library/model.ts";

/** Its tables are nested arrays, so `fit` takes the parsed file as a `start`. */
export function modelJson(lab: Lab, model: Model): Blob {
  const { pzGivenX, pzGivenY, pxGivenZ, pyGivenZ, rowOrder, columnOrder, ...small } = model;
  const topicNames = model.pz.map((_, topic) => lab.topicName(topic));
  const head = JSON.stringify({ format: "plsa-lab model 1", topicNames, ...small });
  const parts = [head.slice(0, -1)];
  for (const name of TABLES) {
    const table = model[name];
    parts.push(`,\n"${name}":[`);
    for (let row = 0; row < table.rows; row++) parts.push(`${row ? "," : ""}\n[${table.row(row)}]`);
    parts.push("]");
  }
  return new Blob([...parts, "}\n"], { type: "application/json" });
}

/** gensim takes no other banner than "real general", and needs the rows in order. */
export function matrixMarket(counts: Counts): Blob {
  const { rowLabels, columnLabels, sparse } = counts;
  const rows = rowLabels.map((_, x) => {
    const { columns, values } = counts.row(x);
    return Array.from(columns, (y, cell) => `${x + 1} ${y + 1} ${values[cell]}\n`).join("");
  });
  const size = `${rowLabels.length} ${columnLabels.length} ${sparse.values.length}\n`;
  return new Blob(["%%MatrixMarket matrix coordinate real general\n", size, ...rows]);
}

/** One label a line, so whatever any reader takes for a line's end becomes a space. */
export function labelList(labels: string[]): Blob {
  return new Blob(labels.map((label) => `${label.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n`));
}
