// The box in which a new text or row shows its topic mixture as one types.

import { html, nothing } from "lit";
import { field, swatch } from "../../element/controls.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { isWorthRetrying, PlsaError } from "../../engine/error.ts";
import { topicColour } from "../../figures/ink.ts";
import { WordCounts } from "../../library/count-words.ts";
import { foldIn, type SimilarRow, similarRows } from "../../library/select/fold-in.ts";
import { type Recommended, recommend } from "../../library/select/recommend.ts";
import type { Coded } from "../../messages/catalogue.ts";
import { foldInWords, topics as topicMessages } from "../../messages/en/site.ts";
import { percent, probability } from "../../messages/format.ts";
import type { Result } from "../../state/lab.ts";
import { nounsOf } from "../../state/nouns.ts";
import { type Job, Task } from "../../state/task.ts";
import { unseenList } from "../unseen.ts";
import styles from "./fold-in.css";
import { readNewRow } from "./read.ts";

interface Placed {
  /** Missing if nothing was known. */
  mixture?: number[];
  similar?: SimilarRow[];
  unseen?: Recommended[];
  unknown?: string[];
  /** The shape of a row of numbers that does not fit the model. */
  misfit?: { rows: number; columns: number };
  problem?: Coded;
}

const [TOPICS_SHOWN, UNKNOWN_SHOWN, SNIPPET] = [6, 20, 200];
/** It would be written as 0.00. */
const NEGLIGIBLE = 0.0005;

async function place(text: string, { data, model }: Result, job: Job): Promise<Placed> {
  const row = await readNewRow(text, data.counts, job);
  if (Array.isArray(row) && (row.length > 1 || row[0]?.length !== model.columnLabels.length)) {
    return { misfit: { rows: row.length, columns: row[0]?.length ?? 0 } };
  }
  const { data: mixture, emptyRows, unknownColumns: unknown } = await foldIn(model, row, job);
  if (emptyRows.length > 0) return { unknown };
  const mixtures = { rows: 1, columns: model.k, data: mixture };
  const [unseen] = data.documents
    ? []
    : await recommend(model, row, { mixtures, limit: 6, ...job });
  if (unseen?.length) return { unseen, mixture: [...mixture], unknown };
  // Smoothing draws a short text towards the middle, where its neighbours would be the vaguest rows.
  const unsmoothed = await foldIn({ ...model, approach: undefined }, row, job);
  const similar = await similarRows(model, unsmoothed.data, job);
  return { mixture: [...mixture], similar, unknown };
}

/** What is wrong with a half-typed row is said quietly. Any other failure is the task's to show. */
function asRemark(error: unknown): Placed {
  if (!(error instanceof PlsaError) || isWorthRetrying(error)) throw error;
  return error.code === "all-zero" ? {} : { problem: error.problem };
}

class FoldInView extends View {
  static override styles = styled(styles);
  /** It stays while the next is worked out, as long as the model is the same. */
  readonly #placed = new Task<Placed & { result: Result }>(this);

  get #text(): string {
    return this.lab.work.foldIn.text;
  }

  #ask(text: string, result: Result): Placed | undefined {
    if (!text.trim()) {
      // The last answer must not come back with the next thing typed.
      this.#placed.forget();
      return undefined;
    }
    const compute = async (job: Job) => ({
      ...(await place(text, result, job).catch(asRemark)),
      result,
    });
    this.#placed.want([result], compute, text);
    const { value } = this.#placed;
    return value?.result === result ? value : undefined;
  }

  protected draw(): unknown {
    const { result } = this.lab;
    if (!result) return nothing;
    const placed = this.#ask(this.#text, result);
    const t = this.messages(foldInWords);
    const { columnLabels, topColumns } = result.model;
    const [first, second] = [topColumns[0]?.[0], topColumns.at(-1)?.[0]].map(
      (y) => columnLabels[y ?? 0],
    );
    const [label, hint] =
      result.data.counts instanceof WordCounts
        ? [t.textLabel, t.textHint]
        : [t.rowLabel, t.rowHint(columnLabels.length, `${first}: 2, ${second}`)];
    return html`<div class="stack"><h2><b>${label}</b>: ${t.title}</h2>
      <textarea rows="2" aria-label=${label} placeholder=${hint} spellcheck="false" .value=${this.#text}
        @input=${(event: Event) => this.lab.update({ foldIn: { text: field(event).value } })}></textarea>
      <div class="stack" role="status">${placed ? this.#outcome(placed, result) : nothing}</div></div>`;
  }

  #outcome(
    { mixture, unseen, similar = [], unknown = [], misfit, problem }: Placed,
    result: Result,
  ) {
    const t = this.messages(foldInWords);
    const say = (text: string): unknown => html`<p class="notice">${text}</p>`;
    if (problem) return say(this.explain(problem));
    if (misfit) {
      const expected = result.model.columnLabels.length;
      return say(misfit.rows > 1 ? t.severalRows : t.wrongLength(misfit.columns, expected));
    }
    const listed = unknown.slice(0, UNKNOWN_SHOWN).join(", ");
    const ignored = html`<p class="muted small unknown">${t.unknown(listed, unknown.length - UNKNOWN_SHOWN)}</p>`;
    const found = mixture
      ? html`<div class="found">${this.#mixture(mixture)}${unseen?.length ? unseenList(this.lab, this.messages(topicMessages).unseen(nounsOf(this.lab)), unseen) : this.#similar(similar, result)}</div>`
      : say(unknown.length > 0 ? t.noneKnown : t.noCounts);
    return [found, unknown.length > 0 ? ignored : nothing];
  }

  #mixture(mixture: number[]): unknown {
    const topics = [...mixture.entries()].filter(([, share]) => share >= NEGLIGIBLE);
    const largest = topics.toSorted((a, b) => b[1] - a[1]).slice(0, TOPICS_SHOWN);
    const part = ([topic, share]: [number, number]): unknown =>
      html`<i title="${this.lab.topicName(topic)}: ${probability(share)}" .style=${`flex:${share};background:${topicColour(topic)}`}></i>`;
    const item = ([topic, share]: [number, number]): unknown =>
      html`<li>${swatch(topic)}<span class="clip">${this.lab.topicLabel(topic)}</span><b>${probability(share)}</b></li>`;
    return html`<div><h3>${this.messages(foldInWords).mixture}</h3>
      <div class="parts" aria-hidden="true">${topics.map(part)}</div><ol class="mixture">${largest.map(item)}</ol></div>`;
  }

  #similar(rows: SimilarRow[], { data, model }: Result): unknown {
    const t = this.messages(foldInWords);
    const item = ({ row, similarity }: SimilarRow): unknown =>
      html`<li><button aria-pressed=${this.isSelected("row", row)} @click=${() => this.select("row", row)}>
        <span class="clip">${model.rowLabels[row]} <span class="muted">${data.documents?.[row]?.slice(0, SNIPPET)}</span></span>
        <span class="muted small">${t.alike(percent(similarity))}</span></button></li>`;
    return html`<div><h3>${t.similar}</h3><ol class="similar">${rows.map(item)}</ol></div>`;
  }
}

registerView("fold-in", FoldInView);
