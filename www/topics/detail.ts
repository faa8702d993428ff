// The one panel that says more about the selected topic, row or column.
import { openDialog } from "../element/dialog.ts";
import type { Recommended } from "../library/select/recommend.ts";
import { nounsOf } from "../state/nouns.ts";
import { unseenList, unseenOf } from "./unseen.ts";
import "./documents.ts";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { field, swatch } from "../element/controls.ts";
import { registerView, styled } from "../element/view.ts";
import { topicColour } from "../figures/ink.ts";
import { type Scored as Entry, rowsWithColumn, topRows } from "../library/inspect.ts";
import { similarRows } from "../library/select.ts";
import { common, controls } from "../messages/en/core.ts";
import { topics } from "../messages/en/site.ts";
import { amount, fixed } from "../messages/format.ts";
import { exclude } from "../state/exclusions.ts";
import type { Result } from "../state/lab.ts";
import { type Job, Task } from "../state/task.ts";
import { renamed } from "../state/topic-names.ts";
import type { Selection } from "../state/work.ts";
import styles from "./detail.css";
import { FloatingPanel } from "./floating-panel.ts";

const LISTED = 8;
/** A share below this rounds to 0.00. */
const VISIBLE = 0.005;

/** The rows that go with a selection: a topic's own, a row's neighbours, a column's largest. */
async function relatedRows(
  { data, model }: Result,
  { kind, index }: Selection,
  job: Job,
): Promise<Entry[]> {
  if (kind === "column") return rowsWithColumn(data.counts, index, LISTED, job);
  if (kind === "row") {
    const similar = await similarRows(model, model.pzGivenX.row(index), {
      ...job,
      exclude: [index],
    });
    return similar.map(({ row, similarity }) => [row, similarity]);
  }
  return topRows(model, index, LISTED, job);
}

function largest(values: Float64Array, least: number): Entry[] {
  const entries = [...values.entries()].filter(([, value]) => value >= least);
  return entries.sort((a, b) => b[1] - a[1]).slice(0, LISTED);
}

class DetailView extends FloatingPanel {
  static override styles = styled(styles);
  readonly #unseen = new Task<Recommended[]>(this);
  readonly #related = new Task<Entry[]>(this);

  protected draw(): unknown {
    const { lab } = this;
    const { result } = lab;
    const { selection } = lab.work;
    if (!result || !selection) return nothing;
    const { model } = result;
    const { kind, index } = selection;
    const labels = {
      topic: model.pz.map((_, z) => lab.topicName(z)),
      row: model.rowLabels,
      column: model.columnLabels,
    };
    const title = labels[kind]?.[index];
    if (title === undefined) return nothing;
    const t = this.messages(common, topics);
    const rows =
      this.#related.get([result, kind, index], (job) => relatedRows(result, selection, job)) ?? [];
    return html`<aside class="stack" aria-label=${t.details} tabindex="0">
      <div class="head"><h2>${kind === "topic" ? swatch(index) : nothing} <b>${title}</b></h2>
        <button aria-label=${t.close} @click=${() => this.close()}>×</button></div>
      ${keyed(`${kind} ${index}`, this[kind](result, index, rows))}
      ${this.statuses()}</aside><div class="room"></div>`;
  }

  protected topic({ data, model }: Result, topic: number, rows: Entry[]): unknown {
    const { lab } = this;
    const t = this.messages(topics);
    const rename = (event: Event): void =>
      lab.update({ topicNames: renamed(lab.work.topicNames, model, topic, field(event).value) });
    return html`<p class="muted">${t.share(model.pz[topic] ?? 0)}</p>
      <label class="row">${t.name}<input type="text" maxlength="80" placeholder=${this.messages(common).topic(topic + 1)}
        .value=${lab.givenName(topic) ?? ""} @input=${rename} /></label>
      ${data.documents ? html`<p><button class="primary" @click=${() => openDialog("documents", { lab })}>${t.readDocuments}</button></p>` : nothing}
      ${this.#list(t.topRows(nounsOf(lab)), "row", rows, fixed)}`;
  }

  protected row(result: Result, row: number, similar: Entry[]): unknown {
    const { lab } = this;
    const { data, model } = result;
    const nouns = nounsOf(lab);
    const unseen = data.documents
      ? []
      : this.#unseen.get([result, row], (job) => unseenOf(result, row, job));
    const t = this.messages(topics);
    const { columns, values } = data.counts.row(row);
    const cells = largest(values, 0).map(
      ([cell, count]): Entry => [columns[cell] as number, count],
    );
    const content = data.documents
      ? html`<h3>${this.notated(t.text)}</h3><plsa-passage .lab=${this.lab} .row=${row}></plsa-passage>`
      : this.#list(t.largestCounts, "column", cells, amount);
    return html`${this.#mixture("P(z|x)", model.pzGivenX.row(row), cells.length === 0)}
      ${unseen?.length ? unseenList(lab, t.unseen(nouns), unseen) : nothing}${content}
      ${cells.length > 0 && unseen?.length === 0 ? this.#list(t.similar(nouns), "row", similar, fixed) : nothing}`;
  }

  protected column({ data, model }: Result, column: number, rows: Entry[]): unknown {
    const { lab } = this;
    const t = this.messages(topics);
    const word = model.columnLabels[column] ?? "";
    const inContext = (row: number): unknown =>
      html`<plsa-passage class="small" .lab=${lab} .row=${row} .around=${column}></plsa-passage>`;
    return html`${this.#mixture("P(z|y)", model.pzGivenY.row(column), model.emptyColumns.includes(column))}
      ${data.documents ? html`<p><button @click=${() => exclude(lab, word)}>${this.messages(controls).exclude(word)}</button></p>` : nothing}
      ${data.documents ? this.#list(t.inContext, "row", rows, amount, inContext) : this.#list(t.largestCounts, "row", rows, amount)}`;
  }

  #mixture(symbol: string, shares: Float64Array, empty: boolean): unknown {
    const t = this.messages(topics);
    return html`${this.#list(t.mixture(symbol), "topic", largest(shares, VISIBLE), fixed)}
      ${empty ? html`<p class="notice small">${t.noCounts}</p>` : nothing}`;
  }

  #list(
    title: string,
    kind: Selection["kind"],
    entries: Entry[],
    format: (value: number) => string,
    below?: (index: number) => unknown,
  ): unknown {
    const { lab } = this;
    const labels = lab.result?.model[kind === "row" ? "rowLabels" : "columnLabels"];
    const item = ([index, value]: Entry): unknown => {
      const label = kind === "topic" ? lab.topicLabel(index) : labels?.[index];
      const bar = html`<i><i .style=${`width:${100 * value}%;background:${topicColour(index)}`}></i></i>`;
      return html`<li><button @click=${() => this.select(kind, index)}><span class="clip" title=${label ?? ""}>${label}</span>
        ${kind === "topic" ? bar : nothing}<span class="muted small">${format(value)}</span></button>${below?.(index)}</li>`;
    };
    return entries.length > 0
      ? html`<div><h3>${title.replace(/P\(z\|[xy]\)/, (symbol) => this.notated(symbol))}</h3><ol>${entries.map(item)}</ol></div>`
      : nothing;
  }
}

registerView("detail", DetailView);
