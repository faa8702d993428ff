// The site's language: the browser's, until the reader picks another.
import { html, type TemplateResult } from "lit";
import { field } from "../element/controls.ts";
import type { LabElement } from "../element/element.ts";
import { firstSourceNamed } from "../examples/first-example.ts";
import { firstExample } from "../examples/list.ts";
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

export function readersLanguage(): Language {
  const chosen = withStorage((storage) => storage.getItem(STORAGE_KEY));
  return languageOf(chosen, ...navigator.languages);
}

export async function startLanguage(element: LabElement): Promise<void> {
  const language = readersLanguage();
  element.lang = languageTag(language);
  // If this fails, the element asks again and says so.
  await loadLanguage(language).then(
    () => Object.assign(element.lab, { language }).notify(),
    () => {},
  );
}

export function languageSwitch(element: LabElement, label: string): TemplateResult {
  const choose = (event: Event): void => {
    const { lab } = element;
    const language = field(event).value as Language;
    element.lang = languageTag(language);
    if (
      !lab.edited &&
      lab.work.topicNames.length === 0 &&
      firstSourceNamed(lab.work.source.example)
    )
      lab.replace({ work: { ...lab.work, source: firstExample(language).source }, id: lab.workId });
    withStorage((storage) => storage.setItem(STORAGE_KEY, element.lang));
  };
  const option = (language: Language): TemplateResult =>
    html`<option value=${language} lang=${languageTag(language)} .selected=${language === element.lab.language}>${NAMES[language]}</option>`;
  return html`<select aria-label=${label} @change=${choose}>${(Object.keys(NAMES) as Language[]).map(option)}</select>`;
}
