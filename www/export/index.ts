// The Export dialog: the model's tables, the figures on show, and files for other programs.

import { html, nothing } from "lit";
import { checkbox, choice } from "../element/controls.ts";
import { DialogView } from "../element/dialog.ts";
import { registerView } from "../element/view.ts";
import type { NamedFigure } from "../figures/figure.ts";
import { DARK, LIGHT } from "../figures/ink.ts";
import { csvFile, csvStyle } from "../files/csv.ts";
import { type MakeFile, save } from "../files/download.ts";
import type { NamedTable } from "../files/table.ts";
import type { FileJob } from "../files/text-file.ts";
import { exporting } from "../messages/en/site.ts";
import type { Change, Result } from "../state/lab.ts";
import type { RunView } from "../step/run-view.ts";
import { labelList, matrixMarket, modelJson } from "./data-files.ts";
import { pngOf, standalone } from "./figure-files.ts";
import { methodsParagraph } from "./methods.ts";
import { reportFile } from "./report.ts";
import { stepTables } from "./step-tables.ts";
import { modelTables } from "./tables.ts";

const DECIMAL_MARKS = [
  [false, "0.5"],
  [true, "0,5"],
] as const;

async function workbookOf(tables: NamedTable[], job: FileJob): Promise<Blob> {
  const { workbookFile } = await import("../files/workbook.ts");
  const sheets = [];
  for (const { name, rows } of tables) sheets.push({ name, rows: await rows(job) });
  return workbookFile(sheets, job);
}

class ExportView extends DialogView {
  #dark = false;
  /** A sweep or a trace may finish behind the dialog. */
  protected override follows: Change[] = ["state", "outcome", "task"];

  protected get heading(): string {
    return this.messages(exporting).title;
  }

  protected content(): unknown {
    const t = this.messages(exporting);
    const { result, current } = this.lab;
    if (!result) return html`<p>${t.nothing}</p>`;
    return html`${current ? nothing : html`<p class="notice top">${t.stale}</p>`}
      ${this.#leads(result)}
      <details><summary>${t.singleFiles}</summary><div class="halves">
        <div class="stack sections">${this.#tables(result)}${this.#onwards(result)}</div>
        <div class="stack sections">${this.#figures()}
          ${current && !this.#isStepping ? html`<section>${this.copyable("methods", t.methods, methodsParagraph(this.lab, result), 9)}</section>` : nothing}
          <p class="muted small">${t.otherTabs}</p></div></div></details>`;
  }

  #leads(result: Result): unknown {
    const t = this.messages(exporting);
    const lead = (title: string, note: string, name: string, make: MakeFile): unknown =>
      html`<section><p><button class="primary" @click=${() => save(this, name, make)}>${title}</button></p><p class="muted small">${note}</p></section>`;
    const tables = (): NamedTable[] =>
      this.#allTables(result).filter(({ standsAlone }) => !standsAlone);
    const figures = (): NamedFigure[] =>
      this.element.views.flatMap((view) => view.figures?.(LIGHT) ?? []);
    return html`<div class="halves top">${lead(t.workbook, t.workbookNote, "topics.xlsx", (job) => workbookOf(tables(), job))}
      ${this.#isStepping || !this.lab.current ? nothing : lead(t.saveReport, t.reportNote, "topics.html", (job) => reportFile(this.lab, result, figures(), job))}</div>`;
  }

  #allTables(result: Result): NamedTable[] {
    const own = this.#isStepping ? this.#stepTables() : modelTables(this.lab, result);
    return [...own, ...this.element.views.flatMap((view) => view.tables?.() ?? [])];
  }

  /** Step through shows a run of its own, and not the lab's model. */
  get #isStepping(): boolean {
    return this.lab.work.tab === "step";
  }

  #stepTables(): NamedTable[] {
    const view = this.element.views.find(({ viewName }) => viewName === "step");
    const frame = (view as RunView | undefined)?.frame;
    return frame ? stepTables(this.lab, frame) : [];
  }

  #tables(result: Result): unknown {
    const t = this.messages(exporting);
    const tables = this.#allTables(result);
    const choose = (decimalComma: boolean): void => {
      csvStyle.decimalComma = decimalComma;
      this.requestUpdate();
    };
    const item = ({ name, title, rows }: NamedTable): unknown =>
      this.#item(title, name, {
        csv: async (job) => csvFile(await rows(job), job),
        xlsx: (job) => workbookOf([{ name, title, rows }], job),
      });
    return html`<section><div class="row spread"><h3>${t.tables}</h3>
        <span class="row small"><span class="muted">${t.dialect}</span>${choice<boolean>(t.dialect, DECIMAL_MARKS, csvStyle.decimalComma, choose)}</span></div>
      <ul class="files">${tables.map(item)}</ul></section>`;
  }

  #figures(): unknown {
    const t = this.messages(exporting);
    const ink = this.#dark ? DARK : LIGHT;
    const figures = this.element.views.flatMap((view) => view.figures?.(ink) ?? []);
    const item = (figure: NamedFigure): unknown => {
      const draw = () => standalone(figure, ink, this.lab.language);
      return this.#item(figure.title, figure.name, {
        svg: () => draw().svg,
        png: () => pngOf(draw()),
      });
    };
    const toggle = (dark: boolean): void => {
      this.#dark = dark;
      this.requestUpdate();
    };
    return html`<section ?hidden=${figures.length === 0}><div class="row spread heading"><h3>${t.figures}</h3>
        <span class="small muted">${checkbox(t.dark, this.#dark, toggle)}</span></div>
      <ul class="files">${figures.map(item)}</ul></section>`;
  }

  #onwards({ model, data: { counts } }: Result): unknown {
    const t = this.messages(exporting);
    return html`<section><h3>${t.onwards}</h3><ul class="files">
      ${this.#isStepping ? nothing : this.#item(t.model, "model", { json: (job) => modelJson(this.lab, model, job) })}
      ${this.#item(t.counts, "counts", { mtx: (job) => matrixMarket(counts, job) })}
      ${this.#item(t.vocabulary, "vocabulary", { txt: (job) => labelList(counts.columnLabels, job) })}
      ${this.#item(t.titles, "row-titles", { txt: (job) => labelList(counts.rowLabels, job) })}</ul></section>`;
  }

  /** A line of the list: a title, whose symbol is bold, and a button for each format. */
  #item(title: string, name: string, formats: Record<string, MakeFile>): unknown {
    const [, symbol = "", rest = title] = /^(.+?)([:：].*)$/s.exec(title) ?? [];
    const button = ([extension, make]: [string, MakeFile]): unknown => {
      const format = extension.toUpperCase();
      return html`<button class="small" aria-label="${title}, ${format}" @click=${() => save(this, `${name}.${extension}`, make)}>${format}</button>`;
    };
    return html`<li><span><b>${symbol}</b>${rest}</span>${Object.entries(formats).map(button)}</li>`;
  }
}

registerView("export", ExportView);
