// The box that documents are typed, pasted or dropped into, with the views that belong under it.
import { fileLine } from "../../element/controls.ts";
import "./exclusions.ts";
import "./layout.ts";
import "./vocabulary.ts";
import "./word-settings.ts";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { field, fileButton, onFileDrop } from "../../element/controls.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { PlsaError } from "../../engine/error.ts";
import { controls } from "../../messages/en/core.ts";
import { examples } from "../../messages/en/site.ts";
import { text } from "../../messages/en/text.ts";
import { droppedFiles, pickedFiles } from "./folders.ts";
import { isBlank, type TextInput, textInput, updateText, wordCounts } from "./input.ts";
import styles from "./text.css";

/** A text box that wraps its lines is slow beyond this, so a larger paste is kept as a file. */
const LARGEST_TEXT = 100_000;
const FILES_LISTED = 3;

class TextInputView extends View {
  static override styles = styled(styles);

  constructor() {
    super();
    onFileDrop(this, (transfer) =>
      droppedFiles(transfer).then(
        (files) => this.#setFiles(files),
        () => this.lab.report(new PlsaError({ code: "file-unreadable" })),
      ),
    );
  }

  protected draw(): unknown {
    const { lab } = this;
    const t = this.words(text);
    const input = textInput(lab.state);
    const counts = wordCounts(lab);
    const pick = (files: File[]): void => this.#setFiles(pickedFiles(files));
    const box = html`<textarea aria-label=${t.text} placeholder=${t.placeholder} rows="7" spellcheck="false"
      .value=${live(input.text)} @input=${this.#edit} @paste=${this.#paste}></textarea>`;
    const size =
      counts && t.size(counts.rowLabels.length, counts.columnLabels.length, counts.total);
    return html`<div class="stack">
      <div part="heading">${fileButton(t.openFiles, pick)}</div>
      ${input.example || input.files.length > 0 ? this.#standIn(input) : box}
      <p class="muted small" role="status">${size}</p>
      <p ?hidden=${!isBlank(input)}>${fileButton(t.openFolder, pick, true)}</p></div>
      <plsa-problem .lab=${lab}></plsa-problem>
      ${counts?.notices.map((notice) => html`<p class="notice small">${this.explain(notice)}</p>`)}
      <plsa-document-layout .lab=${lab}></plsa-document-layout>
      <plsa-exclusions .lab=${lab}></plsa-exclusions>
      <plsa-word-settings .lab=${lab}></plsa-word-settings>
      <plsa-vocabulary .lab=${lab}></plsa-vocabulary>`;
  }

  /** What stands in for the box: an example's credit, or the files. */
  #standIn({ example, files }: TextInput): unknown {
    const t = this.words(controls, text);
    const about = example && this.words(examples).about[example];
    return html`<div class="stand-in stack">
      ${about ? html`<p>${about.title}</p><p class="muted small">${about.credit}</p>` : files.slice(0, FILES_LISTED).map(fileLine)}
      ${files.length > FILES_LISTED ? html`<p class="muted small">${t.moreFiles(files.length - FILES_LISTED)}</p>` : nothing}
      <p><button class="link small" @click=${() => this.#setFiles([])}>${t.removeFiles}</button></p></div>`;
  }

  #edit(event: InputEvent): void {
    const { value } = field(event);
    const before = textInput(this.lab.state).text;
    const pasted = event.inputType?.startsWith("insertFrom") && !value.startsWith(before);
    // A choice of columns belongs to the text that it was made for.
    updateText(this.lab, {
      text: value,
      ...((pasted || !value.trim()) && { documentOptions: {} }),
    });
  }

  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LARGEST_TEXT) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const parts = [value.slice(0, selectionStart), pasted, value.slice(selectionEnd)];
    this.#setFiles([new File(parts, this.words(controls).pasted)]);
  }

  #setFiles(files: File[]): void {
    const preset = textInput(this.lab.state).example && { wordOptions: {} };
    updateText(this.lab, { files, example: undefined, documentOptions: {}, ...preset });
  }
}

registerView("text-input", TextInputView);
