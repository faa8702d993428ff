// Figures and tables.

/** @type {(values: number[]) => number} */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

/** The median of one figure for each seed, measured one after another.
 * @type {(seeds: number[], measure: (seed: number) => Promise<number>) => Promise<number>} */
export async function medianOver(seeds, measure) {
  const figures = [];
  for (const seed of seeds) figures.push(await measure(seed));
  return median(figures);
}

/** @type {(value: number, digits?: number) => string} */
export const figure = (value, digits = 3) =>
  value.toLocaleString("en", { maximumSignificantDigits: digits });

/** Markdown, with a column for every key that any row has.
 * @type {(rows: Record<string, string | number>[]) => string} */
export function formatTable(rows) {
  const keys = [...new Set(rows.flatMap(Object.keys))];
  const body = rows.map((row) => keys.map((key) => String(row[key] ?? "")));
  const widths = keys.map((key, at) =>
    Math.max(key.length, ...body.map((r) => r[at]?.length ?? 0)),
  );
  const lines = [keys, widths.map((width) => "-".repeat(width)), ...body];
  const padded = lines.map((cells) => cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)));
  return padded.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
