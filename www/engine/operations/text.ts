import * as ja from "#wasm/ja";
import type { CountedWords, FoundWord, Language, WordOptions } from "#wasm/text";
import * as text from "#wasm/text";
import * as zh from "#wasm/zh";
import type { Job } from "../protocol.ts";

const WITH_DICTIONARY = {
  ja: { module: ja, dictionary: "japanese-dictionary" },
  zh: { module: zh, dictionary: "chinese-dictionary" },
};

export async function languageOf(
  { documents, options }: { documents: string[]; options: WordOptions },
  job: Job,
): Promise<Language> {
  await job.start("text", text.default);
  return text.languageOf(options.language ? [] : documents, options);
}

export async function countWords(
  args: { documents: string[]; options: WordOptions },
  job: Job<number>,
): Promise<CountedWords> {
  const options = { ...args.options, language: await languageOf(args, job) };
  return (await moduleFor(options, job)).countWords(args.documents, options, job.report);
}

export async function findWords(
  args: { text: string; options: WordOptions },
  job: Job,
): Promise<FoundWord[]> {
  const language = await languageOf({ documents: [args.text], options: args.options }, job);
  const options = { ...args.options, language };
  return (await moduleFor(options, job)).findWords(args.text, options);
}

/** The module that can segment the language, started and holding its dictionary. */
async function moduleFor(
  { language, splitAtSpaces }: WordOptions & { language: Language },
  job: Job,
): Promise<Pick<typeof text, "countWords" | "findWords">> {
  if (language === "en" || splitAtSpaces) return text;
  const { module, dictionary } = WITH_DICTIONARY[language];
  await job.start(language, module.default);
  if (!module.hasDictionary()) module.loadDictionary(language, await job.data(dictionary));
  return module;
}
