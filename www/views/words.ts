// A card for each topic: its share P(z), and its top columns as bars.

import { html, nothing } from "lit";
import { menu, numberOptions, swatch } from "../element/controls.ts";
import { moveUpOrDown } from "../element/focus.ts";
import { registerView, styled, View } from "../element/view.ts";
import { topicColour } from "../figures/ink.ts";
import type { Model } from "../library/model.ts";
import { results } from "../messages/en/core.ts";
import { percent, probability } from "../messages/format.ts";
import styles from "./words.css";

/** Bars drawn at first, and added by each click: more would make one long task. */
const BARS_AT_A_TIME = 240;
const LENGTHS = [3, 5, 10, 15, 20, 30, 50];

export class WordsView extends View {
  static override styles = styled(styles);
  #batches = 1;

  /** Each topic's columns, in the order to show them. */
  protected ranking(model: Model): number[][] {
    return model.topColumns;
  }

  /** What the site adds: controls beside the title, and a button after a column's bar. */
  protected tools(): unknown {
    return nothing;
  }

  protected columnAction(_label: string): unknown {
    return nothing;
  }

  protected draw(): unknown {
    const model = this.lab.result?.model;
    if (!model) return nothing;
    const t = this.words(results);
    const { topColumns } = this.lab.state.display;
    const batch = Math.ceil(BARS_AT_A_TIME / Math.min(topColumns, model.columnLabels.length));
    const shown = model.pz.slice(0, this.#batches * batch);
    const more = Math.min(batch, model.pz.length - shown.length);
    const showMore = (): void => {
      this.#batches++;
      this.requestUpdate();
    };
    const lengths = numberOptions(LENGTHS, topColumns);
    return html`<div class="stack"><div class="row spread">
        <h2><b>P(y|z)</b>: ${t.topicsTitle}</h2>
        <div class="row small muted">${this.tools()}<label class="row">${t.topColumns}
          ${menu(t.topColumns, lengths, topColumns, (topColumns) => this.display({ topColumns }))}</label></div></div>
      <div class="cards">${shown.map((share, topic) => this.#card(model, topic, share))}</div>
      ${more > 0 ? html`<p><button @click=${showMore}>${t.moreTopics(more)}</button></p>` : nothing}</div>`;
  }

  protected bars(
    model: Model,
    topic: number,
  ): { column: number; label: string; value: number; colour: string }[] {
    const columns = this.ranking(model)[topic]?.slice(0, this.lab.state.display.topColumns) ?? [];
    return columns.map((column) => ({
      column,
      label: model.columnLabels[column] ?? "",
      value: model.pyGivenZ.at(topic, column),
      colour: topicColour(topic),
    }));
  }

  /** It is one tab stop, with the arrow keys inside. */
  #card(model: Model, topic: number, share: number): unknown {
    const { lab } = this;
    const bars = this.bars(model, topic);
    const longest = Math.max(...bars.map(({ value }) => value));
    const given = lab.givenName(topic);
    return html`<div class="card" @keydown=${(event: KeyboardEvent) => moveUpOrDown(event, "h3 button, .bar")}><h3><button aria-pressed=${this.isSelected("topic", topic)} @click=${() => this.select("topic", topic)}>
        ${swatch(topic)}<span class="clip">${given ? `${topic + 1} · ` : nothing}${lab.topicName(topic)}</span>
        <span class="muted share" title=${this.words(results).share}>P(z) ${percent(share)}</span></button></h3>
      <ol>${bars.map(
        ({ column, label, value, colour }) =>
          html`<li><button class="bar" tabindex="-1" aria-pressed=${this.isSelected("column", column)} @click=${() => this.select("column", column)}>
            <span class="clip" title=${label}>${label}</span><i .style=${`width:${(100 * value) / longest}%;background:${colour}`}></i>
            <span class="muted small">${probability(value)}</span></button>${this.columnAction(label)}</li>`,
      )}</ol></div>`;
  }
}

registerView("words", WordsView);
