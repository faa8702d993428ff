// Three views of the triangle: "triangle-run", where EM moves the topics, "triangle-drag", where the
// reader does, and "triangle-slide", where one slides along the fitted line.
import { greatest, min, sum } from "d3-array";
import { html, nothing } from "lit";
import { field } from "../../element/controls.ts";
import { ARROWS } from "../../element/focus.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { picture } from "../../figures/figure.ts";
import type { Point } from "../../figures/line-chart.ts";
import { placeOf, sharesAt } from "../../figures/polygon.ts";
import { type Projection, projectRows } from "../../library/lessons.ts";
import type { Model } from "../../library/model.ts";
import { common } from "../../messages/en/core.ts";
import { lessons } from "../../messages/en/lessons.ts";
import { fixed } from "../../messages/format.ts";
import { Task } from "../../state/task.ts";
import { at } from "../../step/frame.ts";
import { PlayedView } from "./played.ts";
import { triangleCorners, triangleFigure } from "./triangle-figure.ts";
import styles from "./views.css";

/** Keeps a topic off the triangle's very edge, where a count could become impossible. */
const LEAST_SHARE = 0.002;
const KEY_PIXELS = 6;

function within(shares: number[]): number[] {
  const kept = shares.map((share) => Math.max(LEAST_SHARE, share));
  return kept.map((share) => share / sum(kept));
}

class RunTriangle extends PlayedView {
  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return nothing;
    const figure = triangleFigure(frame.counts, frame.now, this.width, this.ink);
    const logLikelihood = at(frame.run.logLikelihoods, frame.made);
    return this.played(logLikelihood, picture(figure, this.messages(lessons).triangle.picture));
  }
}

/** Topics that the reader places. Each row then takes its best mixture of them. */
abstract class PlacedTriangle extends View {
  static override styles = styled(styles);
  readonly projected = new Task<Projection & { pyGivenZ: number[][] }>(this);

  protected abstract topics(model: Model): number[][];
  protected abstract control(topics: number[][]): unknown;

  protected draw(): unknown {
    const { result } = this.lab;
    if (!result) return nothing;
    const { counts } = result.data;
    const pyGivenZ = this.topics(result.model);
    this.projected.want(
      [result],
      async (job) => ({ ...(await projectRows(counts, pyGivenZ, job)), pyGivenZ }),
      String(pyGivenZ),
    );
    const { value } = this.projected;
    if (!value) return nothing;
    const t = { ...this.messages(common), ...this.messages(lessons).triangle };
    const mixture = `${this.notated("P(z|x)")}, ${counts.rowLabels[0]}`;
    return html`<p class="row spread" role="status"><span>${t.logLikelihood} <b>${fixed(value.logLikelihood)}</b>
        <span class="muted">(${t.best} ${fixed(result.model.logLikelihood)})</span></span>
        <span>${mixture}: <b>${value.pzGivenX[0]?.map((share) => fixed(share)).join(", ")}</b></span></p>
      <div class="triangle">${picture(triangleFigure(counts, value, this.width, this.ink), t.picture)}${this.control(pyGivenZ)}</div>`;
  }
}

class DragTriangle extends PlacedTriangle {
  /** A poor guess, to be bettered. */
  #topics = [
    [0.15, 0.45, 0.4],
    [0.7, 0.2, 0.1],
  ];

  protected topics(): number[][] {
    return this.#topics;
  }

  protected control(topics: number[][]): unknown {
    const corners = triangleCorners(this.width);
    return topics.map((shares, z) => {
      const [x, y] = placeOf(shares, corners);
      const moveTo = (place: Point): void => {
        this.#topics = this.#topics.with(z, within(sharesAt(place, corners)));
        this.requestUpdate();
      };
      const grab = (event: PointerEvent): void => field(event).setPointerCapture(event.pointerId);
      const drag = (event: PointerEvent): void => {
        if (!field(event).hasPointerCapture(event.pointerId)) return;
        const { left, top } = (field(event).parentElement as Element).getBoundingClientRect();
        moveTo([event.clientX - left, event.clientY - top]);
      };
      const key = (event: KeyboardEvent): void => {
        const move = ARROWS[event.key];
        if (!move) return;
        event.preventDefault();
        moveTo([x + KEY_PIXELS * move[1], y + KEY_PIXELS * move[0]]);
      };
      return html`<button class="handle" aria-label=${this.messages(lessons).triangle.move(z + 1)} .style=${`left:${x}px;top:${y}px`}
        @pointerdown=${grab} @pointermove=${drag} @keydown=${key}></button>`;
    });
  }
}

class SlideTriangle extends PlacedTriangle {
  /** 0 at the outermost row, 1 at the triangle's edge, and below 0 among the rows. */
  #reach = 0;

  protected topics(model: Model): number[][] {
    const [fixedEnd = [], end = []] = model.pyGivenZ.toArray();
    const way = end.map((share, y) => share - at(fixedEnd, y));
    // Distances along the line, in lengths of the fitted segment.
    const outermost = at(greatest(model.pzGivenX.toArray(), (row) => row[1]) ?? [], 1);
    const edge = min(way, (step, y) => (step < 0 ? -at(fixedEnd, y) / step : undefined)) as number;
    const distance = outermost + this.#reach * (edge - outermost);
    return [fixedEnd, fixedEnd.map((share, y) => Math.max(0, share + distance * at(way, y)))];
  }

  protected control(): unknown {
    const slide = (event: Event): void => {
      this.#reach = field(event).valueAsNumber;
      this.requestUpdate();
    };
    const t = this.messages(lessons).triangle;
    return html`<p class="row slider">${t.inwards}<input type="range" aria-label=${t.move(2)} min="-1" max="1" step="0.05" value="0" @input=${slide} />${t.outwards}</p>`;
  }
}

registerView("triangle-run", RunTriangle);
registerView("triangle-drag", DragTriangle);
registerView("triangle-slide", SlideTriangle);
