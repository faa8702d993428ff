// Choosing a language, and fetching its messages.
import { addLanguage, type Language } from "./catalogue.ts";

type Loader = (language: Exclude<Language, "en">) => Promise<Record<string, unknown>>;

let loader: Loader | undefined;

export function setLanguageLoader(load: Loader): void {
  loader = load;
}

/** The first of the BCP 47 tags that the product speaks. */
export function languageOf(...tags: readonly (string | null | undefined)[]): Language {
  const spoken = tags.map((tag) => /^(en|ja|zh)\b/.exec(tag?.toLowerCase() ?? "")?.[1]);
  return (spoken.find(Boolean) ?? "en") as Language;
}

/** With its script, so that a browser picks the right forms of Han characters. */
export function languageTag(language: Language): string {
  return language === "zh" ? "zh-Hans" : language;
}

/** Settles once the language's messages are there. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language !== "en" && loader) addLanguage(language, await loader(language));
}
