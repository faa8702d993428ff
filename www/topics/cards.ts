// A card for each topic: its share P(z), and its top columns as bars.

import { html, nothing } from "lit";
import { field, menu, numberOptions, onFirstClick, swatch } from "../element/controls.ts";
import { moveUpOrDown } from "../element/focus.ts";
import { registerView, styled, View } from "../element/view.ts";
import { barPanels } from "../figures/bars.ts";
import type { NamedFigure } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";
import { rankColumns } from "../library/inspect.ts";
import type { Model } from "../library/model.ts";
import { controls, results } from "../messages/en/core.ts";
import { percent, probability } from "../messages/format.ts";
import { exclude } from "../state/exclusions.ts";
import type { Change } from "../state/lab.ts";
import { Task } from "../state/task.ts";
import styles from "./cards.css";

/** Bars drawn at first, and added by each click: more would make one long task. */
const BARS_AT_A_TIME = 240;
const LENGTHS = [3, 5, 10, 15, 20, 30, 50];

/** With fewer columns a card shows them all, and their order hardly matters. */
const SLIDER_FROM = 11;

class CardsView extends View {
  static override styles = styled(styles);
  protected override follows: Change[] = ["state", "outcome", "replay"];
  #batches = 1;
  readonly #ranked = new Task<{ model: Model; columns: number[][] }>(this);

  /** Each topic's columns, in the order to show them. */
  #ranking(model: Model): number[][] {
    const { relevance = model.relevance } = this.lab.work.display;
    this.#ranked.want([model, relevance], async (job) => ({
      model,
      columns: await rankColumns(model, relevance, job),
    }));
    const ranked = this.#ranked.value;
    return ranked?.model === model && relevance !== model.relevance
      ? ranked.columns
      : model.relevantColumns;
  }

  #slider({ columnLabels, relevance }: Model): unknown {
    if (columnLabels.length < SLIDER_FROM) return nothing;
    const t = this.messages(results);
    return html`<span class="row relevance">${t.distinctive}<input type="range" min="0" max="1" step="0.1" aria-label=${t.relevance}
      .value=${String(this.lab.work.display.relevance ?? relevance)} @input=${(event: Event) => this.display({ relevance: field(event).valueAsNumber })} />${t.probable}</span>`;
  }

  #excludeButton(word: string): unknown {
    const { lab } = this;
    if (lab.work.input !== "text" || !lab.result?.data.documents) return nothing;
    const label = this.messages(controls).exclude(word);
    return html`<button class="exclude" tabindex="-1" aria-label=${label} title=${label} @click=${onFirstClick(() => exclude(lab, word))}>×</button>`;
  }

  override figures(ink: Ink): NamedFigure[] {
    const model = this.lab.result?.model;
    if (!model) return [];
    const panel = (share: number, topic: number) => ({
      title: `${this.lab.topicLabel(topic)} (${percent(share)})`,
      bars: this.#bars(model, topic),
    });
    const title = `${this.notated("P(y|z)")}: ${this.messages(results).topicsTitle}`;
    return [
      {
        name: "topics",
        title,
        namesNoRow: true,
        draw: () => barPanels(model.pz.map(panel), 960, ink),
      },
    ];
  }

  protected draw(): unknown {
    const model = this.lab.shownModel;
    if (!model) return nothing;
    const t = this.messages(results);
    const { topColumns } = this.lab.work.display;
    const batch = Math.ceil(BARS_AT_A_TIME / Math.min(topColumns, model.columnLabels.length));
    const shown = model.pz.slice(0, this.#batches * batch);
    const more = Math.min(batch, model.pz.length - shown.length);
    const showMore = (): void => {
      this.#batches++;
      this.requestUpdate();
    };
    const lengths = numberOptions(LENGTHS, topColumns);
    return html`<div class="stack"><div class="row spread">
        <h2><b>${this.notated("P(y|z)")}</b>: ${t.topicsTitle}</h2>
        <div class="row small muted">${this.#slider(model)}<label class="row">${t.topColumns}
          ${menu(t.topColumns, lengths, topColumns, (topColumns) => this.display({ topColumns }))}</label></div></div>
      <div class="cards">${shown.map((share, topic) => this.#card(model, topic, share))}</div>
      ${more > 0 ? html`<p><button @click=${showMore}>${t.moreTopics(more)}</button></p>` : nothing}</div>`;
  }

  #bars(
    model: Model,
    topic: number,
  ): { column: number; label: string; value: number; colour: string }[] {
    const columns = this.#ranking(model)[topic]?.slice(0, this.lab.work.display.topColumns) ?? [];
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
    const bars = this.#bars(model, topic);
    const longest = Math.max(...bars.map(({ value }) => value));
    const returns = model.returns?.[topic];
    return html`<div class="card" @keydown=${(event: KeyboardEvent) => moveUpOrDown(event, "h3 button, .bar")}><h3><button aria-pressed=${this.isSelected("topic", topic)} @click=${() => this.select("topic", topic)}>
        ${swatch(topic)}<span class="name">${topic + 1} · ${lab.topicWords(topic).join(" · ")}</span>
        <span class="muted share" title=${this.messages(results).share}>${percent(share)}</span></button></h3>
      <ol>${bars.map(
        ({ column, label, value, colour }) =>
          html`<li><button class="bar" tabindex="-1" aria-pressed=${this.isSelected("column", column)} @click=${() => this.select("column", column)}>
            <i .style=${`width:${(100 * value) / longest}%;background:${colour}`}></i><span class="clip" title=${label}>${label}</span>
            <span class="muted small">${probability(value)}</span></button>${this.#excludeButton(label)}</li>`,
      )}</ol>${returns === undefined ? nothing : html`<p class="returns muted small">${this.messages(results).returns(returns, model.restarts)}</p>`}</div>`;
  }
}

registerView("words", CardsView);
