// The views "relative", one of six models with its factors, and "family", the scores of all six.
import { min } from "d3-array";
import { html, nothing } from "lit";
import { registerView, styled, View } from "../../element/view.ts";
import { picture } from "../../figures/figure.ts";
import type { Counts } from "../../library/counts.ts";
import { type FittedRelative, fitRelative, type RelativeKind } from "../../library/lessons.ts";
import { drawTable } from "../../library/sample.ts";
import { lessons } from "../../messages/en/lessons.ts";
import { fixed } from "../../messages/format.ts";
import { type Job, Task } from "../../state/task.ts";
import type { Work } from "../../state/work.ts";
import { plateDiagram } from "./plate.ts";
import { type Shaded, shadedMatrix, topicHeads } from "./shaded-matrix.ts";
import styles from "./views.css";

const KINDS: RelativeKind[] = ["unigram", "mixture", "plsa", "lsa", "nmf", "lda"];
/** The held-out tokens are new ones from the true dice. No figure draws its table with this seed. */
const NEW_TOKENS = { length: 1000, seed: 0 };
const FACTOR_NAMES: Partial<Record<RelativeKind, string[]>> = {
  unigram: ["", "P(y)"],
  lsa: ["U Σ", "Vᵀ"],
  nmf: ["W", "H"],
};

interface Family {
  counts: Counts;
  models: Record<RelativeKind, FittedRelative>;
}

async function fitFamily(counts: Counts, work: Work, job: Job): Promise<Family | undefined> {
  if (!work.drawn || !work.relative) return undefined;
  const heldOut = await drawTable(work.drawn.from, NEW_TOKENS, job);
  const recipe = { k: work.settings.k, seed: work.settings.seed, prior: work.relative.prior };
  const fitted = KINDS.map(async (kind) => [
    kind,
    await fitRelative(counts, heldOut.counts, { ...recipe, kind }, job),
  ]);
  return { counts, models: Object.fromEntries(await Promise.all(fitted)) };
}

function perplexityText(perplexity?: number): string {
  if (perplexity === undefined) return "–";
  return Number.isFinite(perplexity) ? fixed(perplexity) : "∞";
}

abstract class FamilyBase extends View {
  static override styles = styled(styles);
  readonly fitted = new Task<Family | undefined>(this);

  protected get family(): Family | undefined {
    const { data, work } = this.lab;
    if (data)
      this.fitted.want([data, work.relative?.prior], (job) => fitFamily(data.counts, work, job));
    return this.fitted.value;
  }
}

class RelativeView extends FamilyBase {
  protected draw(): unknown {
    const { family, ink } = this;
    const kind = this.lab.work.relative?.kind;
    if (!family || !kind) return nothing;
    const t = this.messages(lessons).family;
    const model = family.models[kind];
    const { rowLabels: rows, columnLabels: columns } = family.counts;
    const observed = family.counts.toArray();
    const topics = kind === "lsa" ? ["1", "2"] : topicHeads(model.columns.length);
    const [left = "P(z|x)", right = "P(y|z)"] = FACTOR_NAMES[kind] ?? [];
    const draw = (before: string, name: string, table: Shaded): unknown =>
      shadedMatrix(before, this.notated(name), table, ink);
    const factor = (values: number[][]) => ({ values, most: Math.max(1, ...values.flat()) });
    const byCount = { columns, most: Math.max(...observed.flat(), ...model.fitted.flat()) };
    const names = { ...t.plates, y: this.notated("y") };
    const plate = plateDiagram(kind, names, this.width, ink);
    const isDice = plate !== undefined;
    return html`<div class="stack">${plate && picture(plate, `${t.names[kind]}: ${t.plate}`)}
      <div class="product">${left && draw(isDice ? this.notated("n(x) ×") : "", left, { ...factor(model.rows), rows, columns: topics })}
        ${draw(left ? "×" : this.notated("n(x) ×"), right, { ...factor(model.columns), rows: topics, columns })}</div>
      <div class="product">${draw("=", t.fitted, { ...byCount, values: model.fitted, rows, digits: 1 })}
        ${draw("≈", "n(x,y)", { ...byCount, values: observed, digits: 0 })}</div>
      <p class="row scores" role="status"><span>${t.squaredError} <b>${fixed(model.squaredError, 1)}</b></span>
        <span>${t.heldOut} <b>${perplexityText(model.heldOutPerplexity)}</b></span></p></div>`;
  }
}

class FamilyView extends FamilyBase {
  protected draw(): unknown {
    const { family } = this;
    if (!family) return nothing;
    const t = this.messages(lessons).family;
    const columns: [string, (model: FittedRelative) => number | undefined, typeof fixed][] = [
      [t.squaredError, (model) => model.squaredError, (error) => fixed(error, 1)],
      [t.training, (model) => model.perplexity, perplexityText],
      [t.heldOut, (model) => model.heldOutPerplexity, perplexityText],
    ];
    const cells = (model: FittedRelative): unknown =>
      columns.map(([, score, write]) => {
        const text = write(score(model) as number);
        const isBest = text === write(min(Object.values(family.models), score) as number);
        return html`<td>${isBest ? html`<b>${text}</b>` : text}</td>`;
      });
    return html`<table class="scoreboard"><caption class="muted small">${t.lowerIsBetter}</caption>
      <tr><td></td>${columns.map(([name]) => html`<th scope="col">${name}</th>`)}</tr>
      ${KINDS.map((kind) => html`<tr><th scope="row">${t.names[kind]}</th>${cells(family.models[kind])}</tr>`)}</table>`;
  }
}

registerView("relative", RelativeView);
registerView("family", FamilyView);
