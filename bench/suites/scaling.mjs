// How time and memory grow, up to ten million non-zeros.
import { generatedCorpus, loadCorpus, TEN_MILLION } from "../corpus.mjs";
import { figure, medianOver } from "../report.mjs";
import { timeFit, timePass } from "../timing.mjs";

const SIZES = [
  { rows: 2_500, k: 20 },
  { rows: 25_000, k: 20 },
  { rows: 2_500, k: 200 },
  TEN_MILLION,
];

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  for (const corpus of SIZES.map(generatedCorpus)) {
    const { k } = corpus;
    const counts = await loadCorpus(bench, corpus);
    const [rows, columns, cells] = await counts.evaluate(({ rowLabels, sparse }) =>
      [rowLabels.length, sparse.columns, sparse.values.length].map((n) => n.toLocaleString("en")),
    );
    console.error(`Timing ${rows} x ${columns} at K = ${k}`);
    const heap = await peakHeap(bench, counts, k);
    const pass = await timePass(bench, counts, k, 10);
    const time = async (/** @type {number} */ seed) =>
      (await timeFit(bench, counts, { k, seed, method: "fast" })).seconds;
    yield {
      Table: `${rows} x ${columns}`,
      "Non-zeros": `${cells}`,
      K: k,
      "Textbook pass, ms": figure(1000 * pass),
      "Fast fit, ms": figure(1000 * (await medianOver(bench.seeds, time))),
      "WebAssembly memory, MB": figure(heap / 1e6),
    };
    await counts.dispose();
  }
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
      await fit(counts, { k, seed: 1, method: "fast", maxIterations: 3, pool });
      pool.close();
      globalThis.Worker = Original;
      return bytes;
    },
    { counts, k },
  );
}
