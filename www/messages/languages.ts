// Choosing a language, and fetching its messages. The site and the embed each say how to fetch.
import { addLanguage, type Language } from "./catalogue.ts";

type Loader = (language: Exclude<Language, "en">) => Promise<Record<string, unknown>>;

let loader: Loader | undefined;
const loads = new Map<Language, Promise<Language>>();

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

/** Gives the language once its messages are there, or English if they cannot be had. */
export async function loadLanguage(language: Language): Promise<Language> {
  if (language === "en" || !loader) return "en";
  const load =
    loads.get(language) ??
    loader(language).then(
      (pack): Language => {
        addLanguage(language, pack);
        return language;
      },
      (): Language => {
        loads.delete(language);
        return "en";
      },
    );
  loads.set(language, load);
  return load;
}
