// Two readings that were close, each with its reasons, and the way to the other one.
import { html, nothing } from "lit";
import type { Reason, Rival } from "#wasm/core";
import { registerView, styled, View } from "../element/view.ts";
import type { Counts } from "../library/counts.ts";
import { ReadCounts, type ReadOptions } from "../library/read-counts.ts";
import { reading as readingMessages, readSummary } from "../messages/en/read.ts";
import { readInput } from "../state/inputs.ts";
import { Task } from "../state/task.ts";
import { corner } from "./corner.ts";
import styles from "./reading.css";

/** A larger source is not read a second time just to be looked at. */
const MOST_BYTES = 2_000_000;

class RivalView extends View {
  static override styles = styled(styles);

  readonly #reading = new Task<Counts | undefined>(this);

  protected draw(): unknown {
    const { data, work } = this.lab;
    const reading = data?.counts instanceof ReadCounts ? data.counts.reading : undefined;
    const rival = reading?.rival;
    if (!rival || rival.layout === "documents") return nothing;
    const t = this.messages(readingMessages, readSummary);
    const readOptions: ReadOptions = {
      ...work.readOptions,
      ...(rival.layout !== reading.layout && { layout: rival.layout }),
      ...(rival.headerLine !== reading.headerLine && { headerLine: rival.headerLine }),
    };
    const size = work.source.files.reduce((sum, file) => sum + file.size, work.source.text.length);
    const other = this.#reading.get([data], async (job) => {
      const read = size < MOST_BYTES && readInput({ ...work, readOptions }, job);
      return (await (read || undefined)?.catch(() => undefined))?.counts;
    });
    const described = (
      title: string,
      { layout, headerLine = 0, reasons }: Partial<Rival>,
    ): unknown => {
      const isShared = (reason: Reason): boolean =>
        reading.reasons.includes(reason) && rival.reasons.includes(reason);
      const own = [...new Set(reasons)].filter((reason) => !isShared(reason));
      const worded = own.flatMap((reason) => t.reasons[reason] ?? []);
      return html`<p>${title}: <b>${layout && t.layouts[layout]}, ${t.withHeader(headerLine)}.</b>
        <span class="muted">${t.because(worded.length > 0 ? worded : [t.noSignOfMore])}</span></p>`;
    };
    return html`<div class="stack small">${described(t.taken, reading)}${described(t.rival, rival)}
      ${other ? corner(other, t.rival) : nothing}
      <p><button class="link" @click=${() => this.lab.update({ readOptions })}>${t.useRival}</button>
        <span class="muted">${other && t.size(other.rowLabels.length, other.columnLabels.length, other.total)}</span></p></div>`;
  }
}

registerView("rival", RivalView);
