import type { Model } from "../library/model.ts";

const SHOWN = 6;

/** A topic's leading columns, as one line to know it by. */
export function leadingLabels(
  { relevantColumns, columnLabels }: Model,
  topic: number,
  shown = SHOWN,
): string {
  const columns = relevantColumns[topic]?.slice(0, shown) ?? [];
  return columns.map((column) => columnLabels[column]).join(", ");
}
