// Plate diagrams: a circle is a variable, an arrow a draw, and a box a repetition.
import { svg } from "lit";
import type { Figure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import type { RelativeKind } from "../../library/lessons.ts";

/** From left to right. Arrows lead towards the observed y. A parameter has no circle. */
interface Plate {
  nodes: [symbol: string, role: "parameter" | "hidden" | "observed"][];
  /** The first and last node in each box. */
  rows: [number, number];
  tokens: [number, number];
  topics?: [number, number];
}

const PLATES: Partial<Record<RelativeKind, Plate>> = {
  unigram: {
    nodes: [
      ["y", "observed"],
      ["φ", "parameter"],
    ],
    rows: [0, 0],
    tokens: [0, 0],
  },
  mixture: {
    nodes: [
      ["π", "parameter"],
      ["z", "hidden"],
      ["y", "observed"],
      ["φ", "parameter"],
    ],
    rows: [1, 2],
    tokens: [2, 2],
    topics: [3, 3],
  },
  plsa: {
    nodes: [
      ["θ", "parameter"],
      ["z", "hidden"],
      ["y", "observed"],
      ["φ", "parameter"],
    ],
    rows: [0, 2],
    tokens: [1, 2],
    topics: [3, 3],
  },
  lda: {
    nodes: [
      ["α", "parameter"],
      ["θ", "hidden"],
      ["z", "hidden"],
      ["y", "observed"],
      ["φ", "hidden"],
      ["α", "parameter"],
    ],
    rows: [1, 3],
    tokens: [2, 3],
    topics: [4, 4],
  },
};

const [RADIUS, MIDDLE, HEIGHT, WIDEST_PITCH] = [14, 28, 84, 84];

/** Nothing for a model that tells no story of its counts. */
export function plateDiagram(
  kind: RelativeKind,
  names: Record<"rows" | "tokens" | "topics" | "y", string>,
  width: number,
  ink: Ink,
): Figure | undefined {
  const plate = PLATES[kind];
  if (!plate) return undefined;
  const { nodes } = plate;
  const pitch = Math.min(WIDEST_PITCH, (width - 20) / (nodes.length - 1 || 1));
  const x = (node: number): number => width / 2 + pitch * (node - (nodes.length - 1) / 2);
  const observed = nodes.findIndex(([, role]) => role === "observed");
  const box = ([first, last]: [number, number], name: string, margin: number, depth: number) =>
    svg`<rect x=${x(first) - margin} y=${MIDDLE - margin + 4} width=${x(last) - x(first) + 2 * margin} height=${margin + depth - 4} rx="4" fill="none" stroke=${ink.muted} />
      <text x=${x(last) + margin - 4} y=${MIDDLE + depth - 5} text-anchor="end" font-size="11" fill=${ink.muted}>${name}</text>`;
  const drawn = nodes.map(([symbol, role], node) => {
    const way = Math.sign(observed - node);
    const tip = x(node + way) - way * (RADIUS + 1);
    const arrow = svg`<path d="M${x(node) + way * RADIUS},${MIDDLE}H${tip}m${-6 * way},-4l${6 * way},4l${-6 * way},4" fill="none" stroke=${ink.text} />`;
    const circle = svg`<circle cx=${x(node)} cy=${MIDDLE} r=${RADIUS} fill=${role === "observed" ? ink.line : ink.paper} stroke=${ink.text} />`;
    return svg`${way === 0 ? "" : arrow}${role === "parameter" ? "" : circle}
      <text x=${x(node)} y=${MIDDLE + 5} text-anchor="middle" font-size="16" font-family="serif" font-style="italic" fill=${ink.text}>${node === observed ? names.y : symbol}</text>`;
  });
  const body = svg`${box(plate.rows, names.rows, 29, 52)}${box(plate.tokens, names.tokens, 23, 33)}
    ${plate.topics && box(plate.topics, names.topics, 23, 33)}${drawn}`;
  return { width, height: HEIGHT, body };
}
