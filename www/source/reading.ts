// Under the box: the size of what was read, what to know about it, and the guesses behind it.
import "./rival.ts";
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import type { Counts } from "../library/counts.ts";
import { ReadCounts, type Reading, type ReadOptions } from "../library/read-counts.ts";
import type { Coded } from "../messages/catalogue.ts";
import { reading as readingMessages, readSummary } from "../messages/en/read.ts";
import { corner } from "./corner.ts";
import { guesses } from "./guesses.ts";
import { countsPointer, markWide, takeAsText, withPart } from "./marks.ts";
import pointerStyles from "./pointer.css";
import { type ReadingMessages, skipButton } from "./pointer.ts";
import styles from "./reading.css";

/** The counts, or else the code of the error. Either may come with how the input was read. */
interface Shown {
  counts?: Counts;
  code?: string;
  reading?: Reading;
}

/** The errors that concern one line, without which the rest can be read. */
const OF_ONE_LINE = [
  "not-a-number",
  "other-decimal-mark",
  "number-not-finite",
  "uneven-line",
  "unclosed-quote",
];

class ReadingView extends View {
  static override styles = styled(styles, pointerStyles);

  /** Stays up while the next text is read, so that nothing jumps and no control loses focus. */
  #shown: Shown = {};
  /** The work for which there was doubt. Its details stay open, as they may be in use. */
  #doubted?: string;

  protected draw(): unknown {
    const { lab } = this;
    if (lab.data?.counts instanceof ReadCounts) {
      this.#shown = { counts: lab.data.counts, reading: lab.data.counts.reading };
    } else if (!lab.activity) {
      this.#shown = lab.error?.problem ?? {};
    }
    const { counts, code, reading } = this.#shown;
    if (!counts && !code) return nothing;
    const t = this.messages(readingMessages, readSummary);
    const notices = counts?.notices ?? [];
    if (!lab.activity && (code || notices.length > 0)) this.#doubted = lab.workId;
    const codes = [code, ...notices.map((notice) => notice.code)];
    const size =
      counts && t.size(counts.rowLabels.length, counts.columnLabels.length, counts.total);
    const { skipLines } = lab.work.readOptions;
    return html`<div class="stack small">${this.#waysOut(t, reading)}
      <details .open=${this.#doubted === lab.workId}><summary><span role="status">${size ?? t.guesses}</span></summary>
        <div class="stack">${counts ? corner(counts, t.corner) : nothing}${guesses(lab, t, reading, codes)}
          ${reading && countsPointer(lab, t, reading)}</div></details>
      <div class="notice stack" ?hidden=${notices.length === 0 && !skipLines?.length}>
        ${notices.map((notice) => html`<p>${this.explain(notice)} ${counts && reading && this.#remedy(t, notice, counts, reading)}</p>`)}
        ${skipLines?.length ? html`<p>${t.skippedLines(skipLines.join(", "))}</p>` : nothing}</div>
      <plsa-rival .lab=${lab}></plsa-rival></div>`;
  }

  /** What can be done about the error without touching the source. */
  #waysOut(t: ReadingMessages, reading?: Reading): unknown {
    const { lab } = this;
    const { code = "", line } = lab.error ?? {};
    if (code === "no-counts" && lab.fillsPage) {
      return html`<p>${link(t.asText, () => takeAsText(lab, reading))}</p>`;
    }
    if (!line || !OF_ONE_LINE.includes(code)) return nothing;
    const set = (patch: ReadOptions): void => lab.set("readOptions", patch);
    const hasOneSource = lab.work.source.files.length < 2;
    return html`<p class="row">${hasOneSource ? skipButton(t, line, lab.work.readOptions, set) : nothing}
      ${link(t.skipBadLines, () => set({ skipBadLines: true }))}</p>`;
  }

  /** The way to undo what a notice tells of, or to do what it suggests. */
  #remedy(
    t: ReadingMessages,
    notice: Coded & { text?: string },
    counts: Counts,
    reading: Reading,
  ): unknown {
    const { lab } = this;
    const options = lab.work.readOptions;
    const offer = (text: string, readOptions: ReadOptions): unknown =>
      link(text, () => lab.update({ readOptions }));
    if (notice.code === "could-be-documents" && lab.fillsPage)
      return link(t.asText, () => takeAsText(lab));
    if (notice.code === "lines-counted") {
      return offer(
        t.useWeights,
        withPart(options, reading, "countsFrom", reading.droppedWeight ?? 0),
      );
    }
    const column = reading.places.indexOf(counts.columnLabels.indexOf(notice.text ?? "") + 1) + 1;
    const isKnown =
      ["column-dominates", "fractions-among-counts"].includes(notice.code) &&
      counts.columnLabels.includes(notice.text ?? "");
    return isKnown && column > 0
      ? offer(t.leaveOut, markWide(options, reading, column, "out"))
      : nothing;
  }
}

function link(text: string, click: () => void): unknown {
  return html`<button class="link" @click=${click}>${text}</button>`;
}

registerView("reading", ReadingView);
