// The topic cards with what the site adds: a relevance slider, and excluding a word.

import { html, nothing } from "lit";
import { field } from "../../element/controls.ts";
import { Latest } from "../../element/latest.ts";
import { registerView, styled } from "../../element/view.ts";
import { run } from "../../engine/run.ts";
import { barPanels } from "../../figures/bars.ts";
import type { NamedFigure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import type { Model } from "../../library/model.ts";
import { results } from "../../messages/en/core.ts";
import { topics } from "../../messages/en/site.ts";
import { percent } from "../../messages/format.ts";
import wordStyles from "../../views/words.css";
import { WordsView } from "../../views/words.ts";
import styles from "./ranked-words.css";

declare module "../../element/state.ts" {
  interface Display {
    /** From 0, most distinctive first, to 1, most probable first. */
    relevance?: number;
  }
}

/** With fewer columns a card shows them all, and their order hardly matters. */
const SLIDER_FROM = 11;
const RANKED = 50;

class RankedWordsView extends WordsView {
  static override styles = styled(wordStyles, styles);

  readonly #ranked = new Latest<{ model: Model; columns: number[][] }>(this);
  readonly #exclusions = new Latest<typeof import("../text/exclusions.ts")>(this);

  get #relevance(): number {
    return this.lab.state.display.relevance ?? 1;
  }

  protected override ranking(model: Model): number[][] {
    const lambda = this.#relevance;
    if (lambda === 1 || model.columnLabels.length < SLIDER_FROM) return model.topColumns;
    this.#ranked.want([model, lambda], async (job) => ({
      model,
      columns: await run(
        "relevantColumns",
        [Float64Array.from(model.pz), model.pyGivenZ.data, lambda, RANKED],
        job,
      ),
    }));
    const latest = this.#ranked.value;
    return latest?.model === model ? latest.columns : model.topColumns;
  }

  protected override tools(): unknown {
    if ((this.lab.result?.model.columnLabels.length ?? 0) < SLIDER_FROM) return nothing;
    const t = this.words(topics);
    return html`<span class="row relevance">${t.distinctive}<input type="range" min="0" max="1" step="0.1" aria-label=${t.relevance}
      .value=${String(this.#relevance)} @input=${(event: Event) => this.display({ relevance: field(event).valueAsNumber })} />${t.probable}</span>`;
  }

  protected override columnAction(label: string): unknown {
    if (this.lab.state.input !== "text") return nothing;
    return this.#exclusions
      .get([], () => import("../text/exclusions.ts"))
      ?.excludeButton(this.lab, label);
  }

  figures(ink: Ink): NamedFigure[] {
    const model = this.lab.result?.model;
    if (!model) return [];
    const panel = (share: number, topic: number) => ({
      title: `${this.lab.topicName(topic)} (${percent(share)})`,
      bars: this.bars(model, topic),
    });
    const title = `P(y|z): ${this.words(results).topicsTitle}`;
    return [{ name: "topics", title, draw: () => barPanels(model.pz.map(panel), 960, ink) }];
  }
}

registerView("ranked-words", RankedWordsView);
