// How topics split as K grows: a column of topics for each model, joined by bands of shared counts.
import { max, range, sort, sum } from "d3-array";
import { svg } from "lit";
import { type Figure, FONT_SIZE, fitted } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";
import type { Matrix } from "../library/matrix.ts";
import type { Model } from "../library/model.ts";
import { leadingLabels } from "../topics/leading-labels.ts";

const [HEADING, BAR, GAP] = [24, 8, 4];
/** The height that P(z) = 1 takes. */
const WHOLE = 220;
/** Each topic has room for its label, until the picture would be taller than `TALLEST`. */
const [LINE, TALLEST] = [FONT_SIZE + 3, 760];
/** A band that is less than this share of both its topics is left out, or mixtures would fog all. */
const FAINT = 0.2;

interface Bar {
  topic: number;
  top: number;
  height: number;
  hasLabel: boolean;
}

/** `flows[i]` joins `models[i]` to the next. */
export function splitsChart(models: Model[], flows: Matrix[], width: number, ink: Ink): Figure {
  const orders = [range(models[0]?.k ?? 0)];
  for (const flow of flows) orders.push(underParents(flow, orders.at(-1) ?? []));
  const stacks = models.map((model, index) => stack(model, orders[index] ?? []));
  const height = max(stacks, (bars) => bottom(bars)) ?? 0;
  const columns = stacks.map((bars) => spread(bars, height));
  const step = width / (models.length - 0.25);

  const bands = flows.map((flow, index) =>
    drawBands(flow, columns[index] ?? [], columns[index + 1] ?? [], index * step + BAR, step - BAR),
  );
  const drawColumn = (model: Model, index: number): unknown => {
    const left = index * step;
    const room = Math.min(step, width - left) - BAR - 12;
    const drawBar = ({ topic, top, height, hasLabel }: Bar): unknown => {
      const words = leadingLabels(model, topic, 3);
      return svg`<rect x=${left} y=${top} width=${BAR} height=${Math.max(height, 1)} fill=${topicColour(topic)}><title>${words}</title></rect>
        <text x=${left + BAR + 4} y=${top + height / 2} dy="0.35em" fill=${ink.text}>${hasLabel ? fitted(words, room) : ""}</text>`;
    };
    return svg`<text x=${left} y="-10" font-weight="600" fill=${ink.text}>K = ${model.k}</text>${columns[index]?.map(drawBar)}`;
  };
  const body = svg`<g transform=${`translate(0,${HEADING})`}>${bands}${models.map(drawColumn)}</g>`;
  return { width, height: HEADING + height + LINE / 2, body };
}

/** The finer topics, each near the coarser ones that it mostly comes from, so that few bands cross. */
function underParents(flow: Matrix, parents: number[]): number[] {
  const place = (child: number): number => {
    const pull = (parent: number): number => flow.at(parent, child) ** 3;
    return sum(parents, (parent, at) => at * pull(parent)) / sum(parents, pull);
  };
  return sort(range(flow.columns), place);
}

function stack({ pz, k }: Model, order: number[]): Bar[] {
  const line = Math.min(LINE, (TALLEST - WHOLE) / k);
  let next = 0;
  return order.map((topic) => {
    const height = WHOLE * (pz[topic] ?? 0);
    const room = Math.max(height + Math.min(GAP, line), line);
    next += room;
    return { topic, top: next - (room + height) / 2, height, hasLabel: room >= LINE };
  });
}

function bottom(bars: Bar[]): number {
  return max(bars, ({ top, height }) => top + height) ?? 0;
}

/** Shares out the spare height among the gaps. */
function spread(bars: Bar[], height: number): Bar[] {
  const spare = (height - bottom(bars)) / bars.length;
  return bars.map((bar, index) => ({ ...bar, top: bar.top + spare * (index + 0.5) }));
}

/** The bands that are drawn fill each bar, in proportion. */
function drawBands(flow: Matrix, from: Bar[], to: Bar[], left: number, width: number): unknown {
  const pairs = from.flatMap((source) =>
    to.map((target) => ({ source, target, size: WHOLE * flow.at(source.topic, target.topic) })),
  );
  const strongest = (bar: Bar): number =>
    max(pairs, ({ source, target, size }) => (source === bar || target === bar ? size : 0)) ?? 0;
  const least = new Map(
    [...from, ...to].map((bar) => [bar, Math.min(strongest(bar), FAINT * bar.height)]),
  );
  const bands = pairs.filter(
    ({ source, target, size }) =>
      size > 0 && [source, target].some((bar) => size >= (least.get(bar) ?? 0)),
  );
  const filled = new Map<Bar, number>();
  const take = (bar: Bar, size: number): [top: number, bottom: number] => {
    const all = sum(bands, (band) => (band.source === bar || band.target === bar ? band.size : 0));
    const top = filled.get(bar) ?? bar.top;
    filled.set(bar, top + (bar.height * size) / all);
    return [top, filled.get(bar) as number];
  };
  const [middle, right] = [left + width / 2, left + width];
  return bands.map(({ source, target, size }) => {
    const [[a, b], [c, d]] = [take(source, size), take(target, size)];
    const path = `M${left},${a}C${middle},${a} ${middle},${c} ${right},${c}V${d}C${middle},${d} ${middle},${b} ${left},${b}Z`;
    return svg`<path d=${path} fill=${topicColour(source.topic)} fill-opacity="0.22" />`;
  });
}
