// Any of the model's four tables as items (rows or columns of the counts) by topics.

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
/** The columns of each topic that a long table of columns opens on. */
const LEADING = 3;

export function isGrouped(model: Model, name: TableName, asked?: boolean): boolean {
  const ofRows = name === "pzGivenX" || name === "pxGivenZ";
  return asked ?? (ofRows ? model.rowLabels : model.columnLabels).length > MANY;
}

/** Grouped by P(z|y) alone, a long table would open on words that occur once. */
function leadingFirst({ columnOrder, relevantColumns }: Model): Uint32Array {
  if (columnOrder.length <= MANY) return columnOrder;
  const first = relevantColumns.flatMap((columns) => columns.slice(0, LEADING));
  const next = relevantColumns.flatMap((columns) => columns.slice(LEADING));
  return Uint32Array.from(new Set([...first, ...next, ...columnOrder]));
}

export function heatTable(model: Model, name: TableName, asked?: boolean): HeatTable {
  const matrix = model[name];
  const ofRows = name === "pzGivenX" || name === "pxGivenZ";
  const byTopic = name === "pxGivenZ" || name === "pyGivenZ";
  const labels = ofRows ? model.rowLabels : model.columnLabels;
  const grouped = isGrouped(model, name, asked);
  const order = ofRows || !grouped ? model.rowOrder : leadingFirst(model);
  const empty = new Set(ofRows ? model.emptyRows : model.emptyColumns);
  const top = byTopic ? largest(matrix.data) : 1;
  const rooted = byTopic && labels.length > LONG_TAILED;
  return {
    kind: ofRows ? "row" : "column",
    labels,
    topics: model.pz.length,
    item: (position) => (grouped ? (order[position] as number) : position),
    position: (item) => (grouped ? order.indexOf(item) : item),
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
