// What users call, with default settings, on a small table, a large one and ten times that.
import { generatedCorpus, loadCorpus } from "../corpus.mjs";
import { figure, medianOver } from "../report.mjs";

const K = 20;
const ROWS = [250, 2_500, 25_000];

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  for (const rows of ROWS) {
    const corpus = generatedCorpus({ rows });
    const text = corpus.bytes().toString();
    const counts = await loadCorpus(bench, corpus);
    /** @type {Record<string, number>[]} */
    const runs = [];
    for (const seed of [0, ...bench.seeds]) {
      runs.push(await bench.plsa.evaluate(timeLibrary, { counts, text, k: K, seed }));
    }
    /** @type {Record<string, string | number>} */
    const line = { "Rows (times in ms)": rows };
    for (const name of Object.keys(runs[0] ?? {})) {
      line[name] = figure(
        await medianOver(bench.seeds, async (seed) => Number(runs[seed]?.[name])),
      );
    }
    for (const [name, path] of Object.entries({ "fit, page": "", "fit, embed": "post.html" })) {
      const page = await bench.browser.newPage();
      await page.goto(bench.url + path);
      const element = page.locator("plsa-lab").first();
      await element.scrollIntoViewIfNeeded();
      await element.evaluate(timeElement, { text, k: K, seed: 0 });
      const refit = (/** @type {number} */ seed) => element.evaluate(timeElement, { k: K, seed });
      line[name] = figure(await medianOver(bench.seeds, refit));
      await page.close();
    }
    yield line;
    await counts.dispose();
  }
}

/** Runs in the page.
 * @param {import("../main.mjs").Library} plsa
 * @param {{ counts: import("../corpus.mjs").Counts, text: string, k: number, seed: number }} job */
async function timeLibrary(plsa, { counts, text, k, seed }) {
  /** @type {Record<string, number>} */
  const times = {};
  /** @type {<Result>(name: string, work: () => Promise<Result>) => Promise<Result>} */
  const time = async (name, work) => {
    const begun = performance.now();
    const result = await work();
    times[name] = performance.now() - begun;
    return result;
  };
  await time("readCounts", () => plsa.readCounts(text));
  await time("suggestK", () => plsa.suggestK(counts, { seed }));
  const model = await time("fit", () => plsa.fit(counts, { k, seed }));
  await time("foldIn", () => plsa.foldIn(model, counts));
  await time("recommend", () => plsa.recommend(model, counts, { mixtures: model.pzGivenX }));
  return times;
}

/** Runs in the page: from a change of the settings to the finished fit.
 * @param {Element} element
 * @param {{ text?: string, k: number, seed: number }} job
 * @returns {Promise<number>} */
function timeElement(element, { text, k, seed }) {
  const { lab } = /** @type {import("../../www/element/element.ts").LabElement} */ (element);
  const begun = performance.now();
  const source = text && { source: { text: "", files: [new File([text], "table.ldac")] } };
  lab.update({ ...source, settings: { k, seed } });
  return new Promise((resolve) => {
    lab.subscribe(() => lab.current && resolve(performance.now() - begun));
  });
}
