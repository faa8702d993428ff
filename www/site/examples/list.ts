// The examples, each with the state that shows it. Their data loads on demand.

import { initialState, type State } from "../../element/state.ts";
import { loadBytes } from "../../engine/assets.ts";
import type { examples } from "../../messages/en/site.ts";
import { FIRST_SEED, FIVE_BY_FOUR } from "../first-example.ts";
import { BLANK, type TextInput } from "../text/input.ts";

export type ExampleName = keyof typeof examples.english.about;
type Example = { k: number; seed: number; load: () => Promise<Partial<State>> };

async function shipped(file: string): Promise<string> {
  return new TextDecoder().decode(await loadBytes(`example-${file}`));
}

function counts(text: string, files: File[] = []): Partial<State> {
  return { input: "counts", counts: { text, files }, readOptions: {} };
}

function text(input: Partial<TextInput>): Partial<State> {
  return { input: "text", text: { ...BLANK, ...input } };
}

const EXAMPLES: Record<ExampleName, Example> = {
  "five-by-four": { k: 2, seed: FIRST_SEED, load: async () => counts(FIVE_BY_FOUR) },
  bank: { k: 2, seed: 1, load: async () => text({ text: await shipped("bank.txt") }) },
  "state-of-the-union": {
    k: 7,
    seed: 2,
    // Words such as "America" and "tonight" would otherwise lead every topic.
    load: async () => text({ example: "state-of-the-union", wordOptions: { maxShare: 0.2 } }),
  },
  flights: {
    k: 6,
    seed: 1,
    load: async () => counts("", [new File([await shipped("flights.csv")], "flights.csv")]),
  },
  "japanese-news": {
    k: 5,
    seed: 1,
    load: async () => text({ text: await shipped("japanese-news.tsv") }),
  },
  "chinese-news": {
    k: 5,
    seed: 1,
    load: async () => text({ text: await shipped("chinese-news.tsv") }),
  },
};

export const exampleNames = Object.keys(EXAMPLES) as ExampleName[];

declare module "../../element/state.ts" {
  interface State {
    /** The example last opened, which the input may have left since. It keeps a link to it short. */
    example?: ExampleName;
  }
}

/** What to change in the state to show an example as it is meant to be seen. */
export async function loadExample(name: ExampleName): Promise<Partial<State>> {
  const { k, seed, load } = EXAMPLES[name];
  const { display, topicNames } = initialState();
  return { ...(await load()), example: name, settings: { k, seed }, display, topicNames };
}
