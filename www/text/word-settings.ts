// The settings that turn text into words.

import { html, nothing } from "lit";
import { checkbox, fileButton } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import type { ResolvedWordOptions, WordOptions } from "../library/count-words.ts";
import { decodeFile } from "../library/read-counts.ts";
import { text } from "../messages/en/text.ts";
import { act } from "../state/task.ts";
import { numberField, selectField } from "./fields.ts";
import { usedOptions } from "./input.ts";
import { phraseList, stopList, variantLists } from "./lists.ts";
import styles from "./text.css";
import { TypedFields } from "./typed-fields.ts";

const LANGUAGES = ["en", "ja", "zh"] as const;
const LANGUAGES_NAMED = 3;

const unlessEmpty = <Item>(list: Item[]): Item[] | undefined =>
  list.length > 0 ? list : undefined;

class WordSettingsView extends View {
  static override styles = styled(styles);

  /** Stays through an error, so that the field that caused it is there to mend it. */
  #used?: ResolvedWordOptions;
  readonly #fields = new TypedFields(this);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const { wordOptions: options, stopLists } = lab.work;
    this.#used = usedOptions(lab) ?? this.#used;
    const used = this.#used;
    const { excludedWords, ...own } = options;
    const changed = Object.values({ ...own, ...stopLists }).some((value) => value !== undefined);
    const reset = (): void => lab.update({ wordOptions: { excludedWords }, stopLists: {} });
    const languages = LANGUAGES.map((language) => [language, t.languages[language]] as const);
    return html`<details><summary>${t.wordSettings(this.#languageNames(used?.languages))}${changed ? " •" : nothing}</summary><div class="fields">
      ${options.rules === "0.1" ? this.#firstRules() : nothing}
      ${selectField(t.language, [["", t.automatic], ...languages], options.language ?? "", (language) => this.#set({ language: language || undefined }))}
      ${this.#switches(options)}
      ${this.#limits(options, used)}
      ${used && !options.splitAtSpaces ? this.#partsOfSpeech(options, used) : nothing}
      ${used ? this.#stopList(options.stopWords ?? used.stopWords) : nothing}
      ${this.#lists(options)}
      <p><button class="link" ?disabled=${!changed} @click=${reset}>${t.reset}</button></p>
    </div></details>`;
  }

  #set(patch: WordOptions): void {
    this.lab.set("wordOptions", patch);
  }

  /** Nothing for English alone, which is also what text of no known language is taken for. */
  #languageNames(codes: string[] = ["en"]): string | undefined {
    if (codes.join() === "en") return undefined;
    const { language } = this.lab;
    const names = new Intl.DisplayNames(language, { type: "language" });
    const first = codes.slice(0, LANGUAGES_NAMED).map((code) => names.of(code) ?? code);
    const list = new Intl.ListFormat(language, { style: "narrow" }).format(first);
    return codes.length > first.length ? `${list} +${codes.length - first.length}` : list;
  }

  #firstRules(): unknown {
    const t = this.messages(text);
    return html`<p class="small"><span class="muted">${t.firstRules}</span>
      <button class="link" @click=${() => this.#set({ rules: undefined })}>${t.useLatestRules}</button></p>`;
  }

  #switches(options: WordOptions): unknown {
    const t = this.messages(text);
    const hasFirstRules = options.rules === "0.1";
    const tidies = !hasFirstRules && !options.splitAtSpaces;
    const toggle = (
      key: "clean" | "mergeForms" | "keepNumbers" | "splitAtSpaces",
      usual: boolean,
    ): unknown =>
      checkbox(t[key], options[key] ?? usual, (on) =>
        this.#set({ [key]: on === usual ? undefined : on }),
      );
    return [
      toggle("clean", tidies),
      hasFirstRules ? nothing : toggle("mergeForms", tidies),
      toggle("keepNumbers", false),
      toggle("splitAtSpaces", false),
    ];
  }

  #limits(options: WordOptions, used?: ResolvedWordOptions): unknown {
    const t = this.messages(text);
    const given = (limit: unknown): number | undefined =>
      typeof limit === "number" ? limit : undefined;
    const percent = (share?: number): number | undefined => share && Math.round(share * 100);
    const least = (key: "minCount" | "minDocuments", set: (value?: number) => void): unknown =>
      numberField(
        t[key],
        given(options[key]),
        { min: 1, placeholder: t.automaticValue(used?.[key]) },
        set,
      );
    const range = { min: 1, max: 100, placeholder: t.automaticValue(percent(used?.maxShare)) };
    // Left out, a limit may be turned off by another option. "auto" keeps it where it is.
    const minDocuments = options.minDocuments ?? (options.minCount ? used?.minDocuments : "auto");
    return [
      least("minCount", (minCount) => this.#set({ minCount, minDocuments })),
      least("minDocuments", (value) => this.#set({ minDocuments: value ?? "auto" })),
      numberField(t.maxShare, percent(given(options.maxShare)), range, (value) =>
        this.#set({ maxShare: value ? value / 100 : "auto" }),
      ),
    ];
  }

  #partsOfSpeech(options: WordOptions, used: ResolvedWordOptions): unknown {
    const t = this.messages(text);
    const ticks = (
      key: "partsOfSpeech" | "chinesePartsOfSpeech",
      names: Record<string, string>,
    ): unknown => {
      const chosen: string[] = options[key] ?? used[key];
      // Stored work may hold tags that the list does not offer.
      const offered = [...new Set([...Object.keys(names), ...chosen])];
      const tick = (tag: string): unknown =>
        checkbox(names[tag] ?? tag, chosen.includes(tag), (on) =>
          this.#set({ [key]: on ? [...chosen, tag] : chosen.filter((other) => other !== tag) }),
        );
      return html`<fieldset><legend>${t[key]}</legend><div class="ticks small">${offered.map(tick)}</div></fieldset>`;
    };
    return [
      used.languages.includes("ja") ? ticks("partsOfSpeech", t.japaneseParts) : nothing,
      used.languages.includes("zh") ? ticks("chinesePartsOfSpeech", t.chineseParts) : nothing,
    ];
  }

  #stopList(list: string[]): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const set = (words: string[]): void => {
      const { wordOptions } = lab.work;
      // Editing the list should change nothing else, but emptying it asks for the common words.
      const automatic = words.length > 0 ? "auto" : undefined;
      const maxShare = typeof wordOptions.maxShare === "number" ? wordOptions.maxShare : automatic;
      const stopWords = [...new Set(words)];
      lab.update({ wordOptions: { ...wordOptions, stopWords, maxShare }, stopLists: {} });
    };
    const add = (files: File[]): unknown =>
      act(this, t.addStopWords, async (job) => {
        const decoded = await Promise.all(files.map((file) => decodeFile(file, job)));
        set([...decoded.flatMap((file) => stopList(file.text)), ...list]);
      });
    return html`${this.#fields.draw(t.stopList, list.join(" "), { rows: 4 }, (value) => set(stopList(value)))}
      <p class="under">${fileButton(t.addStopWords, add)}</p>`;
  }

  #lists({ stopPattern = "", phrases = [], variants = [] }: WordOptions): unknown {
    const t = this.messages(text);
    const groups = variants.map((list) => list.join(", "));
    return [
      this.#fields.draw(
        t.stopPattern,
        stopPattern,
        { rows: 1, placeholder: t.stopPatternHint },
        (value) => this.#set({ stopPattern: value || undefined }),
      ),
      this.#fields.draw(
        t.phrases,
        phrases.join("\n"),
        { rows: 2, placeholder: t.phrasesHint },
        (value) => this.#set({ phrases: unlessEmpty(phraseList(value)) }),
      ),
      this.#fields.draw(
        t.variants,
        groups.join("\n"),
        { rows: 2, placeholder: t.variantsHint },
        (value) => this.#set({ variants: unlessEmpty(variantLists(value)) }),
      ),
    ];
  }
}

registerView("word-settings", WordSettingsView);
