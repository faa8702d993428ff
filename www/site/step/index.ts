// The "Step through" tab: the embed's three views, with presenting, downloads and export.
import "../../views/step/index.ts";
import { html } from "lit";
import { registerView } from "../../element/view.ts";
import type { NamedFigure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import { common } from "../../messages/en/common.ts";
import { step } from "../../messages/en/step.ts";
import { stepSite } from "../../messages/en/step-site.ts";
import { FitView } from "../../views/step/fit.ts";
import { type Trace, TracesView } from "../../views/step/traces.ts";
import { at } from "../../views/step/working.ts";
import { downloadCsv } from "../download.ts";
import { fitFigure } from "./figures.ts";
import { Stage } from "./stage.ts";

class SiteFitView extends FitView {
  protected override tools(): unknown {
    return html`<button class="link" @click=${() => this.#download()}>${this.words(stepSite).downloadLog}</button>`;
  }

  #download(): void {
    const { logLikelihoods = [], lowerBounds = [] } = this.frame?.run ?? {};
    const t = { ...this.words(step), ...this.words(common) };
    const lines = logLikelihoods
      .slice(0, this.step.length + 1)
      .map((value, iteration) => [
        iteration,
        value,
        iteration > 0 ? value - at(logLikelihoods, iteration - 1) : "",
        lowerBounds[iteration - 1] ?? "",
      ]);
    downloadCsv("log-likelihood.csv", [
      [t.iteration, t.logLikelihood, t.change, t.bound],
      ...lines,
    ]);
  }

  override figures(ink: Ink): NamedFigure[] {
    const { frame } = this;
    if (!frame) return [];
    const draw = () => fitFigure(frame, this.words(step).tables, ink);
    return [
      ...super.figures(ink),
      { name: "step-fit", title: this.words(stepSite).fitTitle, draw },
    ];
  }
}

class SiteTracesView extends TracesView {
  protected override tools(): unknown {
    const t = this.words(stepSite);
    const { rowLabels = [], columnLabels = [] } = this.frame?.counts ?? {};
    const link = (
      text: string,
      file: string,
      trace: Trace | undefined,
      head: (of: number, line: number) => string,
    ): unknown => {
      const download = ({ of, lines, values }: Trace): void =>
        downloadCsv(file, [
          [this.words(common).iteration, ...lines.map((line) => head(of, line))],
          ...values.map((shares, iteration) => [iteration, ...shares]),
        ]);
      return html`<button class="link" ?disabled=${!trace} @click=${() => trace && download(trace)}>${text}</button>`;
    };
    return html`<p class="row">
      ${link(t.downloadTheta, "theta-trace.csv", this.rowTrace.value, (x, z) => `P(${this.topicName(z)} | ${rowLabels[x]})`)}
      ${link(t.downloadPhi, "phi-trace.csv", this.topicTrace.value, (z, y) => `P(${columnLabels[y]} | ${this.topicName(z)})`)}</p>`;
  }
}

registerView("step-stage", Stage);
registerView("step-site-fit", SiteFitView);
registerView("step-site-traces", SiteTracesView);

export const show = "step-stage step-site-fit step-site-traces";
