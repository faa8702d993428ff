// The heatmap view: its controls, scrolling, pointer and keyboard.
import { html, nothing, svg } from "lit";
import { choice, field } from "../../element/controls.ts";
import { TABLES } from "../../element/state.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { type Figure, type NamedFigure, picture } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import { common } from "../../messages/en/common.ts";
import { results } from "../../messages/en/results.ts";
import { significant } from "../../messages/format.ts";
import { cellId, drawGrid, type Grid, type Layout, layOut, type Place } from "./grid.ts";
import styles from "./heatmap.css";
import { legend } from "./legend.ts";
import { OVERVIEW_WIDTH, paintOverview } from "./overview.ts";
import { type HeatTable, heatTable, SYMBOLS } from "./table.ts";

const [MAX_HEIGHT, SCROLLBAR, OVERVIEW_FROM] = [364, 16, 40];
/** Firefox ignores a height above about 17 million pixels. */
const TALLEST_ELEMENT = 8e6;
const [EXPORTED_ROWS, EXPORTED_CELLS] = [600, 12_000];
const MOVES: Record<string, Place> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-12, 0],
  PageDown: [12, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

interface Frame {
  table: HeatTable;
  layout: Layout;
  /** The sizes of the view and of the whole grid. */
  width: number;
  height: number;
  fullWidth: number;
  fullHeight: number;
  /** Grid pixels to a scrolled pixel: above 1 only for a grid taller than an element can be. */
  stretch: number;
  hasOverview: boolean;
}

class HeatmapView extends View {
  static override styles = styled(styles);

  #frame?: Frame;
  #frameKey: unknown[] = [];
  #painted?: Frame;
  #scroll = { left: 0, top: 0 };
  #cursor?: Place;
  #revealed: unknown;

  #measure(): Frame | undefined {
    const model = this.lab.result?.model;
    const { table: name, grouped } = this.lab.state.display;
    const key = [model, name, grouped, this.width, this.ink];
    if (!model || key.every((part, index) => part === this.#frameKey[index])) return this.#frame;
    const table = heatTable(model, name, grouped);
    const hasOverview = table.labels.length > OVERVIEW_FROM && this.width > 480;
    const outer = this.width - (hasOverview ? OVERVIEW_WIDTH + 8 : 0);
    const { header, row } = layOut(table, outer);
    const fullHeight = header + row * table.labels.length;
    const height = Math.min(MAX_HEIGHT, fullHeight);
    const room = outer - (fullHeight > height ? SCROLLBAR : 0);
    const layout = layOut(table, room);
    const fullWidth = layout.label + layout.cell * table.topics;
    const stretch = Math.max(1, (fullHeight - height) / TALLEST_ELEMENT);
    const width = Math.min(room, fullWidth);
    this.#frameKey = key;
    this.#frame = { table, layout, width, height, fullWidth, fullHeight, stretch, hasOverview };
    this.#cursor &&= within(this.#cursor, table);
    return this.#frame;
  }

  protected draw(): unknown {
    const frame = this.#measure();
    if (!frame) return nothing;
    const t = this.words(results);
    const { table: name, grouped } = this.lab.state.display;
    const { table, layout, width, height, fullWidth, fullHeight, stretch } = frame;
    const left = Math.max(0, Math.min(this.#scroll.left, fullWidth - width));
    const top = Math.max(0, Math.min(this.#scroll.top * stretch, fullHeight - height));
    const { selection } = this.lab.state;
    const selected = {
      item: selection?.kind === table.kind ? selection.index : undefined,
      topic: selection?.kind === "topic" ? selection.index : undefined,
    };
    const grid = {
      ...this.#grid(table, layout, { left, top, width, height }),
      cursor: this.#cursor,
      selected,
    };
    const tables = TABLES.map((one) => [one, SYMBOLS[one]] as const);
    const overview = html`<div class="overview" title=${t.overview} @pointerdown=${this.#jump} @pointermove=${this.#jump}>
      <canvas></canvas><div .style=${`top:${(100 * top) / fullHeight}%;height:${(100 * height) / fullHeight}%`}></div></div>`;
    return html`<div class="stack"><div class="row spread">
        <h2><b>${SYMBOLS[name]}</b>: ${t.tables[name]}</h2>
        <div class="row small"><label class="row muted"><input type="checkbox" .checked=${grouped}
          @change=${(event: Event) => this.display({ grouped: field(event).checked })} />${t.grouped}</label>
          ${choice(t.table, tables, name, (chosen) => this.display({ table: chosen }))}</div></div>
      <div class="plot"><div class="scroller" role="grid" tabindex="0" aria-label=${SYMBOLS[name]} aria-readonly="true"
          aria-rowcount=${table.labels.length + 1} aria-colcount=${table.topics + 1}
          aria-activedescendant=${this.#cursor ? cellId(this.#cursor) : nothing}
          .style=${`height:${height + (fullWidth > width ? SCROLLBAR : 0)}px`}
          @scroll=${this.#scrolled} @keydown=${this.#key} @focus=${() => this.#point(this.#cursor ?? [Math.ceil(top / layout.row), Math.ceil(left / layout.cell)])}
          @blur=${() => this.#point(undefined)} @pointerleave=${this.#leave} @pointermove=${this.#hover} @click=${this.#click}>
          <div .style=${`width:${fullWidth}px;height:${height + (fullHeight - height) / stretch}px`}>
            <svg role="none" width=${width} height=${height} font-size=${layout.fontSize}>${drawGrid(grid, this.ink)}</svg></div></div>
        ${frame.hasOverview ? overview : nothing}</div>
      <div class="foot small"><p class="clip" role="status">${this.#readout(table) ?? html`<span class="muted">${t.hint}</span>`}</p>
        ${picture(legend(table, this.ink), `0 – ${significant(table.valueAt(1))}`)}</div></div>`;
  }

  #grid(table: HeatTable, layout: Layout, window: Grid["window"]): Grid {
    const words = { label: this.words(results).label, noData: this.words(common).noData };
    return { table, layout, window, words, topicName: (topic) => this.lab.topicName(topic) };
  }

  #readout(table: HeatTable): unknown {
    if (!this.#cursor) return undefined;
    const [position, topic] = this.#cursor;
    const name = topic < 0 ? undefined : this.lab.topicName(topic);
    if (position < 0) return name;
    const item = table.item(position);
    const label = table.labels[item];
    if (!name) return label;
    const [event, given] = this.lab.state.display.table.startsWith("pz")
      ? [name, label]
      : [label, name];
    const note = table.isEmpty(item) ? ` (${this.words(common).noData})` : "";
    return html`<b>${significant(table.value(item, topic))}</b> = P(${event} | ${given})${note}`;
  }

  protected override updated(): void {
    const frame = this.#frame;
    const canvas = this.renderRoot.querySelector("canvas");
    if (frame && canvas && this.#painted !== frame) {
      // In a task of its own: with the grid and the cards it would make a long one.
      setTimeout(() => paintOverview(canvas, frame.table, frame.height, this.ink), 20);
    }
    this.#painted = frame;
    const { selection } = this.lab?.state ?? {};
    if (!frame || selection === this.#revealed) return;
    this.#revealed = selection;
    if (selection?.kind === frame.table.kind)
      this.#reveal([frame.table.position(selection.index), -1]);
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
    const table = this.#frame?.table;
    if (table && position >= 0) this.select(table.kind, table.item(position));
    else if (topic >= 0) this.select("topic", topic);
  }

  #key(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    const [position, topic] = this.#cursor ?? [0, 0];
    if (move && this.#frame) {
      const place = within([position + move[0], topic + move[1]], this.#frame.table);
      this.#point(place);
      this.#reveal(place);
    } else if (event.key === "Enter" || event.key === " ") this.#choose();
    else return;
    event.preventDefault();
  }

  /** Scrolls no further than it takes to show the place. */
  #reveal([position, topic]: Place): void {
    const { layout, width, height, stretch } = this.#frame as Frame;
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

  override figures(ink: Ink): NamedFigure[] {
    const table = this.#measure()?.table;
    if (!table) return [];
    const t = this.words(results);
    const name = this.lab.state.display.table;
    const draw = (): Figure => {
      const layout = layOut(table, 900);
      const all = table.labels.length;
      const rows = Math.min(
        all,
        Math.max(1, Math.floor(Math.min(EXPORTED_CELLS / table.topics, EXPORTED_ROWS))),
      );
      const key = legend(table, ink);
      const width = Math.max(layout.label + layout.cell * table.topics, 2 * key.width);
      const height = layout.header + layout.row * rows;
      const body = svg`<g font-size=${layout.fontSize}>${drawGrid(this.#grid(table, layout, { left: 0, top: 0, width, height }), ink)}</g>
        <text y=${height + 28} fill=${ink.muted}>${rows < all ? t.firstRows(rows, all) : nothing}</text>
        <g transform="translate(${width - key.width},${height + 10})">${key.body}</g>`;
      return { width, height: height + 10 + key.height, body };
    };
    return [{ name: "heatmap", title: `${SYMBOLS[name]}: ${t.tables[name]}`, draw }];
  }
}

function within([position, topic]: Place, table: HeatTable): Place {
  const clamp = (index: number, count: number): number => Math.max(-1, Math.min(count - 1, index));
  return [clamp(position, table.labels.length), clamp(topic, table.topics)];
}

registerView("heatmap", HeatmapView);
