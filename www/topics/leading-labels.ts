import type { Model } from "../library/model.ts";

const SHOWN = 6;

/** A topic's most probable columns, as one line to know it by. */
export function leadingLabels({ topColumns, columnLabels }: Model, topic: number): string {
  const columns = topColumns[topic]?.slice(0, SHOWN) ?? [];
  return columns.map((column) => columnLabels[column]).join(", ");
}
