// An exercise as a sheet: with boxes to fill in, or with the engine's numbers in them.
import { range } from "d3-array";
import { html, nothing } from "lit";
import type { KnownTopics } from "#wasm/select";
import type { Counts } from "../library/counts.ts";
import type { Iteration, SteppedRun } from "../library/step.ts";
import type { common, step } from "../messages/en/core.ts";
import type { LessonWords } from "../messages/en/lessons.ts";
import { amount, fixed } from "../messages/format.ts";
import { type Notation, notated } from "../messages/notation.ts";
import { at, type Frame, frameAt } from "../step/frame.ts";
import { worked } from "../step/math.ts";
import { working } from "../step/working.ts";
import { FORMULAS } from "./formulas.ts";
import { displayed, inline } from "./typeset.ts";

export interface Exercise extends Iteration {
  counts: Counts;
  start: KnownTopics;
  run: SteppedRun;
}

type Words = typeof step.english &
  typeof common.english & { lessons: LessonWords; letters: Notation };

/** Some columns of a table under one title. */
interface Block {
  title: string;
  /** A single column needs none. */
  heads: unknown[];
  cell(row: number, column: number): string;
}

export function worksheet(exercise: Exercise, solved: boolean, words: Words): unknown {
  const t = words.lessons.exercise;
  const { counts, run, observed, before, sums, after } = exercise;
  const { rowLabels, columnLabels } = counts;
  const topics = range(run.k).map((z) => html`<i>z</i><sub>${z + 1}</sub>`);
  const answer = (value: number, digits = 3): string => (solved ? fixed(value, digits) : "");
  const block = (title: string, heads: unknown[], cell: Block["cell"]): Block => ({
    title: notated(title, words.letters),
    heads,
    cell,
  });
  const byTopic = (title: string, cell: Block["cell"]): Block => block(title, topics, cell);
  const single = (title: string, cell: Block["cell"]): Block => block(title, [""], cell);
  /** The solution has a worked example in their place. */
  const formulas = (shown: readonly string[]): unknown =>
    solved ? nothing : displayed(shown, words.letters);
  const cells = observed.flatMap((row, x) =>
    row.flatMap((n, y) => (n > 0 ? [[x, y] as const] : [])),
  );
  const cell = (index: number) => cells[index] as readonly [x: number, y: number];
  const example = (phase: Frame["phase"]): unknown =>
    solved ? workedExample(exercise, phase, cell(0), words) : nothing;

  const given = html`<li><p>${t.given}</p><div class="tables">
    ${table(rowLabels, [
      block("n(x,y)", columnLabels, (x, y) => amount(at(observed, x, y))),
      byTopic("P(z|x)", (x, z) => fixed(at(exercise.start.pzGivenX, x, z))),
    ])}
    ${table(columnLabels, [byTopic("P(y|z)", (y, z) => fixed(at(before.pyGivenZ, z, y)))])}</div></li>`;
  const eStep = html`<li><p>${inline(t.eStep)}</p>
    ${formulas([...FORMULAS.model, ...FORMULAS.responsibility])}${example("e")}
    <div class="tables answers">${table(
      cells.map(([x, y]) => `${rowLabels[x]}, ${columnLabels[y]}`),
      [
        single("n(x,y)", (index) => amount(at(observed, ...cell(index)))),
        single("P(y|x)", (index) => answer(at(before.pyGivenX, ...cell(index)), 4)),
        byTopic("P(z|x,y)", (index, z) => answer(at(before.responsibilities, ...cell(index), z))),
        byTopic(t.pieces, (index, z) => answer(at(before.pieces, ...cell(index), z))),
        single(`${t.fresh} P(y|x)`, (index) => answer(at(after.pyGivenX, ...cell(index)), 4)),
      ],
    )}</div></li>`;
  const mStep = html`<li class="whole"><p>${inline(t.mStep)}</p>${formulas(FORMULAS.mStep)}${example("m")}
    <div class="tables answers">${table(rowLabels, [
      byTopic(t.sums, (x, z) => answer(at(sums.rows, x, z))),
      byTopic(`${t.fresh} P(z|x)`, (x, z) => answer(at(after.pzGivenX, x, z))),
    ])}${table(
      [...columnLabels, t.total],
      [
        byTopic(t.sums, (y, z) => answer(at(sums.columns[y] ?? sums.topics, z))),
        byTopic(`${t.fresh} P(y|z)`, (y, z) => answer(after.pyGivenZ[z]?.[y] ?? 1)),
      ],
    )}</div></li>`;
  const check = html`<li class="whole"><p>${inline(t.likelihood)}</p>
    <div class="tables answers">${formulas(FORMULAS.likelihood)}${table(
      [t.before, t.after],
      [single("L", (iteration) => answer(at(run.logLikelihoods, iteration)))],
    )}</div></li>`;
  return html`<section class="sheet" tabindex="0" aria-label=${solved ? t.solution : t.name}>
    <div class="row spread"><h2>${t.title}${solved ? ` · ${t.solution}` : nothing}</h2>
      <p>${words.seed(run.seed)}${solved ? nothing : html`<span class="student">${t.student}</span>`}</p></div>
    <ol>${given}${eStep}${mStep}${check}</ol>${solved ? html`<p class="muted">${t.rounding}</p>` : nothing}</section>`;
}

/** The arithmetic that "Step through" shows for the first count, or for its row's first topic. */
function workedExample(
  exercise: Exercise,
  phase: Frame["phase"],
  [row, column]: readonly [number, number],
  words: Words,
): unknown {
  const frame = frameAt(exercise, 1, phase);
  const { made } = frame;
  const place = made ? { row, topic: 0 } : { row, column };
  const { lines } = working(frame, "asymmetric", place, range(exercise.run.k), words);
  const { rowLabels, columnLabels } = exercise.counts;
  const [x, y] = ["x", "y"].map((letter) => html`<i>${notated(letter, words.letters)}</i>`);
  const named = made ? nothing : html`, ${y} = ${columnLabels[column]}`;
  return html`<div class="example"><p>${words.lessons.exercise.example} ${x} = ${rowLabels[row]}${named}</p>${worked(lines, words.letters)}</div>`;
}

function table(labels: string[], blocks: Block[]): unknown {
  const across = (draw: (block: Block, head: unknown, column: number) => unknown): unknown =>
    blocks.map((block) => block.heads.map((head, column) => draw(block, head, column)));
  return html`<table>
    <thead><tr><td rowspan="2"></td>${blocks.map(({ title, heads }) => html`<th scope="col" colspan=${heads.length}>${title}</th>`)}</tr>
    <tr>${across((_, head) => (head ? html`<th scope="col">${head}</th>` : html`<td></td>`))}</tr></thead>
    ${labels.map((label, row) => html`<tr><th scope="row">${label}</th>${across((block, _, column) => html`<td class="box">${block.cell(row, column)}</td>`)}</tr>`)}
  </table>`;
}
