// The model and the counts in the forms that other programs read.

import { type FileJob, stageOf, textFile } from "../files/text-file.ts";
import type { Counts } from "../library/counts.ts";
import type { Model } from "../library/model.ts";
import type { Lab } from "../state/lab.ts";
import { TABLES } from "../state/schema.ts";

/** Its tables are nested arrays, so `fit` takes the parsed file as a `start`. */
export async function modelJson(lab: Lab, model: Model, job: FileJob): Promise<Blob> {
  const { pzGivenX, pzGivenY, pxGivenZ, pyGivenZ, rowOrder, columnOrder, ...small } = model;
  const topicNames = model.pz.map((_, topic) => lab.topicName(topic));
  const head = JSON.stringify({ format: "plsa-lab model 1", topicNames, ...small });
  const parts: BlobPart[] = [head.slice(0, -1)];
  for (const [done, name] of TABLES.entries()) {
    const { data, columns } = model[name];
    // A number at a time, since one row of a topic can be very long.
    const at = (index: number): string =>
      `${index % columns ? "," : index ? "],\n[" : ""}${data[index]}`;
    const numbers = { length: data.length, at };
    parts.push(
      await textFile(`,\n"${name}":[\n[`, numbers, stageOf(job, done, TABLES.length)),
      "]]",
    );
  }
  return new Blob([...parts, "}\n"]);
}

/** gensim takes no other banner than "real general", and needs the rows in order. */
export function matrixMarket(counts: Counts, job: FileJob): Promise<Blob> {
  const { rowLabels, columnLabels, sparse } = counts;
  const at = (x: number): string => {
    const { columns, values } = counts.row(x);
    return Array.from(columns, (y, cell) => `${x + 1} ${y + 1} ${values[cell]}\n`).join("");
  };
  const size = `${rowLabels.length} ${columnLabels.length} ${sparse.values.length}`;
  const head = `%%MatrixMarket matrix coordinate real general\n${size}\n`;
  return textFile(head, { length: rowLabels.length, at }, job);
}

/** One label a line, so whatever any reader takes for a line's end becomes a space. */
export function labelList(labels: string[], job: FileJob): Promise<Blob> {
  const at = (index: number): string =>
    `${labels[index]?.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")}\n`;
  return textFile("", { length: labels.length, at }, job);
}
