import type { CountedWords, FoundWord, Language, Pieces, TextError, WordOptions } from "#wasm/text";
import * as text from "#wasm/text";
import * as unspaced from "#wasm/unspaced";
import type { Job } from "../protocol.ts";

type Module = Pick<typeof text, "Counter" | "findWords" | "readPiece">;

const DICTIONARIES = { ja: "japanese-dictionary", zh: "chinese-dictionary" };

/** Fewer pieces are read before another worker is ready. */
const WORTH_SHARING = 6;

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
  return withSegmenters(job, async (module) => {
    const counter = new module.Counter(documents, options);
    try {
      const plan: Pieces = counter.pieces();
      const pieces = plan.bounds.length - 1;
      for (let piece = 0; piece < pieces; piece++) {
        counter.advance(job.pieces.get(piece) as Uint8Array | undefined);
        // By now whatever the text needs has been fetched, so helpers find it at hand.
        if (piece === 0 && pieces >= WORTH_SHARING) job.share(plan);
        job.report((piece + 1) / (pieces + 1));
        await job.pause();
      }
    } catch (error) {
      counter.free();
      throw error;
    }
    job.share();
    return counter.finish();
  });
}

/** Helps `countWords` in another worker. Each piece has its number and its documents. */
export async function readPieces(
  { pieces, options }: { pieces: [number, string[]][]; options: WordOptions },
  job: Job,
): Promise<void> {
  for (const [piece, documents] of pieces) {
    job.handIn([
      piece,
      await withSegmenters(job, (module) => module.readPiece(documents, options)),
    ]);
    await job.pause();
  }
}

export function findWords(
  args: { text: string; options: WordOptions },
  job: Job,
): Promise<FoundWord[]> {
  return withSegmenters(job, (module) => module.findWords(args.text, args.options));
}

/** Only the cleaned text tells which segmenters it needs, so each is fetched when `work` misses it. */
async function withSegmenters<Result>(
  job: Job,
  work: (module: Module) => Result | Promise<Result>,
): Promise<Result> {
  await job.start("text", text.default);
  for (;;) {
    try {
      return await work(hasUnspaced ? unspaced : text);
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
