// What the open tab has to export.
import type { LabElement } from "../../element/element.ts";
import type { Lab } from "../../element/lab.ts";
import type { View } from "../../element/view.ts";
import type { NamedFigure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import type { Model } from "../../library/model.ts";
import { messages } from "../../messages/catalogue.ts";
import { common, results } from "../../messages/en/core.ts";
import { gridWords } from "../../views/heatmap/grid.ts";
import { heatTable, SYMBOLS } from "../../views/heatmap/table.ts";
import { likelihoodCurve } from "../../views/likelihood.ts";
import type { NamedTable } from "../files/table.ts";
import { gridFigure } from "../topics/grid-figure.ts";
import { overviewFigures } from "./overview.ts";

/** Any of the site's views may have these methods. */
interface Offering extends View {
  figures?(ink: Ink): NamedFigure[];
  tables?(): NamedTable[];
}

const [WIDTH, MOST_ROWS, MOST_CELLS] = [900, 600, 12_000];

export function tablesOnShow({ views }: LabElement): NamedTable[] {
  return views.flatMap((view: Offering) => view.tables?.() ?? []);
}

/** Explore shows two of the embed's views, which carry nothing for export. */
export function figuresOnShow({ lab, views }: LabElement, ink: Ink): NamedFigure[] {
  const offered = views.flatMap((view: Offering) => view.figures?.(ink) ?? []);
  const model = lab.result?.model;
  if (!model || (lab.state.tab ?? "explore") !== "explore") return offered;
  return [
    ...overviewFigures(lab, model, ink),
    heatmap(lab, model, ink),
    ...offered,
    curve(lab, model, ink),
  ];
}

function heatmap(lab: Lab, model: Model, ink: Ink): NamedFigure {
  const { table, grouped } = lab.state.display;
  const rows = Math.min(MOST_ROWS, Math.floor(MOST_CELLS / model.k));
  return {
    name: "heatmap",
    title: `${SYMBOLS[table]}: ${messages(results, lab.language).tables[table]}`,
    draw: () => gridFigure(heatTable(model, table, grouped), WIDTH, rows, gridWords(lab), ink),
  };
}

function curve({ language }: Lab, { logLikelihoods }: Model, ink: Ink): NamedFigure {
  const t = messages(results, language);
  const { iteration } = messages(common, language);
  return {
    name: "log-likelihood",
    title: `${t.likelihood}: ${t.likelihoodTitle}`,
    draw: () => likelihoodCurve([...logLikelihoods.entries()], iteration, [640, 320], ink),
  };
}
