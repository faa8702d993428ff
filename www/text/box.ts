// The box that documents are typed, pasted or dropped into, with the views that belong under it.
import "./exclusions.ts";
import "./layout.ts";
import "./removed.ts";
import "./suggestions.ts";
import "./vocabulary.ts";
import "./word-settings.ts";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { fileButton, fileLine } from "../element/controls.ts";
import { registerView, styled } from "../element/view.ts";
import { controls } from "../messages/en/core.ts";
import { examples } from "../messages/en/site.ts";
import { text } from "../messages/en/text.ts";
import { SourceBox } from "../source/box.ts";
import { pickedFiles } from "../source/folders.ts";
import { beginWith, openFiles } from "../source/open.ts";
import { isBlank, type Source } from "../state/work.ts";
import { wordCounts } from "./input.ts";
import styles from "./text.css";

const FILES_LISTED = 3;

class TextView extends SourceBox {
  static override styles = styled(styles);
  /** A box that wraps its lines is slow sooner than one that does not. */
  protected readonly longest = 100_000;

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(text);
    const { source } = lab.work;
    const counts = wordCounts(lab);
    const pick = (files: File[]): void => openFiles(lab, pickedFiles(files));
    const box = html`<textarea aria-label=${t.text} placeholder=${t.placeholder} rows="7" spellcheck="false"
      .value=${live(source.text)} @beforeinput=${this.beforeInput} @input=${this.input} @paste=${this.paste}></textarea>`;
    const size =
      counts && t.size(counts.rowLabels.length, counts.columnLabels.length, counts.total);
    return html`<div class="stack">
      <div part="heading">${fileButton(t.openFiles, pick)}</div>
      ${source.files.length > 0 ? this.#standIn(source) : box}
      <p class="muted small" role="status">${size}</p>
      <p ?hidden=${!isBlank(source)}>${fileButton(t.openFolder, pick, true)}</p></div>
      <plsa-problem .lab=${lab}></plsa-problem>
      ${counts?.notices.map((notice) => html`<p class="notice small">${this.explain(notice)}</p>`)}
      <plsa-document-layout .lab=${lab}></plsa-document-layout>
      <plsa-word-settings .lab=${lab}></plsa-word-settings>
      <plsa-vocabulary .lab=${lab}></plsa-vocabulary>
      <plsa-suggested-phrases .lab=${lab}></plsa-suggested-phrases>
      <plsa-removed-words .lab=${lab}></plsa-removed-words>
      <plsa-exclusions .lab=${lab}></plsa-exclusions>`;
  }

  /** What stands in for the box: an example's credit, or the files. */
  #standIn({ example, files }: Source): unknown {
    const t = this.messages(controls, text);
    const [, about] =
      Object.entries(this.messages(examples).about).find(([name]) => name === example) ?? [];
    return html`<div class="stand-in stack">
      ${about ? html`<p>${about.title}</p><p class="muted small">${about.credit}</p>` : files.slice(0, FILES_LISTED).map(fileLine)}
      ${files.length > FILES_LISTED ? html`<p class="muted small">${t.moreFiles(files.length - FILES_LISTED)}</p>` : nothing}
      <p><button class="link small" @click=${() => beginWith(this.lab, {})}>${t.removeFiles}</button></p></div>`;
  }
}

registerView("text", TextView);
