// Lists of words as people type them, with the punctuation of any of the page's languages.

const LINES = /[\r\n]/;
const COMMAS = /[,，、\t]/;
const SEMICOLONS = /[;；]/;

function parts(text: string, ...separators: RegExp[]): string[] {
  const anySeparator = new RegExp(separators.map(({ source }) => source).join("|"));
  return text
    .split(anySeparator)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function phraseList(text: string): string[] {
  return parts(text, LINES, COMMAS, SEMICOLONS);
}

/** A semicolon parts two groups where commas part their words, and else two words. */
export function variantLists(text: string): string[][] {
  const groups = parts(text, LINES).flatMap((line) =>
    COMMAS.test(line) ? parts(line, SEMICOLONS) : [line],
  );
  return groups.map((group) => parts(group, COMMAS, SEMICOLONS));
}

/** Published lists mark their comments with # or |. */
export function stopList(text: string): string[] {
  return parts(text.replace(/(^|\s)[#|](\s.*|$)/gm, ""), /\s/, COMMAS, SEMICOLONS);
}
