// The page draws these as tables, to be selected and typed in. For export they are drawn as SVG.

import { svg } from "lit";
import { abridged, type Figure, fitted } from "../figures/figure.ts";
import { type Ink, rampColour, textOnRamp, topicColour } from "../figures/ink.ts";
import { amount, fixed } from "../messages/format.ts";
import { type Notation, notated } from "../messages/notation.ts";
import { at, type Frame } from "./frame.ts";
import { factors } from "./picture.ts";
import type { Form } from "./state.ts";

const [WIDTH, HEIGHT, LABEL, HEAD, GAP] = [68, 34, 100, 40, 24];

interface Block {
  left: number;
  top: number;
  title: string;
  rows: string[];
  columns: string[];
  /** Blocks that lie in line with another share its labels. */
  unlabelled?: "rows" | "columns";
  cell(row: number, column: number): unknown;
}

function block({ left, top, title, rows, columns, unlabelled, cell }: Block, ink: Ink): unknown {
  const heads = columns.map(
    (label, y) => svg`<text x=${(y + 0.5) * WIDTH} y="-7">${fitted(label, WIDTH - 4)}</text>`,
  );
  const lines = rows.map(
    (label, x) => svg`<g transform="translate(0,${x * HEIGHT})">
      <text x="-8" y="21" text-anchor="end">${unlabelled === "rows" ? "" : abridged(label, LABEL - 10)}</text>
      ${columns.map((_, y) => svg`<g transform="translate(${y * WIDTH})">${cell(x, y)}</g>`)}</g>`,
  );
  return svg`<g transform="translate(${left},${top})" fill=${ink.text} text-anchor="middle">
    <text y=${unlabelled === "columns" ? -8 : -26} text-anchor="start" font-weight="700">${title}</text>
    ${unlabelled === "columns" ? "" : heads}${lines}</g>`;
}

/** A number over fills that stand side by side, each a share of the cell's width. */
function box(
  text: string,
  fills: [colour: string, share: number][],
  ink: Ink,
  colour = ink.text,
): unknown {
  const [width, height] = [WIDTH - 3, HEIGHT - 3];
  let end = 0;
  const bars = fills.map(([fill, share]) => {
    end += share * width;
    return svg`<rect x=${end - share * width} width=${share * width} height=${height} fill=${fill} />`;
  });
  return svg`${bars}<rect width=${width} height=${height} fill="none" stroke=${ink.line} /><text x=${width / 2} y="20" fill=${colour}>${text}</text>`;
}

function labels({ counts, window }: Frame): { rows: string[]; columns: string[] } {
  return {
    rows: window.rows.map((row) => counts.rowLabels[row] as string),
    columns: window.columns.map((column) => counts.columnLabels[column] as string),
  };
}

export function modelFigure(
  frame: Frame,
  { form, notation }: { form: Form; notation: Notation },
  topics: { topic: number; name: string }[],
  ink: Ink,
): Figure {
  const { observed, before, now, iteration } = frame;
  const { rows, columns } = labels(frame);
  const names = topics.map(({ name }) => name);
  const z = (index: number): number => topics[index]?.topic as number;
  const tint = (topic: number): string => `${topicColour(topic)}80`;
  const share = (value: number, decimals: number, topic: number): unknown =>
    box(fixed(value, decimals), [[tint(topic), value]], ink);
  const count = (x: number, y: number): unknown => {
    const split = iteration > 0 && at(observed, x, y) > 0 ? topics : [];
    const fills = split.map(({ topic }): [string, number] => [
      tint(topic),
      at(before.responsibilities, x, y, topic),
    ]);
    return box(amount(at(observed, x, y)), fills, ink);
  };
  const { row, rowDecimals, columnDecimals } = factors(frame, form);
  const [right, below] = [LABEL + columns.length * WIDTH + GAP, HEAD + rows.length * HEIGHT + 30];
  const symmetric = form === "symmetric";
  const blocks: Block[] = [
    { left: LABEL, top: HEAD, title: "n(x,y)", rows, columns, cell: count },
    {
      left: right,
      top: HEAD,
      title: symmetric ? "P(x|z)" : "θ = P(z|x)",
      rows,
      columns: names,
      unlabelled: "rows",
      cell: (x, index) => share(row(x, z(index)), rowDecimals, z(index)),
    },
    {
      left: LABEL,
      top: below,
      title: symmetric ? "P(y|z)" : "φ = P(y|z)",
      rows: names,
      columns,
      unlabelled: "columns",
      cell: (index, y) => share(at(now.pyGivenZ, z(index), y), columnDecimals, z(index)),
    },
  ];
  if (symmetric)
    blocks.push({
      left: right,
      top: below,
      title: "P(z)",
      rows: [""],
      columns: names,
      unlabelled: "columns",
      cell: (_, index) => share(at(now.pz, z(index)), 3, z(index)),
    });
  const body = svg`${blocks.map((part) => block({ ...part, title: notated(part.title, notation) }, ink))}`;
  return {
    width: right + Math.max(names.length * WIDTH, 80),
    height: below + names.length * HEIGHT,
    body,
  };
}

/** The three tables of a fit, each with how it writes a number. */
export function fitTables({ observed, now }: Frame) {
  const decimals = Math.max(...observed.flat()) < 20 ? 2 : 1;
  const estimated = (value: number): string => fixed(Number(value.toFixed(decimals)), decimals);
  return [
    ["observed", "n(x,y)", observed, amount],
    ["fitted", "N P(x,y)", now.fitted, estimated],
    ["residual", "n − N P", now.residuals, estimated],
  ] as const;
}

/** A cell's background and text. All three tables share a scale, on which residuals fade away. */
export function fitColours({ observed, now }: Frame, ink: Ink) {
  const most = Math.max(...observed.flat(), ...now.fitted.flat()) || 1;
  return (value: number): [string, string] => {
    const level = value / most;
    if (level < 0) return [`rgba(213,94,0,${Math.min(0.6, -1.5 * level)})`, ink.text];
    return [rampColour(level, ink), textOnRamp(level, ink)];
  };
}

export function fitFigure(
  frame: Frame,
  titles: Record<string, string>,
  notation: Notation,
  ink: Ink,
): Figure {
  const { rows, columns } = labels(frame);
  const colours = fitColours(frame, ink);
  const pitch = Math.max(2, columns.length) * WIDTH + GAP;
  const blocks = fitTables(frame).map(([name, symbol, values, write], index) => {
    const cell = (x: number, y: number): unknown => {
      const [background, colour] = colours(at(values, x, y));
      return box(write(at(values, x, y)), [[background, 1]], ink, colour);
    };
    const place = {
      left: LABEL + index * pitch,
      top: HEAD,
      title: `${notated(symbol, notation)}: ${titles[name]}`,
    };
    return block(
      { ...place, rows, columns, unlabelled: index > 0 ? "rows" : undefined, cell },
      ink,
    );
  });
  return {
    width: LABEL + 3 * pitch - GAP,
    height: HEAD + rows.length * HEIGHT,
    body: svg`${blocks}`,
  };
}
