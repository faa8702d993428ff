// The heatmap view: its controls, scrolling, pointer and keyboard.

import { html, nothing } from "lit";
import { checkbox, choice } from "../element/controls.ts";
import { ARROWS } from "../element/focus.ts";
import { registerView, styled, View } from "../element/view.ts";
import { type Figure, type NamedFigure, picture } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import type { Model } from "../library/model.ts";
import { common, results, step } from "../messages/en/core.ts";
import { significant } from "../messages/format.ts";
import type { Change } from "../state/lab.ts";
import { nounsOf } from "../state/nouns.ts";
import { canReplay, replay } from "../state/replay.ts";
import { sameItems } from "../state/same-items.ts";
import { TABLES } from "../state/schema.ts";
import { Task } from "../state/task.ts";
import { cellId, drawGrid, gridWords, type Place } from "./grid.ts";
import { gridFigure } from "./grid-figure.ts";
import styles from "./heatmap.css";
import { legend } from "./legend.ts";
import { paintOverview } from "./overview.ts";
import { slideFigures } from "./slide.ts";
import { type HeatTable, heatTable, isGrouped, SYMBOLS } from "./table.ts";
import { SCROLLBAR, type Viewport, viewportOf } from "./viewport.ts";

const MOVES: Record<string, Place> = {
  ...ARROWS,
  PageUp: [-12, 0],
  PageDown: [12, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

const ROWS_IN_VIEW = 14;
const EXPORTED = { width: 900, rows: 600, cells: 12_000 };

class HeatmapView extends View {
  static override styles = styled(styles);

  protected override follows: Change[] = ["state", "outcome", "replay"];
  #viewport?: Viewport;
  #measuredFor: unknown[] = [];
  #painted?: Viewport;
  #scroll = { left: 0, top: 0 };
  #cursor?: Place;
  #revealed: unknown;

  readonly #player = Object.assign(new Task<void>(this), { isItsOwnProgress: true });

  #measure(): Viewport | undefined {
    const model = this.lab.shownModel;
    const { table: name, grouped } = this.lab.work.display;
    const key = [model, name, grouped, this.width, this.ink];
    if (!model || sameItems(key, this.#measuredFor)) return this.#viewport;
    this.#measuredFor = key;
    // While EM is played, rows keep their places, so that only the colours move.
    const ordered = this.lab.replay ? this.lab.result?.model : model;
    this.#viewport = viewportOf(heatTable(model, name, grouped, ordered), this.width);
    this.#cursor &&= within(this.#cursor, this.#viewport.table);
    return this.#viewport;
  }

  protected draw(): unknown {
    const viewport = this.#measure();
    if (!viewport) return nothing;
    const t = this.messages(results);
    const { table: name } = this.lab.work.display;
    const grouped = isGrouped(this.lab.shownModel as Model, name, this.lab.work.display.grouped);
    const { table, layout, width, height, fullWidth, fullHeight, stretch } = viewport;
    const left = Math.max(0, Math.min(this.#scroll.left, fullWidth - width));
    const top = Math.max(0, Math.min(this.#scroll.top * stretch, fullHeight - height));
    const { selection } = this.lab.work;
    const selected = {
      item: selection?.kind === table.kind ? selection.index : undefined,
      topic: selection?.kind === "topic" ? selection.index : undefined,
    };
    const window = { left, top, width, height };
    const grid = {
      table,
      layout,
      window,
      words: gridWords(this.lab),
      cursor: this.#cursor,
      selected,
    };
    const tables = TABLES.map((one) => [one, this.notated(SYMBOLS[one])] as const);
    const overview = html`<div class="overview" title=${t.overview} @pointerdown=${this.#jump} @pointermove=${this.#jump}>
      <canvas></canvas><div .style=${`top:${(100 * top) / fullHeight}%;height:${(100 * height) / fullHeight}%`}></div></div>`;
    return html`<div class="stack"><div class="row spread">
        <h2><b>${this.notated(SYMBOLS[name])}</b>: ${t.tables[name](nounsOf(this.lab))}</h2>
        <div class="row small">${this.#playButton()}<span class="muted">${checkbox(t.grouped, grouped, (grouped) => this.display({ grouped }))}</span>
          ${choice(t.table, tables, name, (chosen) => this.display({ table: chosen }))}</div></div>
      <div class="plot"><div class="scroller" role="grid" tabindex="0" aria-label=${SYMBOLS[name]} aria-readonly="true"
          aria-rowcount=${table.labels.length + 1} aria-colcount=${table.topics + 1}
          aria-activedescendant=${this.#cursor ? cellId(this.#cursor) : nothing}
          .style=${`height:${height + (fullWidth > width ? SCROLLBAR : 0)}px`}
          @scroll=${this.#scrolled} @keydown=${this.#key} @focus=${() => this.#point(this.#cursor ?? [Math.ceil(top / layout.row), Math.ceil(left / layout.cell)])}
          @pointerleave=${this.#leave} @pointermove=${this.#hover} @click=${this.#click}>
          <div .style=${`width:calc(100% + ${fullWidth - width}px);height:calc(100% + ${(fullHeight - height) / stretch}px)`}>
            <svg role="none" width=${width} height=${height} font-size=${layout.fontSize}>${drawGrid(grid, this.ink)}</svg></div></div>
        ${viewport.hasOverview ? overview : nothing}</div>
      <div class="foot small"><p class="clip" role="status">${this.#playing() ?? this.#readout(table) ?? html`<span class="muted">${t.hint}</span>`}</p>
        ${picture(legend(table, this.ink), `0 – ${significant(table.valueAt(1))}`)}</div></div>`;
  }

  override figures(ink: Ink): NamedFigure[] {
    const { lab } = this;
    const model = lab.result?.model;
    if (!model) return [];
    const { table, grouped } = lab.work.display;
    const rows = Math.min(EXPORTED.rows, Math.floor(EXPORTED.cells / model.k));
    const draw = (rows: number): Figure =>
      gridFigure(heatTable(model, table, grouped), EXPORTED.width, rows, gridWords(lab), ink);
    const heatmap: NamedFigure = {
      name: "heatmap",
      title: `${this.notated(SYMBOLS[table])}: ${this.messages(results).tables[table](nounsOf(lab))}`,
      draw: () => draw(rows),
      drawInView: () => draw(ROWS_IN_VIEW),
    };
    return [heatmap, ...slideFigures(lab, model, ink)];
  }

  #playButton(): unknown {
    const { lab } = this;
    const t = this.messages(step);
    if (!canReplay(lab)) return nothing;
    const toggle = (): void => {
      if (lab.replay) this.#player.dismiss();
      else this.#player.start((job) => replay(lab, job));
    };
    return html`<button class="play ${lab.replay ? "on" : ""}" title=${this.messages(results).playHint} @click=${toggle}>${lab.replay ? this.messages(results).stop : t.play}</button>`;
  }

  #playing(): unknown {
    const { replay } = this.lab;
    return replay && html`<b>${this.messages(results).replaying(replay.iteration)}</b>`;
  }

  #readout(table: HeatTable): unknown {
    if (!this.#cursor) return undefined;
    const [position, topic] = this.#cursor;
    const name = topic < 0 ? undefined : this.lab.topicName(topic);
    if (position < 0) return name;
    const item = table.item(position);
    const label = table.labels[item];
    if (!name) return label;
    const [event, given] = this.lab.work.display.table.startsWith("pz")
      ? [name, label]
      : [label, name];
    const note = table.isEmpty(item) ? ` (${this.messages(common).noData})` : "";
    return html`<b>${significant(table.value(item, topic))}</b> = P(${event} | ${given})${note}`;
  }

  protected override updated(): void {
    const viewport = this.#viewport;
    const canvas = this.renderRoot.querySelector("canvas");
    if (viewport && canvas && this.#painted !== viewport) {
      // In a task of its own: with the grid and the cards it would make a long one.
      setTimeout(() => paintOverview(canvas, viewport.table, viewport.height, this.ink), 20);
    }
    this.#painted = viewport;
    const { selection } = this.lab?.work ?? {};
    if (!viewport || selection === this.#revealed) return;
    this.#revealed = selection;
    if (selection?.kind === viewport.table.kind)
      this.#reveal([viewport.table.position(selection.index), -1]);
  }

  get #scroller(): HTMLElement {
    return this.renderRoot.querySelector(".scroller") as HTMLElement;
  }

  #scrolled(): void {
    this.#scroll = { left: this.#scroller.scrollLeft, top: this.#scroller.scrollTop };
    this.requestUpdate();
  }

  #point(place: Place | undefined): void {
    if (String(place) === String(this.#cursor)) return;
    this.#cursor = place;
    this.requestUpdate();
  }

  #hover(event: MouseEvent): void {
    const id = (event.target as Element).closest("[id]")?.id;
    this.#point(id?.split("_").slice(1).map(Number) as Place | undefined);
  }

  #leave(event: PointerEvent): void {
    if (event.pointerType === "mouse" && !this.#scroller.matches(":focus-visible"))
      this.#point(undefined);
  }

  #click(event: MouseEvent): void {
    this.#hover(event);
    this.#choose();
  }

  #choose(): void {
    const [position = -1, topic = -1] = this.#cursor ?? [];
    const table = this.#viewport?.table;
    if (table && position >= 0) this.select(table.kind, table.item(position));
    else if (topic >= 0) this.select("topic", topic);
  }

  #key(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    const [position, topic] = this.#cursor ?? [0, 0];
    if (move && this.#viewport) {
      const place = within([position + move[0], topic + move[1]], this.#viewport.table);
      this.#point(place);
      this.#reveal(place);
    } else if (event.key === "Enter" || event.key === " ") this.#choose();
    else return;
    event.preventDefault();
  }

  /** Scrolls no further than it takes to show the place. */
  #reveal([position, topic]: Place): void {
    const { layout, width, height, stretch } = this.#viewport as Viewport;
    const scroller = this.#scroller;
    const nearest = (now: number, start: number, size: number, room: number): number =>
      Math.min(start, Math.max(now, start + size - room));
    const top = nearest(
      scroller.scrollTop * stretch,
      position * layout.row,
      layout.row,
      height - layout.header,
    );
    const left = nearest(
      scroller.scrollLeft,
      topic * layout.cell,
      layout.cell,
      width - layout.label,
    );
    if (position >= 0) scroller.scrollTop = top / stretch;
    if (topic >= 0) scroller.scrollLeft = left;
    this.#scrolled();
  }

  #jump(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
    const scroller = this.#scroller;
    scroller.scrollTop = ((event.clientY - top) / height) * scroller.scrollHeight - height / 2;
  }
}

function within([position, topic]: Place, table: HeatTable): Place {
  const clamp = (index: number, count: number): number => Math.max(-1, Math.min(count - 1, index));
  return [clamp(position, table.labels.length), clamp(topic, table.topics)];
}

registerView("heatmap", HeatmapView);
