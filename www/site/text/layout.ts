// How the text was parted into documents, and the way to overrule it.

import { html, nothing } from "lit";
import { checkbox } from "../../element/controls.ts";
import { registerView, styled, View } from "../../element/view.ts";
import type {
  DocumentFormat,
  DocumentOptions,
  DocumentReading,
} from "../../library/count-words.ts";
import { text } from "../../messages/en/text.ts";
import { selectField } from "./fields.ts";
import { documentsOf, isBlank, textInput, updateText } from "./input.ts";
import styles from "./text.css";

/** More than a list can usefully offer. */
const COLUMNS_OFFERED = 200;

class DocumentLayoutView extends View {
  static override styles = styled(styles);

  /** Stays while the text is read again, so that a field in use keeps its focus. */
  #reading?: DocumentReading;

  protected draw(): unknown {
    const input = textInput(this.lab.state);
    if (isBlank(input)) return nothing;
    this.#reading = documentsOf(input)?.reading ?? (this.lab.activity && this.#reading);
    const t = this.words(text);
    const reading = this.#reading;
    const format = input.documentOptions.format ?? reading?.format;
    const formats = Object.entries(t.formats) as [DocumentFormat, string][];
    const choose = (chosen: DocumentFormat | ""): void =>
      updateText(this.lab, { documentOptions: { format: chosen || undefined } });
    return html`<details><summary>${t.documents(format && t.formats[format], reading?.textColumn)}</summary>
      <div class="fields">
        ${selectField(t.format, [["", t.automatic], ...formats], input.documentOptions.format ?? "", choose)}
        ${reading?.format === "table" ? checkbox(t.header, reading.header, (header) => this.#set({ header })) : nothing}
        ${reading?.columns.length ? this.#columns(reading) : nothing}
      </div></details>`;
  }

  #columns(reading: DocumentReading): unknown {
    const t = this.words(text);
    return (["textColumn", "titleColumn", "groupColumn"] as const).map((role) => {
      const names = new Set([...reading.columns.slice(0, COLUMNS_OFFERED), reading[role]]);
      const columns = [...names].filter(Boolean).map((name) => [name, name] as const);
      const options = role === "textColumn" ? columns : [["", t.none] as const, ...columns];
      return selectField(t[role], options, reading[role], (name) => this.#set({ [role]: name }));
    });
  }

  #set(patch: DocumentOptions): void {
    const { documentOptions } = textInput(this.lab.state);
    updateText(this.lab, { documentOptions: { ...documentOptions, ...patch } });
  }
}

registerView("document-layout", DocumentLayoutView);
