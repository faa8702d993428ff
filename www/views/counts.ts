// The box that counts are typed, pasted or dropped into.

import { html } from "lit";
import { live } from "lit/directives/live.js";
import { field, fileButton, fileLine, onFileDrop } from "../element/controls.ts";
import type { Change } from "../element/lab.ts";
import { LARGEST_TEXT } from "../element/state.ts";
import { registerView, styled, View } from "../element/view.ts";
import { isLabelList } from "../library/label-lists.ts";
import { controls } from "../messages/en/core.ts";
import styles from "./counts.css";

class CountsView extends View {
  static override styles = styled(styles);

  /** Selecting an error's place while someone types would make their next key overwrite it. */
  #pasted = false;

  constructor() {
    super();
    onFileDrop(this, ({ files }) => this.#open([...files]));
  }

  protected draw(): unknown {
    const t = this.words(controls);
    const { lab } = this;
    const { text, files } = lab.state.counts;
    const span = files.length === 0 && !lab.activity ? lab.error?.span : undefined;
    const box = html`<textarea id="box" aria-label=${t.counts} placeholder=${t.placeholder} rows="7" wrap="off"
      spellcheck="false" autocapitalize="off" aria-invalid=${Boolean(span)} .value=${live(text)}
      @input=${this.#edit} @paste=${this.#paste}></textarea>`;
    const fileList = html`<div class="stand-in stack">
      ${files.map(fileLine)}
      <p class="row">${fileButton(t.addFile, (picked) => this.#setFiles([...files, ...picked]))}
        <button class="link small" @click=${() => this.#setFiles([])}>${t.removeFiles}</button></p></div>`;
    return html`<div class="stack">
        <div class="row spread" part="heading"><label for="box" part="label">${t.counts}</label>
          ${fileButton(t.openFile, (picked) => this.#open(picked))}</div>
        ${files.length > 0 ? fileList : box}</div>
      <plsa-problem .lab=${lab} .locate=${span && (() => this.#selectPlace())}></plsa-problem>
      <slot><plsa-reading .lab=${lab}></plsa-reading></slot>`;
  }

  protected override labChanged(change: Change): void {
    super.labChanged(change);
    if (change === "outcome" && this.#pasted) this.#selectPlace();
  }

  #edit(event: InputEvent): void {
    const { lab } = this;
    const text = field(event).value;
    const inserted = !event.isComposing && (event.data?.length ?? 0) > 8;
    this.#pasted = inserted || event.inputType?.startsWith("insertFrom");
    // Overrides belong to the table that they were made for.
    const isAnother =
      text.trim() === "" || (this.#pasted && !text.startsWith(lab.state.counts.text));
    lab.update({ counts: { text, files: [] }, ...(isAnother && { readOptions: {} }) });
  }

  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LARGEST_TEXT) return;
    event.preventDefault();
    this.#setFiles([new File([text], this.words(controls).pasted)]);
  }

  /** A vocabulary that comes after its table joins it. */
  #open(files: File[]): void {
    const present = files.every(isLabelList) ? this.lab.state.counts.files : [];
    const others = present.filter(({ name }) => !files.some((file) => file.name === name));
    this.#setFiles([...others, ...files]);
  }

  #setFiles(files: File[]): void {
    this.#pasted = false;
    this.lab.update({
      input: "counts",
      counts: { ...this.lab.state.counts, files },
      readOptions: {},
    });
  }

  #selectPlace(): void {
    const box = this.renderRoot.querySelector("textarea");
    const span = this.lab.error?.span;
    if (!box || !span) return;
    // Focusing scrolls to a caret, though not to a range.
    box.blur();
    box.setSelectionRange(span[0], span[0]);
    box.focus();
    box.setSelectionRange(...span);
  }
}

registerView("counts", CountsView);
