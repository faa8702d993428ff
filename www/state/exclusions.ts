// Excluding a word with a click, and bringing it back.
import type { Lab } from "./lab.ts";

export function excludedWords(lab: Lab): string[] {
  return lab.work.wordOptions.excludedWords ?? [];
}

export function exclude(lab: Lab, word: string): void {
  const excluded = [...new Set([...excludedWords(lab), word])];
  const wordOptions = { ...lab.work.wordOptions, excludedWords: excluded };
  lab.update({ wordOptions }, { kind: "excluded", word });
}

export function restore(lab: Lab, word: string): void {
  lab.set("wordOptions", { excludedWords: excludedWords(lab).filter((other) => other !== word) });
}
