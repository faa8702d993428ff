// The view "traces" with downloads and export.
import { html, unsafeCSS } from "lit";
import { registerView } from "../../element/view.ts";
import type { NamedFigure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import { common, stepSite } from "../../messages/en/core.ts";
import { type Trace, TracesView } from "../../views/step/traces.ts";
import { downloadCsv } from "../files/download.ts";
import type { NamedTable } from "../files/table.ts";

class FullTracesView extends TracesView {
  static override styles = [...TracesView.styles, unsafeCSS("p { margin-top: 12px }")];

  protected override tools(): unknown {
    const t = this.words(stepSite);
    const link = (table: NamedTable): unknown =>
      html`<button class="link" @click=${() => downloadCsv(table)}>${t.download(table.title)}</button>`;
    return html`<p class="row">${this.tables().map(link)}</p>`;
  }

  tables(): NamedTable[] {
    const t = this.words(stepSite, common);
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
        this.rowTrace.value,
        (x, z) => `P(${this.topicName(z)} | ${rowLabels[x]})`,
      ),
      ...table(
        "phi-trace",
        t.phiTable,
        this.topicTrace.value,
        (z, y) => `P(${columnLabels[y]} | ${this.topicName(z)})`,
      ),
    ];
  }

  figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    return (frame ? this.plots(frame) : []).map(({ name, symbol, title, draw }) => ({
      name,
      title: `${symbol}: ${title}`,
      draw: () => draw(720, ink),
    }));
  }
}

registerView("full-traces", FullTracesView);
