// Words by key. English is the source and ships with the code that uses it; another language is a
// pack with the same keys.

export type Language = "en" | "ja" | "zh";

/** The messages of one part of the product. */
export interface Area<Messages, Name extends string = string> {
  name: Name;
  english: Messages;
}

/** An error or a notice: a code, and the data that its wording needs. */
export interface Coded {
  code: string;
}

/** One sentence for each code of a union, so that a new code without words fails the type check. */
export type Wording<Union extends Coded> = {
  [Code in Union["code"]]: (detail: Extract<Union, { code: Code }>) => string;
};

const packs = new Map<Language, Record<string, unknown>>();
const areasByCode = new Map<string, Area<unknown>>();

export function area<const Name extends string, Messages>(
  name: Name,
  english: Messages,
): Area<Messages, Name> {
  return { name, english };
}

/** An area keyed by code. Importing it is what lets `explain` word those codes. */
export function codedArea<const Name extends string, Messages extends object>(
  name: Name,
  english: Messages,
): Area<Messages, Name> {
  for (const code of Object.keys(english)) areasByCode.set(code, { name, english });
  return { name, english };
}

export function addLanguage(language: Language, pack: Record<string, unknown>): void {
  packs.set(language, { ...packs.get(language), ...pack });
}

export function messages<Messages>(from: Area<Messages>, language: Language): Messages {
  return (packs.get(language)?.[from.name] as Messages | undefined) ?? from.english;
}

export function explain(detail: Coded, language: Language = "en"): string {
  const from = areasByCode.get(detail.code);
  const wording = from && (messages(from, language) as Wording<Coded>)[detail.code];
  return wording?.(detail) ?? detail.code;
}
