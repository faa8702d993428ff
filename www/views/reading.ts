// The preview under the input: the size of what was read, and what to know about it.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import type { Counts } from "../library/counts.ts";
import type { ReadCounts, Reading } from "../library/read-counts.ts";
import { readSummary } from "../messages/en/read.ts";

/** The counts, or else the code of the error. Either may come with how the input was read. */
export interface Shown {
  counts?: Counts;
  code?: string;
  reading?: Reading;
}

export class ReadingView extends View {
  static override styles = styled(".stack { gap: 4px }");

  /** Stays up while the next text is read, so that nothing jumps and no control loses focus. */
  #shown: Shown = {};

  protected draw(): unknown {
    const { lab } = this;
    if (lab.data) {
      const counts = lab.data.counts as ReadCounts;
      this.#shown = { counts, reading: counts.reading };
    } else if (!lab.activity) {
      this.#shown = lab.error?.problem ?? {};
    }
    const { counts } = this.#shown;
    const { size } = this.words(readSummary);
    return html`<div class="stack small">
      <p role="status">${counts && size(counts.rowLabels.length, counts.columnLabels.length, counts.total)}</p>
      ${this.details(this.#shown)}
      <div class="notice stack" ?hidden=${!counts?.notices.length}>
        ${counts?.notices.map((notice) => html`<p>${this.explain(notice)}</p>`)}</div></div>`;
  }

  protected details(_shown: Shown): unknown {
    return nothing;
  }
}

registerView("reading", ReadingView);
