// Which formula gives a number in the picture, with which operands. Every value is the engine's.
import { range } from "d3-array";
import type { step } from "../messages/en/core.ts";
import { at, type Frame } from "./frame.ts";
import type { Line, Term } from "./math.ts";
import type { Form, Place } from "./state.ts";

export type Words = typeof step.english;

export interface Working {
  title: string;
  formula: string;
  lines: Line[];
  note?: string;
  /** Whether it reads the number at a place. For a count, `topic` asks about one piece. */
  reads(place: Place): boolean;
}

const PIECE = "n(x,y)P(z|x,y)";

/** The working of a place in the frame's window. `topics` are those on show. */
export function working(
  frame: Frame,
  form: Form,
  place: Place,
  topics: number[],
  t: Words,
): Working {
  const x = frame.window.rows.indexOf(place.row as number);
  const y = frame.window.columns.indexOf(place.column as number);
  const work =
    place.topic === undefined
      ? eStep(frame, form, x, y, topics, t)
      : mStep(frame, form, x, y, place.topic, t);
  const reads = ({ row, column, topic }: Place): boolean => {
    const isCount = row !== undefined && column !== undefined;
    if (place.topic === undefined)
      return (
        !isCount && (row ?? place.row) === place.row && (column ?? place.column) === place.column
      );
    const summed = (place.row ?? row) === row && (place.column ?? column) === column;
    return frame.iteration > 0 && isCount && summed && (topic ?? place.topic) === place.topic;
  };
  return { ...work, reads };
}

function eStep(
  { now, observed, run, phase }: Frame,
  form: Form,
  x: number,
  y: number,
  topics: number[],
  t: Words,
): Omit<Working, "reads"> {
  const symmetric = form === "symmetric";
  const product = symmetric ? "P(z)P(x|z)P(y|z)" : "P(z|x)P(y|z)";
  const term = (z: number): Term => {
    const row = symmetric ? [at(now.pz, z), at(now.pxGivenZ, z, x)] : [at(now.pzGivenX, x, z)];
    return { factors: [...row, at(now.pyGivenZ, z, y)], topic: z };
  };
  const whole = at(symmetric ? now.pxy : now.pyGivenX, x, y);
  const share = (z: number): number => at(now.responsibilities, x, y, z);
  const split = (z: number): Line[] => [
    { name: `P(z${z + 1}|x,y)`, terms: [term(z)], over: whole, value: share(z) },
    {
      name: `n(x,y,z${z + 1})`,
      terms: [{ factors: [at(observed, x, y), share(z)] }],
      value: at(now.pieces, x, y, z),
    },
  ];
  // Of many topics, those that matter come first.
  const ordered = topics.length > 3 ? topics.toSorted((a, b) => share(b) - share(a)) : topics;
  return {
    title: phase === "e" ? t.thisEStep : t.nextEStep,
    formula: `P(z|x,y) = {${product} / Σz′ ${product.replaceAll("z", "z′")}}`,
    lines: [
      { name: symmetric ? "P(x,y)" : "P(y|x)", terms: range(run.k).map(term), value: whole },
      ...(whole > 0 ? ordered.flatMap(split) : []),
    ],
    note: whole > 0 ? undefined : t.impossibleCell,
  };
}

/** `x` or `y` is -1 where the parameter has no such index. */
function mStep(
  { before, after, sums, observed, window, iteration, phase }: Frame,
  form: Form,
  x: number,
  y: number,
  z: number,
  t: Words,
): Omit<Working, "reads"> {
  const index = `z${z + 1}`;
  const piece = (row: number, column: number): Term => ({
    factors: [at(observed, row, column), at(before.responsibilities, row, column, z)],
    topic: z,
  });
  const sum = (
    name: string,
    terms: Term[],
    outside: number,
    note: string,
    value: number,
  ): Line => ({
    name,
    terms: outside > 0 ? [...terms, { factors: [outside], note }] : terms,
    value,
  });
  const rowSums = sums.rows.map((row) => ({ factors: [at(row, z)] }));
  const size = sum(
    `n(${index})`,
    rowSums,
    at(sums.topicsOutside, z),
    t.otherRows,
    at(sums.topics, z),
  );

  let [name, top, bottom] = ["P(z)", `Σx Σy ${PIECE}`, "N"];
  let [lines, over, value] = [[size], sums.total, at(after.pz, z)];
  if (y >= 0) {
    const terms = window.rows.map((_, row) => piece(row, y));
    const outside = at(sums.columnsOutside, y, z);
    lines = [sum(`n(y,${index})`, terms, outside, t.otherRows, at(sums.columns, y, z)), size];
    [name, top, bottom] = ["P(y|z)", `Σx ${PIECE}`, "n(z)"];
    [over, value] = [size.value, at(after.pyGivenZ, z, y)];
  } else if (x >= 0) {
    const terms = window.columns.map((_, column) => piece(x, column));
    const outside = at(sums.rowsOutside, x, z);
    lines = [sum(`n(x,${index})`, terms, outside, t.otherColumns, at(sums.rows, x, z))];
    top = `Σy ${PIECE}`;
    if (form === "symmetric") {
      [name, bottom, over, value] = ["P(x|z)", "n(z)", size.value, at(after.pxGivenZ, z, x)];
      lines.push(size);
    } else {
      [name, bottom, over, value] = [
        "P(z|x)",
        "n(x)",
        at(sums.rowTotals, x),
        at(after.pzGivenX, x, z),
      ];
    }
  }
  const formula = `${name} = {${top} / ${bottom}}`;
  if (iteration === 0)
    return { title: t.startingValue, formula, lines: [], note: t.notYetComputed };
  const title = phase === "m" ? t.thisMStep : t.nextMStep;
  if (over === 0)
    return { title, formula, lines, note: bottom === "n(x)" ? t.emptyRow : t.emptyTopic };
  const terms = [{ factors: [(lines[0] as Line).value] }];
  return {
    title,
    formula,
    lines: [...lines, { name: name.replace("z", index), terms, over, value }],
  };
}
