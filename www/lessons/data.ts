// The tables and texts of the lessons, as drafts of works, labelled in the reader's language.
import { range } from "d3-array";
import { csvFormatRows } from "d3-dsv";
import type { JobOptions } from "../engine/run.ts";
import { FIVE_BY_FOUR } from "../examples/first-example.ts";
import { drawTable, inventTopics } from "../library/sample.ts";
import type { LessonWords } from "../messages/en/lessons.ts";
import type { Draft } from "../state/work.ts";

type Label = keyof LessonWords["labels"];

/** A header and labelled rows. Nothing is left to guess, whatever a reader types into the cells. */
export function table(lines: string[][]): Draft {
  return {
    source: { text: csvFormatRows(lines), files: [] },
    readOptions: { layout: "wide", header: true, rowsFrom: 1, keepTotals: true },
  };
}

function labelled(rows: string[], columns: string[], counts: unknown[][]): Draft {
  return table([["", ...columns], ...counts.map((row, x) => [rows[x], ...row].map(String))]);
}

function names(t: LessonWords, labels: string[]): string[] {
  return labels.map((label) => t.labels[label as Label]);
}

function numbered(letter: string, count: number): string[] {
  return range(1, count + 1).map((number) => letter + number);
}

export function shops(t: LessonWords): Draft {
  const [items = [], ...rows] = FIVE_BY_FOUR.split("\n").map((line) => line.trim().split(/ +/));
  const kinds = rows.map((row) => row.shift() as string);
  return labelled(names(t, kinds), names(t, items), rows);
}

/** With `HAND_START`, every piece of the first E-step is a whole number. */
export function twoShops(t: LessonWords): Draft {
  return labelled(names(t, ["cafe", "garage"]), names(t, ["tea", "bag", "bolt"]), [
    [8, 2, 0],
    [3, 5, 12],
  ]);
}

export const HAND_START = {
  pzGivenX: [
    [0.6, 0.4],
    [0.5, 0.5],
  ],
  pyGivenZ: [
    [0.6, 0.2, 0.2],
    [0.3, 0.3, 0.4],
  ],
};

/** Near a line, but not on it, and well inside their triangle. */
export function threeItems(t: LessonWords): Draft {
  const rows = names(t, ["cafe", "bakery", "market", "garage", "shipyard"]);
  return labelled(rows, names(t, ["bag", "tea", "bolt"]), [
    [9, 25, 6],
    [15, 18, 7],
    [8, 20, 22],
    [19, 11, 30],
    [10, 9, 41],
  ]);
}

export function oneShop(t: LessonWords): Draft {
  return labelled(names(t, ["market"]), names(t, ["bolt", "bag", "tea"]), [[10, 6, 4]]);
}

export function identity(): Draft {
  const counts = range(6).map((x) => range(6).map((y) => Number(x === y)));
  return labelled(numbered("x", 6), numbered("y", 6), counts);
}

/** Sales in five shops, each with its share of food. */
export async function sales(
  t: LessonWords,
  foodShares: number[],
  draw: { length: number; seed: number },
  job: JobOptions<never>,
): Promise<Draft> {
  const from = {
    pzGivenX: foodShares.map((share) => [1 - share, share]),
    // Hardware comes first, as in a fit of `shops`, so that it keeps its colour.
    pyGivenZ: [
      [0, 0, 0.2, 0.4, 0.4],
      [0.5, 0.3, 0.2, 0, 0],
    ],
  };
  const drawn = await drawTable(from, draw, job);
  const rows = names(t, ["cafe", "bakery", "market", "garage", "shipyard"]);
  const columns = names(t, ["tea", "cake", "bag", "bolt", "nut"]);
  return { ...labelled(rows, columns, drawn.counts), drawn: { ...drawn, from } };
}

/** Documents of `length` words, from a few random topics. */
export async function planted(length: number, job: JobOptions<never>): Promise<Draft> {
  const [rows, columns, k, seed] = [80, 150, 4, 1];
  const from = await inventTopics({ rows, columns, k, seed }, job);
  const { counts } = await drawTable(from, { length, seed }, job);
  return labelled(numbered("x", rows), numbered("y", columns), counts);
}

/** Japanese and Chinese come already split at spaces, so that no dictionary is needed. */
export function corpus({ corpus }: LessonWords, withTwins = false): Draft {
  const text = withTwins ? `${corpus.sentences}\n${corpus.twins}` : corpus.sentences;
  const counted = corpus.words.split(" ");
  const words = `${corpus.sentences} ${corpus.twins}`.toLowerCase().match(/\p{L}+/gu);
  const stopWords = [...new Set(words)].filter((word) => !counted.includes(word));
  const splitAtSpaces = /\p{Script=Han}/u.test(text);
  return {
    input: "text",
    source: { text },
    wordOptions: { stopWords, splitAtSpaces, mergeForms: false },
    // A fit puts its largest topic first.
    topicNames: corpus.topics.map((name, topic) => ({ name, topic })),
  };
}
