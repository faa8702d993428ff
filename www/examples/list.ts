// The examples, each as the work that shows it. Their data load on demand.
import { loadBytes } from "../engine/assets.ts";
import type { JobOptions } from "../engine/run.ts";
import type { Language } from "../messages/catalogue.ts";
import type { examples } from "../messages/en/site.ts";
import { type Draft, newWork, type Source, type Work } from "../state/work.ts";
import { FIRST_SEED, FIRST_SOURCES, firstSourceNamed } from "./first-example.ts";

export type ExampleName = keyof typeof examples.english.about;

/** `file` is in data/. One that is too long for the box is opened as a file. */
type Example = Draft & { file?: string; isLong?: boolean };

const EXAMPLES: Record<ExampleName, Example> = {
  "five-by-four": { settings: { k: 2, seed: FIRST_SEED } },
  bank: { file: "bank.txt", input: "text", settings: { k: 2 } },
  "state-of-the-union": {
    file: "state-of-the-union.jsonl",
    isLong: true,
    input: "text",
    settings: { k: 7, seed: 2 },
    // Words such as "America" and "tonight" would otherwise lead every topic.
    wordOptions: { maxShare: 0.2 },
  },
  flights: { file: "flights.csv", isLong: true, settings: { k: 6 } },
  "japanese-news": { file: "japanese-news.tsv", input: "text", settings: { k: 5 } },
  "chinese-news": { file: "chinese-news.tsv", input: "text", settings: { k: 5 } },
};

export const exampleNames = Object.keys(EXAMPLES) as ExampleName[];

/** The work of a first visit. */
export function firstExample(language: Language): Work {
  return newWork({ ...EXAMPLES["five-by-four"], source: FIRST_SOURCES[language] });
}

export async function loadExample(name: string, job: JobOptions = {}): Promise<Work> {
  return newWork({ ...exampleNamed(name), source: await exampleSource(name, job) });
}

export async function exampleSource(example: string, job: JobOptions = {}): Promise<Source> {
  const { file, isLong } = exampleNamed(example);
  if (!file) return newWork({ source: firstSourceNamed(example) }).source;
  const bytes = await loadBytes(`example-${file}`, job.onDownload);
  return isLong
    ? { text: "", files: [new File([bytes], file)], example }
    : { text: new TextDecoder().decode(bytes), files: [], example };
}

function exampleNamed(name: string): Example {
  if (firstSourceNamed(name)) return EXAMPLES["five-by-four"];
  if (!Object.hasOwn(EXAMPLES, name)) throw new RangeError(name);
  return EXAMPLES[name as ExampleName];
}
