// The site's language: the browser's, until the reader picks another.
import { html, type TemplateResult } from "lit";
import { field } from "../element/controls.ts";
import type { LabElement } from "../element/element.ts";
import type { Language } from "../messages/catalogue.ts";
import { languageOf, languageTag, loadLanguage } from "../messages/languages.ts";

const NAMES: Record<Language, string> = { en: "English", ja: "日本語", zh: "简体中文" };
/** Not part of a work: a link is read in its reader's language, not its sender's. */
const STORAGE_KEY = "plsa-lab-language";

/** Storage may be blocked, and a choice then lasts until the page is closed. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export async function startLanguage(element: LabElement): Promise<void> {
  const chosen = withStorage((storage) => storage.getItem(STORAGE_KEY));
  const language = languageOf(chosen, ...navigator.languages);
  element.lang = languageTag(language);
  // If this fails, the element asks again and says so.
  await loadLanguage(language).then(
    () => Object.assign(element.lab, { language }).notify(),
    () => {},
  );
}

export function languageSwitch(element: LabElement, label: string): TemplateResult {
  const choose = (event: Event): void => {
    element.lang = languageTag(field(event).value as Language);
    withStorage((storage) => storage.setItem(STORAGE_KEY, element.lang));
  };
  const option = (language: Language): TemplateResult =>
    html`<option value=${language} lang=${languageTag(language)} .selected=${language === element.lab.language}>${NAMES[language]}</option>`;
  return html`<select aria-label=${label} @change=${choose}>${(Object.keys(NAMES) as Language[]).map(option)}</select>`;
}
