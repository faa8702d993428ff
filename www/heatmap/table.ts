// Any of the model's four tables as items (rows or columns of the counts) by topics.

import { bisector, maxIndex, range } from "d3-array";
import type { Model } from "../library/model.ts";
import type { TableName } from "../state/work.ts";

export const SYMBOLS: Record<TableName, string> = {
  pzGivenX: "P(z|x)",
  pzGivenY: "P(z|y)",
  pxGivenZ: "P(x|z)",
  pyGivenZ: "P(y|z)",
};

/** Beyond this many items, nearly all of a topic's probabilities are tiny beside its largest. */
const LONG_TAILED = 50;

export interface HeatTable {
  kind: "row" | "column";
  labels: string[];
  topics: number;
  /** The item shown at a position from the top. */
  item(position: number): number;
  position(item: number): number;
  value(item: number, topic: number): number;
  isEmpty(item: number): boolean;
  hasEmpty?: boolean;
  /** A value's place on the colour ramp, from 0 to 1, and back. */
  level(value: number): number;
  valueAt(level: number): number;
  digits: number;
}

/** More items than this are grouped by topic, unless the user says otherwise. */
const MANY = 40;
/** From this many rows, the first screenful would hold one topic's rows alone. */
const MANY_ROWS = 200;
/** A long table opens on about this many items, shared evenly among the topics. */
const OPENING = 12;

export function isGrouped(model: Model, name: TableName, asked?: boolean): boolean {
  const ofRows = name === "pzGivenX" || name === "pxGivenZ";
  return asked ?? (ofRows ? model.rowLabels : model.columnLabels).length > MANY;
}

const openingShare = (k: number): number => Math.max(1, Math.floor(OPENING / k));

/** Grouped by P(z|y) alone, a long table would open on words that occur once. */
function leadingColumns({ columnOrder, relevantColumns, k }: Model): number[] {
  if (columnOrder.length <= MANY) return [];
  const first = relevantColumns.flatMap((columns) => columns.slice(0, openingShare(k)));
  return [...first, ...relevantColumns.flat()];
}

/** The first rows of each topic's group. */
function leadingRows({ rowOrder, pzGivenX, emptyRows, k }: Model): number[] {
  if (rowOrder.length < MANY_ROWS) return [];
  const topics = bisector((row: number) => maxIndex(pzGivenX.row(row)));
  const startOf = (topic: number): number =>
    topics.left(rowOrder, topic, 0, rowOrder.length - emptyRows.length);
  return range(k).flatMap((topic) => [
    ...rowOrder.subarray(startOf(topic), startOf(topic + 1)).subarray(0, openingShare(k)),
  ]);
}

function groupedOrder(model: Model, ofRows: boolean): Uint32Array {
  const leading = new Set(ofRows ? leadingRows(model) : leadingColumns(model));
  const all = ofRows ? model.rowOrder : model.columnOrder;
  const order = new Uint32Array(all.length);
  order.set([...leading]);
  order.set(
    all.filter((item) => !leading.has(item)),
    leading.size,
  );
  return order;
}

/** Grouped items stand in the order that they have in `ordered`. */
export function heatTable(
  model: Model,
  name: TableName,
  asked?: boolean,
  ordered = model,
): HeatTable {
  const matrix = model[name];
  const ofRows = name === "pzGivenX" || name === "pxGivenZ";
  const byTopic = name === "pxGivenZ" || name === "pyGivenZ";
  const labels = ofRows ? model.rowLabels : model.columnLabels;
  const order = isGrouped(model, name, asked) ? groupedOrder(ordered, ofRows) : undefined;
  const empty = new Set(ofRows ? model.emptyRows : model.emptyColumns);
  const top = byTopic ? largest(matrix.data) : 1;
  const rooted = byTopic && labels.length > LONG_TAILED;
  return {
    kind: ofRows ? "row" : "column",
    labels,
    topics: model.pz.length,
    item: (position) => order?.[position] ?? position,
    position: (item) => order?.indexOf(item) ?? item,
    value: (item, topic) => (byTopic ? matrix.at(topic, item) : matrix.at(item, topic)),
    isEmpty: (item) => empty.has(item),
    hasEmpty: empty.size > 0,
    level: (value) => (rooted ? Math.sqrt(value / top) : value / top),
    valueAt: (level) => top * (rooted ? level ** 2 : level),
    digits: rooted ? 4 : 2,
  };
}

/** An indexed loop: iterating over millions of values would be a long task. */
function largest(values: Float64Array): number {
  let top = 0;
  for (let index = 0; index < values.length; index++) top = Math.max(top, values[index] as number);
  return top;
}
