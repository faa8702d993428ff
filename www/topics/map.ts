// The view "map": P(z|x) as points among the topics. On the site it waits folded.
import { maxIndex, range } from "d3-array";
import { html, nothing, svg } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { type Figure, fitted, type NamedFigure, picture, textWidth } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";
import type { Point } from "../figures/line-chart.ts";
import { outline, placeOf, polygonCorners } from "../figures/polygon.ts";
import type { Model } from "../library/model.ts";
import { topicMap } from "../messages/en/site.ts";

const MOST_POINTS = 2000;
/** More corners would leave no room for their names. */
const MOST_TOPICS = 30;
/** Up to this many rows, those that have room are labelled. */
const LABELLED = 40;
const [LARGEST_RADIUS, MARGIN, LINE] = [190, 28, 14];

function hasMap({ k }: Model): boolean {
  return k > 1 && k <= MOST_TOPICS;
}

/** Those with counts, evenly thinned. */
function shownRows({ rowLabels, emptyRows }: Model): number[] {
  const empty = new Set(emptyRows);
  const rows = range(rowLabels.length).filter((row) => !empty.has(row));
  const stride = Math.ceil(rows.length / MOST_POINTS);
  return rows.filter((_, index) => index % stride === 0);
}

class MapView extends View {
  static override styles = styled("svg { margin-inline: auto } circle { cursor: pointer }");
  /** Whether it is unfolded, which is when the site offers to embed it. */
  override isFigure = false;

  protected draw(): unknown {
    const model = this.lab.result?.model;
    if (!model || !hasMap(model)) return nothing;
    if (!this.lab.fillsPage) return this.#map(model);
    const toggle = ({ target }: Event): void => {
      this.isFigure = (target as HTMLDetailsElement).open;
      this.lab.notify();
    };
    return html`<details ?open=${this.isFigure} @toggle=${toggle}><summary>${this.messages(topicMap).unfold}</summary>
      ${this.isFigure ? this.#map(model) : nothing}</details>`;
  }

  #map(model: Model): unknown {
    const t = this.messages(topicMap);
    const [shown, all] = [shownRows(model).length, model.rowLabels.length];
    return html`<div class="stack">${picture(this.#figure(model, this.width, this.ink), this.#title)}
      <p class="muted small">${t.reading} ${model.k > 3 ? t.ambiguous : nothing} ${shown < all ? t.some(shown, all) : nothing}</p></div>`;
  }

  get #title(): string {
    return `${this.notated("P(z|x)")}: ${this.messages(topicMap).title}`;
  }

  #figure(model: Model, width: number, ink: Ink): Figure {
    const radius = Math.min(LARGEST_RADIUS, 0.3 * width);
    const centre: Point = [width / 2, MARGIN + (model.k === 2 ? MARGIN : radius)];
    const corners = polygonCorners(model.k, centre, radius);
    const rows = shownRows(model);
    const places = rows.map((row) => placeOf(model.pzGivenX.row(row), corners));
    const size = rows.length > 300 ? 2.5 : 4.5;
    const points = rows.map((row, index) => {
      const [x, y] = places[index] as Point;
      const isSelected = this.isSelected("row", row);
      return svg`<circle cx=${x} cy=${y} r=${isSelected ? 7 : size} fill=${topicColour(maxIndex(model.pzGivenX.row(row)))} fill-opacity="0.65"
        stroke=${isSelected ? ink.text : "none"} stroke-width="2" @click=${() => this.select("row", row)}><title>${model.rowLabels[row]}</title></circle>`;
    });
    const names = corners.map(([x, y], topic) => {
      const side = Math.sign(Math.round(x - centre[0]));
      const room = side === 0 ? radius : width / 2 - Math.abs(x - centre[0]) - 12;
      const drop = side === 0 ? Math.sign(y - centre[1]) * LINE : 0;
      return svg`<circle cx=${x} cy=${y} r="8" fill="none" stroke=${topicColour(topic)} stroke-width="2" />
        <text x=${x + 12 * side} y=${y + 4 + 1.3 * drop} text-anchor=${["end", "middle", "start"][side + 1] as string} font-weight="600">${fitted(this.lab.topicName(topic), room)}</text>`;
    });
    const labels = rows.length > LABELLED ? [] : rows.map((row) => model.rowLabels[row] as string);
    const body = svg`<path d=${outline(corners)} fill="none" stroke=${ink.muted} /><g fill=${ink.text}>${names}</g>${points}
      <g fill=${ink.muted} text-anchor="middle">${spacedLabels(labels, places)}</g>`;
    return { width, height: Math.max(...corners.map(([, y]) => y)) + MARGIN, body };
  }

  override figures(ink: Ink): NamedFigure[] {
    const model = this.lab.result?.model;
    if (!model || !hasMap(model) || (this.lab.fillsPage && !this.isFigure)) return [];
    return [{ name: "map", title: this.#title, draw: () => this.#figure(model, 720, ink) }];
  }
}

/** Each above its point, but for those that would cover an earlier one. */
function spacedLabels(labels: string[], places: Point[]): unknown[] {
  const taken: { x: number; y: number; half: number }[] = [];
  return labels.map((label, index) => {
    const [x, y] = places[index] as Point;
    const text = fitted(label, 100);
    const half = textWidth(text) / 2;
    if (taken.some((it) => Math.abs(it.x - x) < it.half + half && Math.abs(it.y - y) < LINE))
      return nothing;
    taken.push({ x, y, half });
    return svg`<text x=${x} y=${y - 11}>${text}</text>`;
  });
}

registerView("map", MapView);
