// The settings that turn text into words.

import { html, nothing } from "lit";
import { checkbox, fileButton } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import type { ResolvedWordOptions, WordOptions } from "../library/count-words.ts";
import { decodeFile } from "../library/read-counts.ts";
import { text } from "../messages/en/text.ts";
import { act } from "../state/task.ts";
import { numberField, selectField, textField } from "./fields.ts";
import { usedOptions } from "./input.ts";
import styles from "./text.css";

const LANGUAGES = ["en", "ja", "zh"] as const;

const lines = (value: string): string[] => parts(value, /[\r\n]/);
const parts = (value: string, separator: RegExp): string[] =>
  value
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
/** Published lists mark their comments with # or |. */
const stopList = (value: string): string[] =>
  parts(value.replace(/(^|\s)[#|](\s.*|$)/gm, ""), /[\s,，、;]/);

class WordSettingsView extends View {
  static override styles = styled(styles);

  /** Stays through an error, so that the field that caused it is there to mend it. */
  #used?: ResolvedWordOptions;

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const { wordOptions: options, stopLists } = lab.work;
    this.#used = usedOptions(lab) ?? this.#used;
    const used = this.#used;
    const set = (patch: WordOptions): void => lab.set("wordOptions", patch);
    const { excludedWords, ...own } = options;
    const changed = Object.values({ ...own, ...stopLists }).some((value) => value !== undefined);
    const reset = (): void => lab.update({ wordOptions: { excludedWords }, stopLists: {} });
    const languages = LANGUAGES.map((language) => [language, t.languages[language]] as const);
    const variants = (value: string): string[][] =>
      lines(value).map((line) => parts(line, /[,，、\t]/));
    return html`<details><summary>${t.wordSettings(used && used.language !== "en" ? t.languages[used.language] : undefined)}${changed ? " •" : nothing}</summary><div class="fields">
      ${selectField(t.language, [["", t.automatic], ...languages], options.language ?? "", (language) => set({ language: language || undefined }))}
      ${checkbox(t.splitAtSpaces, options.splitAtSpaces ?? false, (on) => set({ splitAtSpaces: on || undefined }))}
      ${checkbox(t.keepNumbers, options.keepNumbers ?? false, (on) => set({ keepNumbers: on || undefined }))}
      ${this.#limits(options, used)}
      ${used?.language === "ja" && !options.splitAtSpaces ? this.#partsOfSpeech(options.partsOfSpeech ?? used.partsOfSpeech) : nothing}
      ${used ? this.#stopList(used) : nothing}
      ${textField(t.stopPattern, options.stopPattern ?? "", { rows: 1, placeholder: t.stopPatternHint }, (value) => set({ stopPattern: value || undefined }))}
      ${textField(t.phrases, options.phrases?.join("\n") ?? "", { rows: 2, placeholder: t.phrasesHint }, (value) => set({ phrases: value ? lines(value) : undefined }))}
      ${textField(t.variants, options.variants?.map((list) => list.join(", ")).join("\n") ?? "", { rows: 2, placeholder: t.variantsHint }, (value) => set({ variants: value ? variants(value) : undefined }))}
      ${changed ? html`<p><button class="link" @click=${reset}>${t.reset}</button></p>` : nothing}
    </div></details>`;
  }

  #limits(options: WordOptions, used?: ResolvedWordOptions): unknown {
    const t = this.messages(text);
    const set = (patch: WordOptions): void => this.lab.set("wordOptions", patch);
    const percent = (share: unknown): number | undefined =>
      typeof share === "number" ? Math.round(share * 100) : undefined;
    const least = (key: "minCount" | "minDocuments"): unknown =>
      numberField(
        t[key],
        options[key],
        { min: 1, placeholder: t.automaticValue(used?.[key]) },
        (value) => set({ [key]: value }),
      );
    const range = { min: 1, max: 100, placeholder: t.automaticValue(percent(used?.maxShare)) };
    return [
      least("minCount"),
      least("minDocuments"),
      numberField(t.maxShare, percent(options.maxShare), range, (value) =>
        set({ maxShare: value && value / 100 }),
      ),
    ];
  }

  #partsOfSpeech(tags: string[]): unknown {
    const t = this.messages(text);
    const set = (value: string): void => {
      const chosen = parts(value.replace(/\s*[,，]\s*/g, ","), /\s/);
      this.lab.set("wordOptions", { partsOfSpeech: chosen.length > 0 ? chosen : undefined });
    };
    return textField(t.partsOfSpeech, tags.join(" "), { rows: 3 }, set);
  }

  #stopList({ language, stopWords }: ResolvedWordOptions): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const list = lab.work.stopLists[language] ?? stopWords;
    const set = (words: string[]): void =>
      lab.update({
        stopLists: { ...lab.work.stopLists, [language]: [...new Set(words)] },
      });
    const add = (files: File[]): unknown =>
      act(this, t.addStopWords, async (job) => {
        const decoded = await Promise.all(files.map((file) => decodeFile(file, job)));
        set([...decoded.flatMap((file) => stopList(file.text)), ...list]);
      });
    return html`${textField(t.stopList, list.join(" "), { rows: 4 }, (value) => set(stopList(value)))}
      <p class="under">${fileButton(t.addStopWords, add)}</p>`;
  }
}

registerView("word-settings", WordSettingsView);
