// `readCounts` on logs of two million lines, beside pandas.read_csv and a group-by.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generator } from "../corpus.mjs";
import { runPeers } from "../peers.mjs";
import { figure, median } from "../report.mjs";

const LINES = 2_000_000;

/** @typedef {{ seconds: number, cells: number, total: number }} Timed
 * @type {{ header: string, weight: string[], line: (customer: number, item: number) => string }[]} */
const LOGS = [
  { header: "customer,item", weight: [], line: (customer, item) => `c${customer},item ${item}` },
  {
    header: "date,customer,item,quantity,price",
    weight: ["quantity"],
    line: (customer, item) =>
      `2024-03-${10 + (customer % 20)},c${customer},"item, no ${item}",${1 + (item % 8)},${item / 100}`,
  },
];

/** @type {import("../main.mjs").Suite} */
export default async function* ({ page, plsa, seeds, scratch }) {
  for (const { header, weight, line } of LOGS) {
    const random = generator();
    const event = () => line(Math.floor(50_000 * random()), Math.floor(5_000 * random() ** 3));
    const text = `${header}\n${Array.from({ length: LINES }, event).join("\n")}\n`;
    const path = join(scratch, "log.csv");
    writeFileSync(path, text);
    await page.setContent('<input type="file">');
    await page.setInputFiles("input", path);

    /** @type {Timed[]} */
    const ours = [];
    for (const _ of seeds) ours.push(await plsa.evaluate(timeReading));
    /** @type {Timed[]} */
    const theirs = runPeers("read_log.py", [path, seeds.length, ...weight]);
    assert.deepEqual({ ...ours[0], seconds: 0 }, { ...theirs[0], seconds: 0 });
    const seconds = (/** @type {Timed[]} */ runs) => median(runs.map((run) => run.seconds));
    yield {
      Log: header,
      MB: figure(text.length / 1e6),
      "readCounts, s": figure(seconds(ours)),
      "pandas, s": figure(seconds(theirs)),
      Ratio: figure(seconds(theirs) / seconds(ours), 2),
    };
  }
}

/** In the page: from the file on disk to the counts, in a worker that has yet to start.
 * @type {(library: import("../main.mjs").Library) => Promise<Timed>} */
async function timeReading({ readFiles, Pool }) {
  const files = [...(document.querySelector("input")?.files ?? [])];
  const [pool, begun] = [new Pool(1), performance.now()];
  const { sparse, total } = await readFiles(files, { pool });
  const seconds = (performance.now() - begun) / 1000;
  pool.close();
  return { seconds, cells: sparse.values.length, total };
}
