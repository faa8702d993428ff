// The first records of a source, with a menu on each row and column that says what it is for.
import { html, nothing } from "lit";
import type { Record as SourceRecord } from "#wasm/core";
import { menu } from "../element/controls.ts";
import type { reading } from "../messages/en/read.ts";

export type ReadingMessages = (typeof reading)["english"];
export type Use = keyof ReadingMessages["uses"];

/** What the rows, or the columns, are used for and could be. */
export interface Marks<Item> {
  offered: Use[];
  useOf(item: Item): Use;
  mark(item: Item, use: Use): void;
}

/** Columns count from 1. The `names` are the header's cells, which may lack the corner in the source. */
export function pointer(
  t: ReadingMessages,
  records: SourceRecord[],
  names: string[],
  lines: Marks<SourceRecord>,
  columns: Marks<number>,
): unknown {
  if (records.length === 0) return nothing;
  const width = names.length || Math.max(...records.map(({ cells }) => cells.length));
  const numbers = Array.from({ length: width }, (_, at) => at + 1);
  const marker = <Item>(label: string, item: Item, marks: Marks<Item>): unknown =>
    menu(
      label,
      marks.offered.map((use) => [use, t.uses[use]] as const),
      marks.useOf(item),
      (use) => marks.mark(item, use),
    );
  const head = (column: number): unknown =>
    html`<th scope="col">${marker(t.useOfColumn(names[column - 1] || t.field(column)), column, columns)}</th>`;
  const row = (record: SourceRecord): unknown => {
    const use = lines.useOf(record);
    const cells = use === "header" && record.cells.length < width ? names : record.cells;
    const cell = (column: number): unknown =>
      html`<td class=${columns.useOf(column)} title=${cells[column - 1] ?? ""}>${cells[column - 1]}</td>`;
    return html`<tr class=${use}><th scope="row">${marker(t.useOfLine(record.line), record, lines)}</th>${numbers.map(cell)}</tr>`;
  };
  return html`<details class="pointer small"><summary>${t.point}</summary>
    <div><table aria-label=${t.source}><tr><td></td>${numbers.map(head)}</tr>${records.map(row)}</table></div></details>`;
}

interface LineOptions {
  header?: boolean;
  headerLine?: number;
  skipLines?: number[];
}

/** The marks of lines, which are the same for counts and for documents. `isData` is the reader's word. */
export function lineMarks(
  options: LineOptions,
  headerLine: number | undefined,
  isData: (line: number) => boolean,
  set: (patch: LineOptions, wasLeftOutByReader: boolean) => void,
): Marks<SourceRecord> {
  const skipped = options.skipLines ?? [];
  const useOf = ({ line }: SourceRecord): Use =>
    skipped.includes(line) ? "out" : line === headerLine ? "header" : isData(line) ? "data" : "out";
  const mark = (record: SourceRecord, use: Use): void => {
    const own = Array.from({ length: record.lines }, (_, at) => record.line + at);
    const others = skipped.filter((line) => !own.includes(line));
    const skipLines = use === "out" ? [...others, ...own].sort((a, b) => a - b) : others;
    const wasHeader = useOf(record) === "header";
    const header = use === "header" ? record.line : use === "data" ? 0 : undefined;
    set(
      {
        skipLines: skipLines.length > 0 ? skipLines : undefined,
        ...((use === "header" || wasHeader) && { header: undefined, headerLine: header }),
      },
      use === "data" && !wasHeader && !skipped.includes(record.line),
    );
  };
  return { offered: ["header", "data", "out"], useOf, mark };
}

/** The button that reads a source without the line of an error. */
export function skipButton(
  t: ReadingMessages,
  line: number,
  { skipLines = [] }: LineOptions,
  set: (patch: LineOptions) => void,
): unknown {
  const skip = (): void => set({ skipLines: [...skipLines, line].sort((a, b) => a - b) });
  return html`<button class="link" @click=${skip}>${t.skipLine(line)}</button>`;
}
