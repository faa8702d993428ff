// The Export dialog: the model's tables, the figures on show, and files for other programs.

import { html, nothing } from "lit";
import { checkbox, choice } from "../../element/controls.ts";
import type { LabElement } from "../../element/element.ts";
import type { Result } from "../../element/lab.ts";
import { registerView, type View } from "../../element/view.ts";
import type { NamedFigure } from "../../figures/figure.ts";
import { DARK, LIGHT } from "../../figures/ink.ts";
import { exporting } from "../../messages/en/export.ts";
import { DialogView, openDialog } from "../dialog.ts";
import { csvStyle, download, downloadCsv, type NamedTable } from "../download.ts";
import { labelList, matrixMarket, modelJson } from "./data-files.ts";
import { figuresOnShow, pngOf, standalone } from "./figure-files.ts";
import { methodsParagraph } from "./methods.ts";
import { modelTables } from "./tables.ts";

const DECIMAL_MARKS = [
  [false, "0.5"],
  [true, "0,5"],
] as const;

export function openExport(element: LabElement): void {
  openDialog("export", element);
}

class ExportView extends DialogView {
  #dark = false;
  #failed = false;
  #timer?: ReturnType<typeof setInterval>;

  override connectedCallback(): void {
    super.connectedCallback();
    // A sweep or a trace that finishes behind the dialog tells only its own view.
    this.#timer = setInterval(() => this.requestUpdate(), 1000);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected get heading(): string {
    return this.words(exporting).title;
  }

  protected content(): unknown {
    const t = this.words(exporting);
    const { result, current } = this.lab;
    if (!result) return html`<p>${t.nothing}</p>`;
    return html`${current ? nothing : html`<p class="notice top">${t.stale}</p>`}
      <div role="alert">${this.#failed ? html`<p class="problem top">${t.failed}</p>` : nothing}</div>
      <div class="halves">
        <div class="stack sections">${this.#tables(result)}${this.#onwards(result)}</div>
        <div class="stack sections">${this.#figures()}
          ${current ? html`<section>${this.copyable("methods", t.methods, methodsParagraph(this.lab, result), 9)}</section>` : nothing}
          <p class="muted small">${t.otherTabs}</p></div></div>`;
  }

  #tables({ model }: Result): unknown {
    const t = this.words(exporting);
    const views: (View & { tables?(): NamedTable[] })[] = this.element.views;
    const tables = [
      ...views.flatMap((view) => view.tables?.() ?? []),
      ...modelTables(this.lab, model),
    ];
    const choose = (decimalComma: boolean): void => {
      csvStyle.decimalComma = decimalComma;
      this.requestUpdate();
    };
    const item = ({ name, title, rows }: NamedTable): unknown =>
      this.#item(title, { CSV: () => downloadCsv(`${name}.csv`, rows()) });
    return html`<section><div class="row spread"><h3>${t.tables}</h3>
        <span class="row small"><span class="muted">${t.dialect}</span>${choice<boolean>(t.dialect, DECIMAL_MARKS, csvStyle.decimalComma, choose)}</span></div>
      <ul class="files">${tables.map(item)}</ul></section>`;
  }

  #figures(): unknown {
    const t = this.words(exporting);
    const ink = this.#dark ? DARK : LIGHT;
    const figures = figuresOnShow(this.element, ink);
    const item = (figure: NamedFigure): unknown => {
      const draw = () => standalone(figure, ink, this.lab.language);
      return this.#item(figure.title, {
        SVG: () => download(`${figure.name}.svg`, draw().svg),
        PNG: async () => download(`${figure.name}.png`, await pngOf(draw())),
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
    const t = this.words(exporting);
    return html`<section><h3>${t.onwards}</h3><ul class="files">
      ${this.#item(t.model, { JSON: () => download("model.json", modelJson(this.lab, model)) })}
      ${this.#item(t.counts, { MTX: () => download("counts.mtx", matrixMarket(counts)) })}
      ${this.#item(t.vocabulary, { TXT: () => download("vocabulary.txt", labelList(counts.columnLabels)) })}
      ${this.#item(t.titles, { TXT: () => download("row-titles.txt", labelList(counts.rowLabels)) })}</ul></section>`;
  }

  /** A line of the list: a title, whose symbol is bold, and a button for each format. */
  #item(title: string, formats: Record<string, () => void | Promise<void>>): unknown {
    const [, symbol = "", rest = title] = /^(.+?)([:：].*)$/s.exec(title) ?? [];
    const button = ([format, save]: [string, () => void | Promise<void>]): unknown =>
      html`<button class="small" aria-label="${title}, ${format}" @click=${() => this.#save(save)}>${format}</button>`;
    return html`<li><span><b>${symbol}</b>${rest}</span>${Object.entries(formats).map(button)}</li>`;
  }

  async #save(save: () => void | Promise<void>): Promise<void> {
    this.#failed = false;
    try {
      await save();
    } catch (error) {
      console.error(error);
      this.#failed = true;
    }
    this.requestUpdate();
  }
}

registerView("export", ExportView);
