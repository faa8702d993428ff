// Original text with each word marked by its likeliest topic, P(z|x,y).
import { range } from "d3-array";
import { html, nothing } from "lit";
import { swatch } from "../element/controls.ts";
import { registerView, styled, View } from "../element/view.ts";
import { topicColour } from "../figures/ink.ts";
import { findWords, WordCounts } from "../library/count-words.ts";
import { likeliestTopics } from "../library/inspect.ts";
import { topics } from "../messages/en/site.ts";
import type { Result } from "../state/lab.ts";
import { type Job, Task } from "../state/task.ts";
import styles from "./passages.css";

interface Mark {
  from: number;
  to: number;
  column: number;
  topic: number;
  share: number;
}

const [PAGE, CONTEXT, DOCUMENTS] = [1500, 70, 24];

/** Cleaning looks ahead, for the end of a tag or of a book's preface. */
const MARGIN = 50_000;

/** A word is looked for this far into a document. */
const FURTHEST = 500_000;

const columnsByLabel = new WeakMap<Result["data"], Map<string, number>>();

/** The marks of a document's first `length` characters. */
async function markWords(
  { data, model }: Result,
  row: number,
  length: number,
  job: Job,
): Promise<Mark[]> {
  if (!(data.counts instanceof WordCounts)) return [];
  const known =
    columnsByLabel.get(data) ?? new Map(model.columnLabels.map((label, y) => [label, y]));
  columnsByLabel.set(data, known);
  const opening = data.documents?.[row]?.slice(0, length + MARGIN) ?? "";
  const found = await findWords(opening, data.counts.wordOptions, job);
  const columns = Array.from(data.counts.row(row).columns);
  const likeliest = await likeliestTopics(model, row, columns, job);
  const byColumn = new Map(columns.map((column, index) => [column, likeliest[index]]));
  return found.flatMap(({ word, from, to }) => {
    const column = known.get(word) ?? -1;
    const best = byColumn.get(column);
    return best && from < length ? [{ from, to, column, topic: best[0], share: best[1] }] : [];
  });
}

/** The marks around a column's first use, which is looked for in ever longer openings. */
async function markAround(result: Result, row: number, column: number, job: Job): Promise<Mark[]> {
  const whole = result.data.documents?.[row]?.length ?? 0;
  for (let length = PAGE; ; length *= 8) {
    const marks = await markWords(result, row, length + 2 * CONTEXT, job);
    const first = marks.find((mark) => mark.column === column && mark.from < length);
    if (first) return marks.filter(({ from }) => Math.abs(from - first.from) < 2 * CONTEXT);
    if (length >= Math.min(whole, FURTHEST)) return marks.filter(({ from }) => from < 2 * CONTEXT);
  }
}

/** One document; or with `around`, the few words round that column's first use. */
class PassageView extends View {
  static override properties = {
    row: { attribute: false },
    around: { attribute: false },
    topic: { attribute: false },
  };
  static override styles = styled(styles);

  declare row: number;
  declare around?: number;
  /** If set, only this topic's words are marked. */
  declare topic?: number;
  #pages = 1;
  readonly #marks = new Task<Mark[]>(this);

  protected draw(): unknown {
    const { lab, row } = this;
    const { result } = lab;
    const text = result?.data.documents?.[row];
    if (!result || text === undefined) return nothing;
    const { around } = this;
    const length = this.#pages * PAGE;
    const marks =
      this.#marks.get([result, row, around, length], (job) =>
        around === undefined
          ? markWords(result, row, length, job)
          : markAround(result, row, around, job),
      ) ?? [];
    const centre = marks.find(({ column }) => column === this.around)?.from ?? 0;
    const excerpt = this.around !== undefined;
    const start = excerpt ? Math.max(0, centre - CONTEXT) : 0;
    const end = excerpt ? start + 2 * CONTEXT : length;
    let done = start;
    const parts = marks.flatMap((mark) => {
      if (mark.from < done || mark.to > end || mark.topic !== (this.topic ?? mark.topic)) return [];
      const before = text.slice(done, mark.from);
      done = mark.to;
      return [before, this.#word(text.slice(mark.from, mark.to), mark)];
    });
    const readOn = (): void => {
      this.#pages *= 2;
      this.requestUpdate();
    };
    const more = excerpt
      ? "…"
      : html`… <button class="link" @click=${readOn}>${this.messages(topics).readOn}</button>`;
    return html`<p class="passage" tabindex=${excerpt ? nothing : 0}>${start > 0 ? "…" : nothing}${parts}${text.slice(done, end)}${end < text.length ? more : nothing}</p>`;
  }

  #word(word: string, { column, topic, share }: Mark): unknown {
    const colour = topicColour(topic);
    const tint = `color-mix(in srgb, ${colour} ${Math.round(share * 30)}%, transparent)`;
    return html`<mark class=${this.isSelected("column", column) ? "chosen" : ""} data-topic=${topic + 1} data-share=${share.toFixed(2)}
      title="${this.lab.topicName(topic)}: P(z|x,y) = ${share.toFixed(2)}" .style=${`border-color:${colour};background:${tint}`}
      @click=${() => this.select("column", column)}>${word}</mark>`;
  }
}

class PassagesView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { lab } = this;
    const count = lab.result?.data.documents?.length;
    if (!lab.result || !count) return nothing;
    const t = this.messages(topics);
    const key = range(Math.min(12, lab.result.model.k)).map(
      (topic) => html`<span>${swatch(topic)} ${lab.topicLabel(topic)}</span>`,
    );
    return html`<div class="stack"><div class="row spread"><h2><b>${this.notated("P(z|x,y)")}</b>: ${t.passagesTitle}</h2><p class="row small">${key}</p></div>
      <ol>${range(Math.min(count, DOCUMENTS)).map((row) => html`<li><plsa-passage .lab=${lab} .row=${row}></plsa-passage></li>`)}</ol>
      ${count > DOCUMENTS ? html`<p class="muted small">${t.firstDocuments(DOCUMENTS, count)}</p>` : nothing}</div>`;
  }
}

registerView("passage", PassageView);
registerView("passages", PassagesView);
