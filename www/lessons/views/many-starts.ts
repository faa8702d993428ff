// The view "many-starts": the climbs from twenty seeds, in one chart.
import { groups, range } from "d3-array";
import { nothing } from "lit";
import { registerView, View } from "../../element/view.ts";
import { picture } from "../../figures/figure.ts";
import { topicColour } from "../../figures/ink.ts";
import { lineChart, type Point } from "../../figures/line-chart.ts";
import { fit } from "../../library/fit.ts";
import type { Model } from "../../library/model.ts";
import { common } from "../../messages/en/core.ts";
import { lessons } from "../../messages/en/lessons.ts";
import { fixed } from "../../messages/format.ts";
import { Task } from "../../state/task.ts";

const [SEEDS, ITERATIONS] = [20, 20];

class ManyStartsView extends View {
  readonly #runs = new Task<Model[]>(this);

  protected draw(): unknown {
    const { data, work } = this.lab;
    if (!data) return nothing;
    const settings = { ...work.settings, maxIterations: ITERATIONS, tolerance: 0 };
    this.#runs.want([data], (job) =>
      Promise.all(
        range(1, SEEDS + 1).map((seed) => fit(data.counts, { ...settings, seed, ...job })),
      ),
    );
    if (!this.#runs.value) return nothing;
    const t = { ...this.messages(common), ...this.messages(lessons).figures };
    const highestFirst = this.#runs.value.toSorted((a, b) => b.logLikelihood - a.logLikelihood);
    const ends = groups(highestFirst, (run) => fixed(run.logLikelihood));
    const series = ends.flatMap(([, runs], rank) =>
      runs.map(({ logLikelihoods }, index) => ({
        points: logLikelihoods.map((value, iteration): Point => [iteration, value]),
        colour: `${topicColour(rank === 0 ? 0 : 4)}99`,
        label: index === 0 ? t.runs(runs.length) : undefined,
      })),
    );
    const chart = { width: this.width, height: 340, series, xLabel: t.iteration };
    const spoken = ends.map(([end, runs]) => `${end}: ${t.runs(runs.length)}`).join("; ");
    return picture(lineChart({ ...chart, yLabel: t.logLikelihood }, this.ink), spoken);
  }
}

registerView("many-starts", ManyStartsView);
