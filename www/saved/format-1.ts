// Format 1, of release 0.1.0. It held a table and a text side by side, each as typed text with
// files standing in for it, of which one was on show. Nothing here may follow later defaults.
import { FIVE_BY_FOUR } from "../examples/first-example.ts";
import { exampleSource } from "../examples/list.ts";
import { type Draft, isBlank, type Source } from "../state/work.ts";

interface Input extends Pick<Draft, "documentOptions" | "wordOptions" | "stopLists"> {
  text?: string;
  files?: File[];
  /** Stood in for the text, like files. */
  example?: string;
}

export interface State extends Draft {
  counts?: Input;
  text?: Input;
  /** The example last opened. */
  example?: string;
}

const TEXT_EXAMPLES = ["bank", "state-of-the-union", "japanese-news", "chinese-news"];

/** The work that was on show, and a work for each source that was out of sight. Any of them may be
 * misshapen. */
export async function fromFormat1(state: State): Promise<{ shown: Draft; behind: Draft[] }> {
  const { counts, text, example: _, readOptions, input = "counts", ...rest } = state;
  const { documentOptions, wordOptions, stopLists } = text ?? {};
  const tables = (await sourcesOf(counts)).map(
    (source, index): Draft => ({ source, readOptions: index === 0 ? readOptions : {} }),
  );
  const texts = (await sourcesOf(text)).map(
    (source): Draft => ({ source, input: "text", documentOptions, wordOptions, stopLists }),
  );
  const [first, ...behind] = input === "text" ? [...texts, ...tables] : [...tables, ...texts];
  const isOwn = ({ source }: Draft): boolean => !source?.example && !isBlank(source as Source);
  return {
    shown: withItsDefaults({ ...rest, ...first, input }),
    behind: behind.filter(isOwn).map(withItsDefaults),
  };
}

/** What a link's packed data are laid over: its example, or else the first. */
export async function linkBase(example: string | null): Promise<State> {
  if (example === null) return { counts: { text: FIVE_BY_FOUR } };
  const source = await exampleSource(example);
  if (!TEXT_EXAMPLES.includes(example)) return { counts: source };
  const wordOptions = example === "state-of-the-union" ? { maxShare: 0.2 } : {};
  return { input: "text", text: { ...source, wordOptions } };
}

/** The one in use comes first. */
async function sourcesOf({ text = "", files = [], example }: Input = {}): Promise<Source[]> {
  const typed = { text, files: [], example: text === FIVE_BY_FOUR ? "five-by-four" : undefined };
  if (example) return [await exampleSource(example), typed];
  return files.length > 0 ? [{ text: "", files }, typed] : [typed];
}

/** Spells out each default of 0.1.0 that has changed since, so that the work gives what it gave. */
function withItsDefaults(draft: Draft): Draft {
  const settings = { ...draft.settings, method: draft.settings?.method ?? "fast" };
  const display = { ...draft.display, grouped: draft.display?.grouped ?? false };
  return withItsWords(withItsReading({ ...draft, settings, display }));
}

function withItsReading(draft: Draft): Draft {
  if (draft.input === "text" || draft.source?.example) return draft;
  return { ...draft, readOptions: { ...draft.readOptions, correct: false } };
}

function withItsWords(draft: Draft): Draft {
  if (draft.input !== "text") return draft;
  return {
    ...draft,
    documentOptions: { ...draft.documentOptions, detectProse: false },
    wordOptions: { ...draft.wordOptions, rules: "0.1" },
  };
}
