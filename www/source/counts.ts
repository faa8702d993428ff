// The box that counts are typed, pasted or dropped into.
import "./reading.ts";
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { fileButton, fileLine } from "../element/controls.ts";
import { registerView, styled } from "../element/view.ts";
import { controls } from "../messages/en/core.ts";
import type { Change } from "../state/lab.ts";
import { SourceBox } from "./box.ts";
import styles from "./counts.css";
import { addFiles, beginWith, openFiles } from "./open.ts";

class CountsView extends SourceBox {
  static override styles = styled(styles);
  protected readonly longest = 300_000;

  /** Selecting an error's place while someone types would make their next key overwrite it. */
  #pasted = false;

  protected draw(): unknown {
    const t = this.messages(controls);
    const { lab } = this;
    const { text, files } = lab.work.source;
    const fitsInBox = files.length === 0 && text.length <= 2 * this.longest;
    const span = fitsInBox && !lab.activity ? lab.error?.span : undefined;
    const box = html`<textarea id="box" aria-label=${t.counts} placeholder=${t.placeholder} rows="7" wrap="off"
      spellcheck="false" autocapitalize="off" aria-invalid=${Boolean(span)} .value=${live(text)}
      @beforeinput=${this.beforeInput} @input=${this.#edit} @paste=${this.paste}></textarea>`;
    const standIn = html`<div class="stand-in stack">
      ${files.length > 0 ? files.map(fileLine) : fileLine({ name: t.counts, size: text.length })}
      <p class="row"><span ?hidden=${files.length === 0}>${fileButton(t.addFile, (picked) => addFiles(lab, picked))}</span>
        <button class="link small" @click=${() => beginWith(lab, {})}>${t.removeFiles}</button></p></div>`;
    return html`<div class="stack">
        <div class="row spread" part="heading"><label for="box" part="label">${t.counts}</label>
          ${fileButton(t.openFile, (picked) => openFiles(lab, picked))}</div>
        ${fitsInBox ? box : standIn}</div>
      <plsa-problem .lab=${lab} .locate=${span && (() => this.#selectPlace())}></plsa-problem>
      <plsa-reading .lab=${lab}></plsa-reading>`;
  }

  protected override labChanged(change: Change): void {
    super.labChanged(change);
    if (change === "outcome" && this.#pasted) this.#selectPlace();
  }

  #edit(event: InputEvent): void {
    const inserted = !event.isComposing && (event.data?.length ?? 0) > 8;
    this.#pasted = inserted || event.inputType?.startsWith("insertFrom");
    this.input(event);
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
