// From pasted text to counts in Chromium, beside CountVectorizer and, where it is installed, MeCab.
// Without files it uses the examples. A text under 5 MB is repeated up to that size.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runPeers } from "../peers.mjs";
import { figure, median, medianOver } from "../report.mjs";

const BYTES = 5e6;
const EXAMPLES = ["state-of-the-union.jsonl", "japanese-news.tsv", "chinese-news.tsv"].map(
  (name) => ({ name, bytes: () => readFileSync(join("www/examples/data", name)) }),
);

/** @typedef {import("../main.mjs").Bench} Bench */

/** @type {import("../main.mjs").Suite} */
export default async function* (bench) {
  const given = bench.corpora.filter(({ name }) => name !== "generated.ldac");
  for (const { name, bytes } of given.length > 0 ? given : EXAMPLES) {
    // This also loads the module and the dictionary, which is off the clock.
    const { texts, language } = await bench.plsa.evaluate(async (plsa, source) => {
      const { texts } = await plsa.readDocuments(source);
      return { texts, language: (await plsa.countWords(texts)).wordOptions.language };
    }, bytes().toString());
    const once = texts.map((text) => `${text.replace(/\s+/g, " ")}\n`).join("");
    const lines = once.repeat(Math.max(1, Math.round(BYTES / Buffer.byteLength(once))));
    const forms = {
      "one document a line": lines,
      "one long line": lines.replaceAll("\n", " "),
      "4 times as much": lines.repeat(4),
    };
    const peer = await timePeer(bench, language, lines);
    for (const [form, text] of Object.entries(forms)) {
      const seconds = await timeOurs(bench, text);
      const beside = peer &&
        text === lines && {
          Peer: `${peer.name}, ${figure(peer.seconds)} s`,
          "Our time against it": `${figure(seconds / peer.seconds, 2)} x`,
        };
      const size = figure(Buffer.byteLength(text) / 1e6, 2);
      yield { Text: name, Form: form, MB: size, Seconds: figure(seconds), ...beside };
    }
  }
}

/** @type {(bench: Bench, text: string) => Promise<number>} */
async function timeOurs({ page, plsa, seeds }, text) {
  const held = await page.evaluateHandle((text) => ({ text }), text);
  const time = () =>
    plsa.evaluate(async ({ countWords, readDocuments }, { text }) => {
      const begun = performance.now();
      await countWords((await readDocuments(text)).texts);
      return (performance.now() - begun) / 1000;
    }, held);
  return medianOver(seeds, time).finally(() => held.dispose());
}

/** @type {(bench: Bench, language: string, text: string) => Promise<{ name: string, seconds: number } | undefined>} */
async function timePeer({ scratch, seeds }, language, text) {
  const path = join(scratch, "text.txt");
  writeFileSync(path, text);
  if (language === "en") {
    /** @type {{ seconds: number }[]} */
    const runs = runPeers("count_vectorizer.py", [path, seeds.length]);
    return { name: "CountVectorizer", seconds: median(runs.map(({ seconds }) => seconds)) };
  }
  if (language !== "ja" || spawnSync("mecab", ["--version"]).status !== 0) return undefined;
  // It only analyses: its output is thrown away, not counted.
  const time = async () => {
    const begun = performance.now();
    spawnSync("mecab", ["--input-buffer-size=1000000", path], { stdio: "ignore" });
    return (performance.now() - begun) / 1000;
  };
  return { name: "MeCab", seconds: await medianOver(seeds, time) };
}
