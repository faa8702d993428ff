// The view "groups": topic shares by any other column of the input, without a refit.
import { html, nothing } from "lit";
import { choice, fileButton, menu } from "../../element/controls.ts";
import { registerView, View } from "../../element/view.ts";
import { PlsaError } from "../../engine/error.ts";
import { type Figure, type NamedFigure, picture } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import type { NamedTable, Row } from "../../files/table.ts";
import { type Breakdown, breakDown } from "../../library/inspect.ts";
import { readDocuments } from "../../library/read-documents.ts";
import { foldIn } from "../../library/select/fold-in.ts";
import type { Nouns } from "../../messages/en/core.ts";
import { groups } from "../../messages/en/site.ts";
import type { Result } from "../../state/lab.ts";
import { nounsOf } from "../../state/nouns.ts";
import { act, Task } from "../../state/task.ts";
import { chosenColumn, columnsOf, joined } from "./columns.ts";
import { groupFigure } from "./figure.ts";
import { chosenLineColumn, lineColumns, readVisits, type Visits } from "./visits.ts";

/** With fewer rows, the heatmap already shows each of them. */
const FROM_ROWS = 13;
const MOST_TOPICS = 60;

interface Found {
  result: Result;
  /** The column's. */
  title: string;
  nouns: Nouns;
  breakdown: Breakdown;
}

class GroupsView extends View {
  readonly #breakdown = new Task<Breakdown>(this);
  readonly #visits = new Task<Visits>(this);

  get #found(): Found | undefined {
    const { result, work, data } = this.lab;
    if (!result) return undefined;
    const { dates } = work.groups;
    const column = chosenColumn(this.lab, result.data);
    if (column) {
      const breakdown = this.#breakdown.get([result, column.values, dates], (job) =>
        breakDown(result.model, column.values, dates, job),
      );
      return breakdown && { result, title: column.title, nouns: nounsOf(this.lab), breakdown };
    }
    const ofLines = result.data === data ? chosenLineColumn(work, data) : undefined;
    if (!ofLines) return undefined;
    const visits = this.#visits.get([data, ofLines.number], (job) =>
      readVisits(work, result.data, ofLines, job),
    );
    if (!visits) return undefined;
    const breakdown = this.#breakdown.get([result, visits, dates], async (job) => {
      // Smoothing would draw every short visit, and so every mean, towards equal shares.
      const pzGivenX = await foldIn({ ...result.model, approach: undefined }, visits.counts, job);
      return breakDown({ pzGivenX, emptyRows: pzGivenX.emptyRows }, visits.values, dates, job);
    });
    const nouns = nounsOf(this.lab);
    const row = this.messages(groups).visit(nouns.row, ofLines.name);
    return breakdown && { result, title: ofLines.name, nouns: { ...nouns, row }, breakdown };
  }

  protected draw(): unknown {
    const { lab } = this;
    const { result } = lab;
    if (!result) return nothing;
    const t = this.messages(groups);
    const ofLines = lineColumns(result.data).map(({ name }) => ({ name, title: name }));
    const columns = [...columnsOf(lab, result.data), ...ofLines];
    const chosen =
      chosenColumn(lab, result.data) ?? ofLines.find(({ name }) => name === lab.work.groups.column);
    if (!chosen && result.model.rowLabels.length < FROM_ROWS) return nothing;
    const options = [
      ["", t.none] as const,
      ...columns.map(({ name, title }) => [name, title] as const),
    ];
    const pick = (column: string): void =>
      lab.set("groups", {
        column,
        dates: undefined,
        values: column === lab.work.groups.column ? lab.work.groups.values : undefined,
      });
    const isChoice = lab.fillsPage || columns.length > 1;
    return html`<div class="stack"><div class="row spread"><h2><b>${t.groups}</b>: ${t.title(chosen?.title)}</h2>
      <div class="row small">${isChoice && columns.length > 0 ? html`<label class="row muted">${t.column}${menu(t.column, options, chosen?.name ?? "", pick)}</label>` : nothing}
        ${lab.fillsPage ? fileButton(t.addTable, (files) => this.#addTable(files, result)) : nothing}</div></div>
      ${this.#body()}</div>`;
  }

  #body(): unknown {
    const found = this.#found;
    if (!found) return nothing;
    const { lab } = this;
    const t = this.messages(groups);
    const { ambiguous, leftOut, groups: all } = found.breakdown;
    const orders = [
      ["day-first", t.dayFirst],
      ["month-first", t.monthFirst],
    ] as const;
    const question =
      ambiguous &&
      html`<div class="row ${lab.work.groups.dates ? "muted small" : "notice"}">${t.whichFirst(ambiguous)}${choice(t.dateOrder, orders, lab.work.groups.dates, (dates) => lab.set("groups", { dates }))}</div>`;
    if (all.length === 0) return question;
    return html`${question}${picture(this.#figure(found, this.width, this.ink), `${t.groups}: ${t.title(found.title)}`)}
      <p class="muted small">${leftOut > 0 ? t.leftOut(leftOut, found.nouns) : nothing} ${t.caveat(found.nouns)}</p>`;
  }

  #figure({ result, title, nouns, breakdown }: Found, width: number, ink: Ink): Figure {
    const t = this.messages(groups);
    const topics = result.model.pz
      .slice(0, MOST_TOPICS)
      .map((_, topic) => this.lab.topicLabel(topic));
    const sizes = breakdown.groups.map(({ size }) => size).filter(Boolean);
    const range =
      breakdown.scale === "categories" ? "" : t.sizes(Math.min(...sizes), Math.max(...sizes));
    const axes = `${t.axes(title, t.scales[breakdown.scale], nouns)} ${range}`;
    return groupFigure(
      { breakdown, topics, axes: axes.replace("P(z|x)", this.notated("P(z|x)")), width },
      ink,
    );
  }

  #addTable(files: File[], { data }: Result): void {
    const { lab } = this;
    const { workId } = lab;
    act(this, this.messages(groups).addTable, async (job) => {
      const read = (textColumn?: string) =>
        readDocuments(files, {
          format: "table",
          header: true,
          titleColumn: "",
          groupColumn: "",
          textColumn,
          ...job,
        });
      const [first = ""] = (await read()).reading.columns;
      const { texts, otherColumns } = await read(first);
      const rowTable = [{ name: first, values: texts }, ...otherColumns];
      const [column] = joined(rowTable, data);
      if (!column) throw new PlsaError({ code: "no-row-named", label: data.counts.rowLabels[0] });
      if (lab.workId === workId) lab.update({ rowTable, groups: { column: column.name } });
    });
  }

  override figures(ink: Ink): NamedFigure[] {
    const found = this.#found;
    if (!found?.breakdown.groups.length) return [];
    const t = this.messages(groups);
    const title = `${t.groups}: ${t.title(found.title)}`;
    return [
      { name: "groups", title, namesNoRow: true, draw: () => this.#figure(found, 1040, ink) },
    ];
  }

  override tables(): NamedTable[] {
    const found = this.#found;
    if (!found?.breakdown.groups.length) return [];
    const t = this.messages(groups);
    const lines = found.breakdown.groups.flatMap(({ label, size, shares }) =>
      shares.map(
        ({ mean, low, high }, topic): Row => [
          label,
          size,
          topic + 1,
          this.lab.topicName(topic),
          mean,
          low,
          high,
        ],
      ),
    );
    const title = `${t.groups}: ${t.title(found.title)}`;
    return [{ name: "groups", title, rows: () => [[found.title, ...t.headers], ...lines] }];
  }
}

registerView("groups", GroupsView);
