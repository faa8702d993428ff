// A corpus may come already split at spaces, while what is typed is ordinary Japanese or Chinese.

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** Cuts a run of unspaced text at the words that are known, the longest first. */
export function cutAtKnownWords(run: string, known: string[]): string[] {
  if (!UNSPACED.test(run)) return [run];
  const [longest] = known.filter((word) => run.includes(word)).sort((a, b) => b.length - a.length);
  if (!longest) return [run];
  return run
    .split(longest)
    .flatMap((rest) => [longest, ...cutAtKnownWords(rest, known)])
    .slice(1)
    .filter(Boolean);
}
