// The tables that suites work on: files, or text-like counts drawn from a seeded generator.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { bisectLeft, cumsum, range } from "d3-array";

/** @typedef {{ name: string, k: number, bytes: () => Buffer }} Corpus
 * @typedef {import("../www/library/index.ts").Counts} Counts
 * @typedef {import("./main.mjs").Bench} Bench */

export const TEN_MILLION = { rows: 83_400, columns: 30_000, k: 50 };

/** From "FILE" or "FILE:K".
 * @type {(argument: string) => Corpus} */
export function corpusFromArgument(argument) {
  const [, file = "", k = 20] = /^(.*?)(?::(\d+))?$/.exec(argument) ?? [];
  // npm runs scripts in the project's root, and says here where it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  return { name: basename(path), k: Number(k), bytes: () => readFileSync(path) };
}

/** Like news, it has Zipf's law, more themes than the K fitted, and rows that repeat their words.
 * `cells` is the mean number of non-zeros in a row.
 * @type {(size?: { rows?: number, columns?: number, cells?: number, k?: number }) => Corpus} */
export function generatedCorpus({ rows = 2500, columns = 8000, cells = 120, k = 30 } = {}) {
  const bytes = () => {
    const random = generator();
    const themes = range(120).map(() =>
      cumsum(range(columns), (y) => (0.004 + random() ** 60) / (y + 10)),
    );
    const draw = (/** @type {Float64Array} */ cumulative) =>
      bisectLeft(cumulative, random() * (cumulative.at(-1) ?? 0));
    const lines = range(rows).map(() => {
      const mixture = cumsum(themes, (_, z) => random() ** 60 / Math.sqrt(z + 3));
      const size = Math.min(columns / 2, Math.ceil(cells * (0.25 + 1.5 * random())));
      /** @type {Map<number, number>} */
      const counts = new Map();
      while (counts.size < size) {
        const y = draw(/** @type {Float64Array} */ (themes[draw(mixture)]));
        counts.set(y, (counts.get(y) ?? 0) + Math.floor(random() ** -0.35));
      }
      return [counts.size, ...[...counts].map(([y, count]) => `${y}:${count}`)].join(" ");
    });
    return Buffer.from(`${lines.join("\n")}\n`);
  };
  return { name: "generated.ldac", k, bytes };
}

/** Park and Miller's generator: uniform on (0, 1), and the same in every run.
 * @type {(state?: number) => () => number} */
export function generator(state = 20_240_229) {
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Reads a corpus in the page, where its counts stay.
 * @type {(bench: Bench, corpus: Corpus) => Promise<import("playwright-core").JSHandle<Counts>>} */
export async function loadCorpus({ page, plsa, scratch }, { name, bytes }) {
  const path = join(scratch, name);
  writeFileSync(path, bytes());
  await page.setContent("<input type=file>");
  await page.setInputFiles("input", path);
  return plsa.evaluateHandle(async ({ readCounts }) => {
    const file = /** @type {File} */ (document.querySelector("input")?.files?.[0]);
    return readCounts(new Uint8Array(await file.arrayBuffer()), { name: file.name });
  });
}

/** Writes counts as a Matrix Market file, for the peers, and gives its path.
 * @type {(bench: Bench, counts: import("playwright-core").JSHandle<Counts>) => Promise<string>} */
export async function saveForPeers({ scratch }, counts) {
  const text = await counts.evaluate((table) => {
    const size = [table.rowLabels.length, table.sparse.columns, table.sparse.values.length];
    const rows = table.rowLabels.map((_, x) => {
      const { columns, values } = table.row(x);
      return Array.from(columns, (y, at) => `${x + 1} ${y + 1} ${values[at]}\n`).join("");
    });
    return `%%MatrixMarket matrix coordinate real general\n${size.join(" ")}\n${rows.join("")}`;
  });
  const path = join(scratch, "for-peers.mtx");
  writeFileSync(path, text);
  return path;
}
