// A work cut down to what its figures use. The source is written anew from what was read, so that
// whatever else it held (other sheets, other columns, titles, comments) cannot come along.

import { PlsaError } from "../engine/error.ts";
import { type FileJob, textFile } from "../files/text-file.ts";
import type { Counts } from "../library/counts.ts";
import { breakDown } from "../library/inspect.ts";
import { ReadCounts } from "../library/read-counts.ts";
import { type Data, readInput } from "../state/inputs.ts";
import type { Lab } from "../state/lab.ts";
import { sameItems } from "../state/same-items.ts";
import { matchNames } from "../state/topic-names.ts";
import { DEFAULTS, type Source, type Work } from "../state/work.ts";
import { documentsOf } from "../text/input.ts";
import { chosenColumn } from "../topics/groups/columns.ts";
import { chosenLineColumn, readVisits } from "../topics/groups/visits.ts";
import { distinct, type Labels, longText, type TableText, tableText } from "./table-text.ts";

/** The most that may be given away of the rows: their documents, their labels, or only numbers. */
export type Rows = "text" | "labels" | "numbers";

export interface Needs {
  rows: Rows;
  /** Whether the figure by group can be seen. */
  hasGroups: boolean;
}

export interface Used {
  work: Work;
  /** What that work reads as. */
  counts: Counts;
}

/** In bytes. More goes as a file, as it would be slow in the box. */
const LONGEST_TEXT = 100_000;

export async function usedWork(
  lab: Lab,
  data: Data,
  { rows, hasGroups }: Needs,
  job: FileJob,
): Promise<Used> {
  const groups = hasGroups ? await usedGroups(lab, data, job) : {};
  const work = { ...withoutLeftovers(lab), groups, rowTable: [] };
  const isText = work.input === "text";
  const keepsDocuments = isText && rows === "text";
  const rewritten = keepsDocuments
    ? await asDocuments(work, data, job)
    : await asCounts(work, data, rows, job);
  const { text } = work.source;
  const mayStayAsTyped = text && (keepsDocuments || (!isText && rows !== "numbers"));
  if (mayStayAsTyped && saysNoMore(text, rewritten.source.text))
    return { work, counts: data.counts };

  const counts = (await readInput(rewritten, { ...job, onProgress: undefined }))?.counts;
  if (!counts || !sameCells(counts, data.counts)) throw new PlsaError({ code: "cannot-share" });
  return { work: rewritten, counts };
}

/** The column on show, without the categories that are too rare for its figure. */
async function usedGroups(lab: Lab, data: Data, job: FileJob): Promise<Work["groups"]> {
  const { work, result } = lab;
  const column = chosenColumn(lab, data);
  if (!column) return chosenLineColumn(work, data) ? work.groups : {};
  const quiet = { ...job, onProgress: undefined };
  const shown =
    result?.data === data &&
    (await breakDown(result.model, column.values, work.groups.dates, quiet));
  const hasRare = shown && shown.scale === "categories" && shown.leftOut > 0;
  const labels = hasRare && new Set(shown.groups.map(({ label }) => label));
  const values = column.values.map((value) => (!labels || labels.has(value.trim()) ? value : ""));
  return { ...work.groups, column: column.name, values };
}

/** Without the settings that are out of use, which may still tell of other data. */
export function withoutLeftovers({ work, current, result }: Lab): Work {
  const named = current && result ? matchNames(work.topicNames, result.model) : [];
  const topicNames = work.topicNames.filter((entry) => named.includes(entry));
  const step = work.step.start === "typed" ? work.step : { ...work.step, typed: undefined };
  const { readOptions, documentOptions, wordOptions, stopLists } = DEFAULTS;
  const unused =
    work.input === "text" ? { readOptions } : { documentOptions, wordOptions, stopLists };
  return { ...work, ...unused, topicNames, step };
}

async function asCounts(work: Work, data: Data, rows: Rows, job: FileJob): Promise<Work> {
  const { counts } = data;
  // Without a title, a document is labelled by its first words.
  const titles = work.input === "text" ? (documentsOf(work)?.titles ?? []) : counts.rowLabels;
  const label = (_: string, row: number): string =>
    (rows !== "numbers" && titles[row]) || `${row + 1}`;
  const labels: Labels = {
    rows: distinct(counts.rowLabels.map(label)),
    columns: distinct(counts.columnLabels),
    names:
      work.input === "text"
        ? ["document", "word"]
        : work.readOptions.transpose
          ? []
          : namesOf(counts),
  };
  const { content, readOptions } = await ((await asVisits(work, data, labels, job)) ??
    tableText(counts, labels, job));
  const { documentOptions, wordOptions, stopLists } = DEFAULTS;
  const source = await sourceOf(content, "counts.csv");
  return { ...work, source, input: "counts", readOptions, documentOptions, wordOptions, stopLists };
}

/** If the figure by group is of a log's visits, then those are what is shared. */
async function asVisits(
  work: Work,
  data: Data,
  labels: Labels,
  job: FileJob,
): Promise<TableText | undefined> {
  const column = chosenLineColumn(work, data);
  if (!column) return undefined;
  const { counts, values } = await readVisits(work, data, column, job);
  // Rows come in the order of their first lines, whatever labels a list has given them since.
  const places = new Map([...new Set(counts.rowLabels)].map((label, row) => [label, row]));
  const rows = counts.rowLabels.map((label) => labels.rows[places.get(label) ?? -1] ?? label);
  return longText(counts, { ...labels, rows, beside: { name: column.name, values } }, job);
}

function namesOf(counts: Counts): Labels["names"] {
  if (!(counts instanceof ReadCounts)) return [];
  const { fields, layout, rowsFrom, columnsFrom, countsFrom } = counts.reading;
  const name = (column = 0): string | undefined => fields[column - 1] || undefined;
  return layout === "long"
    ? [name(rowsFrom), name(columnsFrom), name(countsFrom)]
    : [name(rowsFrom)];
}

/** Each document's group goes on its line, so that the two stay together if the lines are edited. */
async function asDocuments(work: Work, { documents = [] }: Data, job: FileJob): Promise<Work> {
  const titles = documentsOf(work)?.titles ?? [];
  const { column = "", values, dates } = work.groups;
  const [title, text] = ["title", "text"].map((name) => (name === column ? `${name} 2` : name)) as [
    string,
    string,
  ];
  const at = (row: number): string =>
    `${JSON.stringify({ [title]: titles[row] || undefined, [column]: values?.[row], [text]: documents[row] })}\n`;
  const content = await textFile("", { length: documents.length, at }, job);
  const documentOptions = {
    format: "json",
    textColumn: text,
    titleColumn: titles.some(Boolean) ? title : "",
    groupColumn: "",
  } as const;
  const groups = values ? { column, dates } : {};
  return { ...work, source: await sourceOf(content, "documents.jsonl"), documentOptions, groups };
}

async function sourceOf(content: Blob, name: string): Promise<Source> {
  if (content.size > LONGEST_TEXT) return { text: "", files: [new File([content], name)] };
  return { text: await content.text(), files: [] };
}

/** Whether every word and number of `typed` is in `rewritten`, and as often. Then it can stay in
 * the shape that its author gave it. */
function saysNoMore(typed: string, rewritten: string): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
  const spare = new Map<string, number>();
  for (const word of wordsOf(rewritten)) spare.set(word, (spare.get(word) ?? 0) + 1);
  return wordsOf(typed).every((word) => {
    const left = spare.get(word) ?? 0;
    spare.set(word, left - 1);
    return left > 0;
  });
}

export function sameCells(a: Counts, b: Counts): boolean {
  const arrays = ["rowStarts", "columnIndices", "values"] as const;
  return (
    a.sparse.columns === b.sparse.columns &&
    arrays.every((name) => sameItems(a.sparse[name], b.sparse[name]))
  );
}
