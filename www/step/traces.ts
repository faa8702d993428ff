// The view "traces": theta and phi as bars at this iteration, and as lines over the whole run.

import { range } from "d3-array";
import { html, nothing, svg } from "lit";
import { styled } from "../element/view.ts";
import { barPanels } from "../figures/bars.ts";
import { abridged, type Figure, type NamedFigure, picture } from "../figures/figure.ts";
import { type Ink, topicColour } from "../figures/ink.ts";
import { lineChart, type Point, type Scales } from "../figures/line-chart.ts";
import { saveCsv } from "../files/download.ts";
import type { NamedTable } from "../files/table.ts";
import { common, step } from "../messages/en/core.ts";
import { type Job, Task } from "../state/task.ts";
import { at, type Frame } from "./frame.ts";
import { mixBars } from "./mix-bars.ts";
import { picker } from "./picker.ts";
import styles from "./plots.css";
import { RunView } from "./run-view.ts";

interface Trace {
  /** The row or topic that was traced. */
  of: number;
  /** The topic or column of each line, and its value at `[iteration][line]`. */
  lines: number[];
  values: number[][];
  run: Frame["run"];
}

interface Plot {
  name: string;
  symbol: string;
  title: string;
  control: unknown;
  wide?: boolean;
  draw(width: number, ink: Ink): Figure;
}

/** The bars show the page that holds the traced row or topic. */
const [ROWS_A_PAGE, TOPICS_A_PAGE] = [20, 12];
const [GAP, LABELLED] = [32, 8];

export class TracesView extends RunView {
  static override styles = styled(styles);

  readonly #mixes = new Task<{ rows: number[]; theta: number[][]; run: Frame["run"] }>(this);
  readonly #rowTrace = new Task<Trace>(this);
  readonly #topicTrace = new Task<Trace>(this);

  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return this.runProblems();
    const half = this.width < 640 ? this.width : Math.floor((this.width - GAP) / 2);
    const plots = this.#plots(frame).map(({ symbol, title, control, wide, draw }) => {
      const width = wide ? this.width : half;
      return html`<div class="stack plot" .style=${`width:${width}px`}><div class="row spread"><h2><b>${symbol}</b>: ${title}</h2>${control}</div>
        ${picture(draw(width, this.ink), `${symbol}: ${title}`)}</div>`;
    });
    const link = (table: NamedTable): unknown =>
      html`<button class="link" @click=${() => saveCsv(this, table)}>${this.messages(step).download(table.title)}</button>`;
    return html`<div class="stack"><div class="plots">${plots}</div><p class="row">${this.tables().map(link)}</p></div>`;
  }

  override tables(): NamedTable[] {
    const t = this.messages(step, common);
    const { frame } = this;
    const { rowLabels = [], columnLabels = [] } = frame?.counts ?? {};
    const table = (
      name: string,
      title: string,
      trace: Trace | undefined,
      head: (of: number, line: number) => string,
    ): NamedTable[] => {
      if (!trace || trace.run !== frame?.run) return [];
      const rows = () => [
        [t.iteration, ...trace.lines.map((line) => head(trace.of, line))],
        ...trace.values.map((shares, iteration) => [iteration, ...shares]),
      ];
      return [{ name, title, rows }];
    };
    return [
      ...table(
        "theta-trace",
        t.thetaTable,
        this.#rowTrace.value,
        (x, z) => `P(${this.topicName(z)} | ${rowLabels[x]})`,
      ),
      ...table(
        "phi-trace",
        t.phiTable,
        this.#topicTrace.value,
        (z, y) => `P(${columnLabels[y]} | ${this.topicName(z)})`,
      ),
    ];
  }

  override figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    return (frame ? this.#plots(frame) : []).map(({ name, symbol, title, draw }) => ({
      name,
      title: `${symbol}: ${title}`,
      draw: () => draw(720, ink),
    }));
  }

  #pull({ run, counts, made }: Frame, row: number, topic: number): void {
    const rows = page(row, ROWS_A_PAGE, counts.rowLabels.length);
    const mixes = async (job: Job) => {
      const { before, after } = await run.iteration(made || 1, { rows, columns: [], ...job });
      return { rows, theta: (made ? after : before).pzGivenX, run };
    };
    this.#mixes.want([run, rows[0]], mixes, made);
    const { length } = this.step;
    if (run.iterations < length) return;
    const traceRow = async (job: Job): Promise<Trace> => {
      const values = await run.traceRow(row, job);
      return { of: row, lines: range(run.k), values: values.slice(0, length + 1), run };
    };
    const traceTopic = async (job: Job): Promise<Trace> => {
      const { before, after } = await run.iteration(length || 1, { rows: [], columns: [], ...job });
      const lines = (length ? after : before).leadingColumns[topic] as number[];
      const values = await run.traceTopic(topic, lines, job);
      return { of: topic, lines, values: values.slice(0, length + 1), run };
    };
    this.#rowTrace.want([run, row], traceRow, length);
    this.#topicTrace.want([run, topic], traceTopic, length);
  }

  #plots(frame: Frame): Plot[] {
    const t = this.messages(step);
    const { run, counts, now } = frame;
    const row = Math.min(this.step.tracedRow, counts.rowLabels.length - 1);
    const topic = Math.min(this.step.tracedTopic, run.k - 1);
    this.#pull(frame, row, topic);
    const ofRun = <Value extends { run: unknown }>({ value }: Task<Value>) =>
      value?.run === run ? value : undefined;
    const [mixes, theta, phi] = [
      ofRun(this.#mixes),
      ofRun(this.#rowTrace),
      ofRun(this.#topicTrace),
    ];
    const names = range(run.k).map((z) => this.topicName(z));
    const panels = page(topic, TOPICS_A_PAGE, run.k).map((z) => {
      const bars = (now.leadingColumns[z] as number[]).map((column, rank) => ({
        column,
        label: counts.columnLabels[column] as string,
        value: at(now.leadingShares, z, rank),
        colour: topicColour(z),
      }));
      // Where all columns fit, they keep their places and one scale, so that only the bars move.
      const all = bars.length === counts.columnLabels.length;
      if (all) bars.sort((a, b) => a.column - b.column);
      return { title: names[z] as string, bars, max: all ? 1 : undefined };
    });
    const wide = run.k > 4 || counts.rowLabels.length > 10;
    const pager = (
      key: "tracedRow" | "tracedTopic",
      index: number,
      size: number,
      length: number,
    ): unknown => {
      const first = index - (index % size);
      const turn = (to: number, text: string): unknown =>
        html`<button ?disabled=${to < 0 || to >= length} @click=${() => this.set({ [key]: to })}>${text}</button>`;
      return length > size
        ? html`<div class="row">${turn(first - size, t.previous)}${turn(first + size, t.next)}</div>`
        : nothing;
    };
    return [
      {
        name: "theta-bars",
        symbol: "θ",
        title: t.thetaBars,
        wide,
        control: pager("tracedRow", row, ROWS_A_PAGE, counts.rowLabels.length),
        draw: (width, ink) =>
          mixBars(
            mixes?.theta ?? [],
            mixes?.rows.map((x) => counts.rowLabels[x] as string) ?? [],
            width,
            ink,
          ),
      },
      {
        name: "phi-bars",
        symbol: "φ",
        title: t.phiBars,
        wide,
        control: pager("tracedTopic", topic, TOPICS_A_PAGE, run.k),
        draw: (width, ink) => barPanels(panels, width, ink),
      },
      {
        name: "theta-trace",
        symbol: "θ",
        title: t.thetaTrace(abridged(counts.rowLabels[theta?.of ?? row] as string, 180)),
        control: picker(t.tracedRow, counts.rowLabels, row, (tracedRow) => this.set({ tracedRow })),
        draw: (width, ink) => this.#lines(frame, theta, names, topicColour, width, ink),
      },
      {
        name: "phi-trace",
        symbol: "φ",
        title: t.phiTrace(names[phi?.of ?? topic] as string),
        control: picker(t.tracedTopic, names, topic, (tracedTopic) => this.set({ tracedTopic })),
        draw: (width, ink) =>
          this.#lines(frame, phi, counts.columnLabels, () => topicColour(phi?.of ?? 0), width, ink),
      },
    ];
  }

  #lines(
    { made }: Frame,
    trace: Trace | undefined,
    labels: string[],
    colour: (line: number) => string,
    width: number,
    ink: Ink,
  ): Figure {
    const { lines = [], values = [] } = trace ?? {};
    const ends = values.at(-1) ?? [];
    const leading = range(lines.length)
      .sort((a, b) => at(ends, b) - at(ends, a))
      .slice(0, LABELLED);
    const series = lines.map((line, index) => ({
      points: values.map((shares, iteration): Point => [iteration, at(shares, index)]),
      colour: colour(line),
      // One topic's lines share its colour.
      dashed: index % 2 === 1 && colour(0) === colour(1),
      label: leading.includes(index) ? labels[line] : undefined,
    }));
    const xLabel = this.messages(common).iteration;
    const dot = ({ x, y }: Scales, share: number, index: number): unknown =>
      svg`<circle cx=${x(made)} cy=${y(share)} r="3.5" fill=${series[index]?.colour} />`;
    const overlay = (to: Scales): unknown =>
      svg`<path d="M${to.x(made)},6V${to.y(0)}" stroke=${ink.muted} />${values[made]?.map((share, index) => dot(to, share, index))}`;
    const cover = { xCover: [0, Math.max(1, this.step.length)], yCover: [0] };
    return lineChart({ width, height: 250, series, xLabel, ...cover, overlay }, ink);
  }
}

function page(index: number, size: number, length: number): number[] {
  const first = index - (index % size);
  return range(first, Math.min(first + size, length));
}
