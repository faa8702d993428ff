// The lessons' words load apart from the rest of their language.
import { addLanguage, type Language } from "../messages/catalogue.ts";
import { lessons } from "../messages/en/lessons.ts";

const TRANSLATIONS = {
  ja: () => import("../messages/ja/lessons.ts"),
  zh: () => import("../messages/zh/lessons.ts"),
};

/** Gives the language once its lessons are there. */
export async function loadLessons(language: Language): Promise<Language> {
  if (language === "en") return language;
  addLanguage(language, { [lessons.name]: (await TRANSLATIONS[language]()).words });
  return language;
}
