// The tables and texts of the lessons, as patches of a lab's state, labelled in the reader's language.
import { range } from "d3-array";
import { csvFormatRows } from "d3-dsv";
import type { Drawn, KnownTopics } from "#wasm/select";
import type { State } from "../../element/state.ts";
import { type JobOptions, run } from "../../engine/run.ts";
import type { LessonWords } from "../../messages/en/lessons.ts";
import { FIVE_BY_FOUR } from "../first-example.ts";
import { BLANK } from "../text/input.ts";

declare module "../../element/state.ts" {
  interface State {
    /** Only in a lesson's figure: where its counts came from. */
    drawn?: Drawn & { from: KnownTopics };
  }
}

type Label = keyof LessonWords["labels"];
type Patch = Partial<State>;

/** A header and labelled rows. Nothing is left to guess, whatever a reader types into the cells. */
export function table(lines: string[][]): Patch {
  return {
    input: "counts",
    counts: { text: csvFormatRows(lines), files: [] },
    readOptions: { layout: "wide", header: true, rowsFrom: 1, keepTotals: true },
  };
}

function labelled(rows: string[], columns: string[], counts: unknown[][]): Patch {
  return table([["", ...columns], ...counts.map((row, x) => [rows[x], ...row].map(String))]);
}

function names(t: LessonWords, labels: string[]): string[] {
  return labels.map((label) => t.labels[label as Label]);
}

function numbered(letter: string, count: number): string[] {
  return range(1, count + 1).map((number) => letter + number);
}

export function shops(t: LessonWords): Patch {
  const [items = [], ...rows] = FIVE_BY_FOUR.split("\n").map((line) => line.trim().split(/ +/));
  const kinds = rows.map((row) => row.shift() as string);
  return labelled(names(t, kinds), names(t, items), rows);
}

/** With `HAND_START`, every piece of the first E-step is a whole number. */
export function twoShops(t: LessonWords): Patch {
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

export function identity(): Patch {
  const counts = range(6).map((x) => range(6).map((y) => Number(x === y)));
  return labelled(numbered("x", 6), numbered("y", 6), counts);
}

/** Sales in five shops, each with its share of food. */
export async function sales(
  t: LessonWords,
  foodShares: number[],
  draw: { length: number; seed: number },
  job: JobOptions,
): Promise<Patch> {
  const from = {
    pzGivenX: foodShares.map((share) => [share, 1 - share]),
    pyGivenZ: [
      [0.5, 0.3, 0.2, 0, 0],
      [0, 0, 0.2, 0.4, 0.4],
    ],
  };
  const drawn = await run("drawTable", { from, ...draw }, job);
  const rows = names(t, ["cafe", "bakery", "market", "garage", "shipyard"]);
  const columns = names(t, ["tea", "cake", "bag", "bolt", "nut"]);
  return { ...labelled(rows, columns, drawn.counts), drawn: { ...drawn, from } };
}

/** Documents of `length` words, from a few random topics. */
export async function planted(length: number, job: JobOptions): Promise<Patch> {
  const [rows, columns, k, seed] = [80, 150, 4, 1];
  const from = await run("inventTopics", { rows, columns, k, seed }, job);
  const { counts } = await run("drawTable", { from, length, seed }, job);
  return labelled(numbered("x", rows), numbered("y", columns), counts);
}

/** Japanese and Chinese come already split at spaces, so that no dictionary is needed. */
export function corpus({ corpus }: LessonWords, withTwins = false): Patch {
  const text = withTwins ? `${corpus.sentences}\n${corpus.twins}` : corpus.sentences;
  const counted = corpus.words.split(" ");
  const words = `${corpus.sentences} ${corpus.twins}`.toLowerCase().match(/\p{L}+/gu);
  const stopWords = [...new Set(words)].filter((word) => !counted.includes(word));
  const splitAtSpaces = /\p{Script=Han}/u.test(text);
  return {
    input: "text",
    text: { ...BLANK, text, wordOptions: { stopWords, splitAtSpaces } },
    // A fit puts its largest topic first.
    topicNames: corpus.topics.map((name, topic) => ({ name, topic })),
  };
}
