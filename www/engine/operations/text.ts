import type { CountedWords, FoundWord, Language, TextError, WordOptions } from "#wasm/text";
import * as text from "#wasm/text";
import * as unspaced from "#wasm/unspaced";
import type { Job } from "../protocol.ts";

type Module = Pick<typeof text, "countWords" | "findWords">;

const DICTIONARIES = { ja: "japanese-dictionary", zh: "chinese-dictionary" };

/** Once it is here, the larger module does all the work, so that no text is cleaned twice. */
let hasUnspaced = false;

export async function languageOf(
  { documents, options }: { documents: string[]; options: WordOptions },
  job: Job,
): Promise<Language> {
  await job.start("text", text.default);
  return text.languageOf(options.language ? [] : documents, options);
}

export function countWords(
  { documents, options }: { documents: string[]; options: WordOptions },
  job: Job<number>,
): Promise<CountedWords> {
  return withSegmenters(job, (module) => module.countWords(documents, options, job.report));
}

export function findWords(
  args: { text: string; options: WordOptions },
  job: Job,
): Promise<FoundWord[]> {
  return withSegmenters(job, (module) => module.findWords(args.text, args.options));
}

/** Only the cleaned text tells which segmenters it needs, so each is fetched when `work` misses it. */
async function withSegmenters<Result>(job: Job, work: (module: Module) => Result): Promise<Result> {
  await job.start("text", text.default);
  for (;;) {
    try {
      return work(hasUnspaced ? unspaced : text);
    } catch (thrown) {
      const problem = thrown as TextError;
      if (problem.code !== "no-segmenter" && problem.code !== "bad-dictionary") throw thrown;
      await job.start("unspaced", unspaced.default);
      hasUnspaced = true;
      if (problem.code === "bad-dictionary" && problem.language !== "en") {
        unspaced.loadDictionary(problem.language, await job.data(DICTIONARIES[problem.language]));
      }
    }
  }
}
