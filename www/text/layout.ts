// How the text was parted into documents, and the way to overrule it.

import { html, nothing } from "lit";
import { checkbox } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import type { DocumentFormat, DocumentOptions, DocumentReading } from "../library/count-words.ts";
import { reading as readingMessages } from "../messages/en/read.ts";
import { text } from "../messages/en/text.ts";
import { encodings, named } from "../source/guesses.ts";
import pointerStyles from "../source/pointer.css";
import { lineMarks, pointer, skipButton, type Use } from "../source/pointer.ts";
import { isBlank } from "../state/work.ts";
import { selectField } from "./fields.ts";
import { documentsOf } from "./input.ts";
import styles from "./text.css";

/** More than a list can usefully offer. */
const COLUMNS_OFFERED = 200;
const ROLES = { text: "textColumn", title: "titleColumn", group: "groupColumn" } as const;
/** The errors that concern one line, without which the rest can be read. */
const OF_ONE_LINE = ["bad-json", "unclosed-text-quote", "extra-text-cells"];

class DocumentLayoutView extends View {
  static override styles = styled(styles, pointerStyles);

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
    const { encoding, sheet, skipLines } = work.documentOptions;
    const choose = (chosen: DocumentFormat | ""): void =>
      this.lab.update({ documentOptions: { encoding, sheet, format: chosen || undefined } });
    const r = this.messages(readingMessages);
    const { code = "", line } = this.lab.error ?? {};
    const isSkippable = line && OF_ONE_LINE.includes(code) && work.source.files.length < 2;
    const isEncoded = work.source.files.length > 0 && reading?.sheet === undefined;
    const inUse = encoding ?? reading?.encoding ?? "UTF-8";
    return html`${isSkippable ? html`<p class="small">${skipButton(r, line, work.documentOptions, (patch) => this.#set(patch))}</p>` : nothing}
      ${
        skipLines?.length
          ? html`<p class="notice small">${r.skippedLines(skipLines.join(", "))}
        <button class="link" @click=${() => this.#set({ skipLines: undefined })}>${r.reset}</button></p>`
          : nothing
      }
      <details><summary>${t.documents(format && t.formats[format], reading?.textColumn)}</summary>
      <div class="fields">
        ${reading?.sheet ? selectField(r.sheet, named(reading.sheets ?? []), reading.sheet, (sheet) => this.lab.update({ documentOptions: { sheet } })) : nothing}
        ${isEncoded ? selectField(r.encoding, encodings(inUse), inUse, (encoding) => this.#set({ encoding })) : nothing}
        ${selectField(t.format, [["", t.automatic], ...formats], work.documentOptions.format ?? "", choose)}
        ${reading?.format === "table" ? checkbox(t.header, reading.header, (header) => this.#set({ header, headerLine: undefined })) : nothing}
        ${reading?.columns.length ? this.#columns(reading) : nothing}
      </div>${reading && work.source.files.length < 2 ? this.#pointer(reading) : nothing}</details>`;
  }

  #pointer(reading: DocumentReading): unknown {
    const { columns, preview, headerLine, dataLine } = reading;
    const isData = (line: number): boolean => line >= dataLine;
    const lines = lineMarks(this.lab.work.documentOptions, headerLine, isData, (patch) =>
      this.#set(patch),
    );
    const roleOf = (column: number) =>
      Object.entries(ROLES).find(([, role]) => reading[role] === columns[column - 1]);
    const mark = (column: number, use: Use): void => {
      const [, had] = roleOf(column) ?? [];
      const given = use !== "out" && { [ROLES[use as keyof typeof ROLES]]: columns[column - 1] };
      this.#set({ ...(had && { [had]: had === "textColumn" ? undefined : "" }), ...given });
    };
    const marks = {
      offered: [...Object.keys(ROLES), "out"] as Use[],
      useOf: (column: number) => (roleOf(column)?.[0] ?? "out") as Use,
      mark,
    };
    return pointer(
      this.messages(readingMessages),
      preview,
      columns.slice(0, COLUMNS_OFFERED),
      lines,
      marks,
    );
  }

  #columns(reading: DocumentReading): unknown {
    const t = this.messages(text);
    return Object.values(ROLES).map((role) => {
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
