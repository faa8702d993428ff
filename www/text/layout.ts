// How the text was parted into documents, and the way to overrule it.

import { html, nothing } from "lit";
import { checkbox } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import type { DocumentFormat, DocumentOptions, DocumentReading } from "../library/count-words.ts";
import { text } from "../messages/en/text.ts";
import { isBlank } from "../state/work.ts";
import { selectField } from "./fields.ts";
import { documentsOf } from "./input.ts";
import styles from "./text.css";

/** More than a list can usefully offer. */
const COLUMNS_OFFERED = 200;

class DocumentLayoutView extends View {
  static override styles = styled(styles);

  /** Stays while the text is read again, so that a field in use keeps its focus. */
  #reading?: DocumentReading;

  protected draw(): unknown {
    const { work } = this.lab;
    if (isBlank(work.source)) return nothing;
    this.#reading = documentsOf(work)?.reading ?? (this.lab.activity && this.#reading);
    const t = this.messages(text);
    const reading = this.#reading;
    const format = work.documentOptions.format ?? reading?.format;
    const formats = Object.entries(t.formats) as [DocumentFormat, string][];
    const choose = (chosen: DocumentFormat | ""): void =>
      this.lab.update({ documentOptions: { format: chosen || undefined } });
    return html`<details><summary>${t.documents(format && t.formats[format], reading?.textColumn)}</summary>
      <div class="fields">
        ${selectField(t.format, [["", t.automatic], ...formats], work.documentOptions.format ?? "", choose)}
        ${reading?.format === "table" ? checkbox(t.header, reading.header, (header) => this.#set({ header })) : nothing}
        ${reading?.columns.length ? this.#columns(reading) : nothing}
      </div></details>`;
  }

  #columns(reading: DocumentReading): unknown {
    const t = this.messages(text);
    return (["textColumn", "titleColumn", "groupColumn"] as const).map((role) => {
      const names = new Set([...reading.columns.slice(0, COLUMNS_OFFERED), reading[role]]);
      const columns = [...names].filter(Boolean).map((name) => [name, name] as const);
      const options = role === "textColumn" ? columns : [["", t.none] as const, ...columns];
      return selectField(t[role], options, reading[role], (name) => this.#set({ [role]: name }));
    });
  }

  #set(patch: DocumentOptions): void {
    this.lab.set("documentOptions", patch);
  }
}

registerView("document-layout", DocumentLayoutView);
