// A small chart for each topic: its share in each group, with the interval.
import { range, ticks } from "d3-array";
import { nothing, svg } from "lit";
import { type Figure, fitted, textWidth } from "../../figures/figure.ts";
import { type Ink, topicColour } from "../../figures/ink.ts";
import type { Breakdown } from "../../library/inspect.ts";
import { amount } from "../../messages/format.ts";

type Group = Breakdown["groups"][number];

export interface GroupChart {
  breakdown: Breakdown;
  topics: string[];
  /** What the two axes are, written once below all panels. */
  axes: string;
  width: number;
}

const [GAP, TITLE, LINE, AXIS, SERIES] = [24, 22, 18, 22, 96];
const SMALL = 11;

export function groupFigure({ breakdown, topics, axes, width }: GroupChart, ink: Ink): Figure {
  const { groups, scale } = breakdown;
  const isOrdered = scale !== "categories";
  const labelWidth = Math.min(
    190,
    0.5 * width,
    Math.max(...groups.map((group) => textWidth(sized(group), SMALL))) + 14,
  );
  const least = isOrdered ? 240 : labelWidth + 130;
  const across = Math.max(1, Math.min(topics.length, Math.floor((width + GAP) / (least + GAP))));
  const panelWidth = Math.min(460, (width + GAP) / across - GAP);
  const panelHeight = TITLE + (isOrdered ? SERIES : LINE * groups.length) + AXIS + 10;
  const panels = topics.map((name, topic) => {
    const top = Math.max(...groups.map(({ shares }) => shares[topic]?.high ?? 0)) || 1;
    const panel = { groups, topic, top, width: panelWidth, ink };
    const place = [(topic % across) * (panelWidth + GAP), Math.floor(topic / across) * panelHeight];
    return svg`<g transform="translate(${place.join()})">
      <circle cx="5" cy="9" r="5" fill=${topicColour(topic)} /><text x="15" y="13" font-weight="600" fill=${ink.text}>${fitted(name, panelWidth - 15)}</text>
      <g transform="translate(0,${TITLE})" font-size=${SMALL} fill=${ink.muted}>${isOrdered ? series(panel) : categories(panel, labelWidth)}</g></g>`;
  });
  const bottom = Math.ceil(topics.length / across) * panelHeight;
  const fullWidth = Math.max(across * (panelWidth + GAP) - GAP, Math.min(width, textWidth(axes)));
  const notes = wrapped(axes, fullWidth).map(
    (line, at) => svg`<text y=${bottom + 10 + 16 * at} fill=${ink.muted}>${line}</text>`,
  );
  return { width: fullWidth, height: bottom + 16 * notes.length, body: svg`${panels}${notes}` };
}

interface Panel {
  groups: Group[];
  topic: number;
  /** The share at the end of the axis. */
  top: number;
  width: number;
  ink: Ink;
}

const sized = ({ label, size }: Group): string => `${label} (n = ${amount(size)})`;
const inPercent = (share: number): string =>
  `${Number(Number((100 * share).toFixed(3)).toPrecision(3))}%`;

function categories({ groups, topic, top, width, ink }: Panel, left: number): unknown {
  const x = (share: number): number => left + (share / top) * (width - left - 14);
  const bottom = LINE * groups.length;
  const grid = ticks(0, top, 2).map(
    (tick) =>
      svg`<path d="M${x(tick)},0V${bottom}" stroke=${ink.line} /><text x=${x(tick)} y=${bottom + 13} text-anchor="middle">${inPercent(tick)}</text>`,
  );
  const lines = groups.map(({ label, size, shares }, at) => {
    const { mean = 0, low = 0, high = 0 } = shares[topic] ?? {};
    const count = ` (n = ${amount(size)})`;
    return svg`<g transform="translate(0,${LINE * (at + 0.5)})"><title>${label}: ${inPercent(mean)} (${inPercent(low)} – ${inPercent(high)})</title>
      <text x=${left - 8} y="4" text-anchor="end"><tspan fill=${ink.text}>${fitted(label, left - 8 - textWidth(count, SMALL), SMALL)}</tspan>${count}</text>
      <path d="M${left},0H${x(low)}" stroke=${ink.line} stroke-dasharray="2 3" />
      <path d="M${x(low)},0H${x(high)}" stroke=${topicColour(topic)} stroke-width="2" /><circle cx=${x(mean)} r="4" fill=${topicColour(topic)} /></g>`;
  });
  return svg`${grid}${lines}`;
}

function series({ groups, topic, top, width, ink }: Panel): unknown {
  const left = 34;
  const x = (at: number): number =>
    left + (at / Math.max(1, groups.length - 1)) * (width - left - 4);
  const y = (share = 0): number => SERIES - (share / top) * (SERIES - 4);
  const grid = ticks(0, top, 2).map(
    (tick) =>
      svg`<path d="M${left},${y(tick)}H${width}" stroke=${ink.line} /><text x=${left - 5} y=${y(tick) + 4} text-anchor="end">${inPercent(tick)}</text>`,
  );
  const point = (at: number, part: "mean" | "low" | "high"): string =>
    `${x(at).toFixed(1)},${y(groups[at]?.shares[topic]?.[part]).toFixed(1)}`;
  // A span without rows breaks the line.
  const runs: number[][] = [[]];
  for (const [at, { size }] of groups.entries()) size > 0 ? runs.at(-1)?.push(at) : runs.push([]);
  const colour = topicColour(topic);
  const marks = runs
    .filter((run) => run.length > 0)
    .map((run) => {
      const band = [
        ...run.map((at) => point(at, "high")),
        ...run.map((at) => point(at, "low")).reverse(),
      ];
      return svg`<path d="M${band.join("L")}Z" fill=${colour} stroke=${colour} opacity="0.2" />
      <path d="M${run.map((at) => point(at, "mean")).join("L")}" fill="none" stroke=${colour} stroke-width="2" stroke-linejoin="round" />`;
    });
  const dots = groups.map((group, at) => {
    const mean = group.shares[topic]?.mean;
    return mean === undefined
      ? nothing
      : svg`<circle cx=${x(at)} cy=${y(mean)} r="2.5" fill=${colour}><title>${sized(group)}: ${inPercent(mean)}</title></circle>`;
  });
  const room = Math.max(...groups.map(({ label }) => textWidth(label, SMALL)));
  const stride = Math.ceil(((1.5 * room + 4) * groups.length) / (width - left));
  const labels = range(0, groups.length, stride).map((at) => {
    const anchor = x(at) + room / 2 > width + GAP / 2 ? "end" : "middle";
    return svg`<path d="M${x(at)},${SERIES}v4" stroke=${ink.muted} /><text x=${x(at)} y=${SERIES + 15} text-anchor=${anchor}>${groups[at]?.label}</text>`;
  });
  return svg`${grid}${marks}${dots}${labels}`;
}

/** Lines that break at spaces, or anywhere in a script without them. */
function wrapped(text: string, width: number): string[] {
  const lines = [""];
  for (const part of text.match(/[\u2e80-\uffff]|[^\s\u2e80-\uffff]+\s*|\s+/g) ?? []) {
    if (textWidth(lines.at(-1) + part.trimEnd()) > width) lines.push("");
    lines[lines.length - 1] += part;
  }
  return lines;
}
