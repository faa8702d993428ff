// `npm run bench`: runs the chosen files of suites/, each of which yields the rows of one table.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../scripts/browser.mjs";
import { serve } from "../scripts/serve.mjs";
import { corpusFromArgument, generatedCorpus } from "./corpus.mjs";
import { formatTable } from "./report.mjs";

/** What a suite is given.
 * @typedef {object} Bench
 * @property {import("playwright-core").Browser} browser
 * @property {string} url Where the built site is served.
 * @property {import("playwright-core").Page} page A blank page of that origin.
 * @property {import("playwright-core").JSHandle<Library>} plsa The built library, in that page.
 * @property {import("./corpus.mjs").Corpus[]} corpora The files given, or else a generated corpus.
 * @property {number[]} seeds
 * @property {string | undefined} peers The peers asked for, with commas between; all by default.
 * @property {string} scratch A folder that is removed at the end.
 *
 * @typedef {typeof import("../www/library/index.ts")} Library
 * @typedef {(bench: Bench) => AsyncGenerator<Record<string, string | number>>} Suite */

const suites = readdirSync("bench/suites").map((file) => parse(file).name);
const USAGE = `npm run bench -- [options] [FILE[:K] ...]

  FILE[:K]         any table that PLSA Lab reads, and its number of topics (20)
  --suite A,B      among ${suites.join(", ")} (fit)
  --seeds N        figures are medians over this many seeds (3)
  --peers A,B      among enstop-blocks, enstop, bigartm, bigartm-inner3, sklearn-kl-nmf (all);
                   for quality, whose files are labelled texts: lda, nmf, lsa-kmeans`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    suite: { type: "string", default: "fit" },
    seeds: { type: "string", default: "3" },
    peers: { type: "string" },
    help: { type: "boolean" },
  },
});
const chosen = values.suite.split(",");
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);
if (values.help || seeds.length === 0 || !chosen.every((name) => suites.includes(name))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 1);
}

const corpora = positionals.length > 0 ? positionals.map(corpusFromArgument) : [generatedCorpus()];
const scratch = mkdtempSync(join(tmpdir(), "plsa-bench-"));
const { url, close } = await serve();
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.route(`${url}blank`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${url}blank`);
  /** @type {(address: string) => Promise<Library>} */
  const load = (address) => import(address);
  const plsa = await page.evaluateHandle(load, `${url}plsa.js`);
  const bench = { browser, url, page, plsa, corpora, seeds, peers: values.peers, scratch };
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Chromium ${browser.version()}`);
  for (const name of chosen) {
    /** @type {{ default: Suite }} */
    const { default: suite } = await import(`./suites/${name}.mjs`);
    const rows = [];
    for await (const row of suite(bench)) rows.push(row);
    console.log(`\n${formatTable(rows)}`);
  }
} finally {
  await browser.close();
  close();
  rmSync(scratch, { recursive: true });
}
