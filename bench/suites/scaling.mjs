// How time and memory grow, from a classroom table to ten million non-zeros.
import { range } from "d3-array";
import { generatedCorpus, generator, loadCorpus } from "../corpus.mjs";
import { figure, medianOver } from "../report.mjs";
import { timeFit, timePass } from "../timing.mjs";

const SIZES = [
  { rows: 2_500, k: 20 },
  { rows: 25_000, k: 20 },
  { rows: 2_500, k: 200 },
  { rows: 83_400, columns: 30_000, k: 50 },
];

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  for (const { name, k, bytes } of [
    noise(10, 3),
    noise(20, 5),
    noise(50, 3),
    noise(50, 10),
    ...SIZES.map(generatedCorpus),
  ]) {
    const counts = await loadCorpus(bench, { name, k, bytes });
    const [rows, columns, cells] = await counts.evaluate(({ rowLabels, sparse }) =>
      [rowLabels.length, sparse.columns, sparse.values.length].map((n) => n.toLocaleString("en")),
    );
    console.error(`Timing ${rows} x ${columns} at K = ${k}`);
    const heap = await peakHeap(bench, counts, k);
    const pass = await timePass(bench, counts, k, 20);
    const time = async (/** @type {number} */ seed) =>
      (await timeFit(bench, counts, { k, seed })).seconds;
    yield {
      Table: `${rows} x ${columns}`,
      "Non-zeros": `${cells}`,
      K: k,
      "Textbook pass, ms": figure(1000 * pass),
      "Default fit, ms": figure(1000 * (await medianOver(bench.seeds, time))),
      "WebAssembly memory, MB": figure(heap / 1e6),
    };
    await counts.dispose();
  }
}

/** A square table without structure, on which EM converges at its slowest.
 * @type {(side: number, k: number) => import("../corpus.mjs").Corpus} */
function noise(side, k) {
  const random = generator();
  const rows = range(side).map(() => range(side).map(() => 1 + Math.floor(20 * random())));
  return { name: "noise.csv", k, bytes: () => Buffer.from(rows.join("\n")) };
}

/** What a fresh worker's memory, which never shrinks, has grown to after a fit.
 * @type {(bench: import("../main.mjs").Bench, counts: import("../timing.mjs").Counts, k: number) => Promise<number>} */
function peakHeap({ plsa }, counts, k) {
  return plsa.evaluate(
    async ({ fit, Pool }, { counts, k }) => {
      let bytes = 0;
      const Original = Worker;
      globalThis.Worker = class extends Original {
        constructor(/** @type {string | URL} */ url) {
          super(url);
          this.addEventListener("message", ({ data }) => {
            bytes = data.heapBytes ?? bytes;
          });
        }
      };
      const pool = new Pool(1);
      await fit(counts, { k, seed: 1, maxIterations: 3, pool });
      pool.close();
      globalThis.Worker = Original;
      return bytes;
    },
    { counts, k },
  );
}
