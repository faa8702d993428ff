// Mean topic shares by group, for documents that came with groups.

import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { type Figure, FONT_SIZE, type NamedFigure } from "../figures/figure.ts";
import type { Ink } from "../figures/ink.ts";
import { gridWords } from "../heatmap/grid.ts";
import { gridFigure } from "../heatmap/grid-figure.ts";
import type { HeatTable } from "../heatmap/table.ts";
import { groupMeans } from "../library/inspect.ts";
import { topics } from "../messages/en/site.ts";
import type { Result } from "../state/lab.ts";
import { type Job, Task } from "../state/task.ts";

const MOST_CELLS = 1200;

async function meansByGroup({ data, model }: Result, job: Job): Promise<HeatTable> {
  const { labels, means } = await groupMeans(model, data.groups ?? [], job);
  const top = means.reduce((most, mean) => Math.max(most, mean), 0);
  return {
    kind: "row",
    labels,
    topics: model.k,
    item: (position) => position,
    position: (item) => item,
    value: (group, topic) => means[group * model.k + topic] as number,
    isEmpty: () => false,
    level: (value) => value / top,
    valueAt: (level) => level * top,
    digits: 2,
  };
}

class GroupsView extends View {
  static override styles = styled(".scroller { overflow-x: auto }");
  readonly #means = new Task<HeatTable>(this);

  get #table(): HeatTable | undefined {
    const { result } = this.lab;
    return result?.data.groups && this.#means.get([result], (job) => meansByGroup(result, job));
  }

  #figure(table: HeatTable, room: number, ink: Ink): Figure {
    const words = { ...gridWords(this.lab), label: this.messages(topics).groups };
    return gridFigure(table, room, Math.ceil(MOST_CELLS / table.topics), words, ink);
  }

  protected draw(): unknown {
    const table = this.#table;
    if (!table?.labels.length) return nothing;
    const t = this.messages(topics);
    const { width, height, body } = this.#figure(table, this.width, this.ink);
    return html`<div class="stack"><h2><b>${t.groups}</b>: ${t.groupsTitle}</h2>
      <div class="scroller" role="grid" tabindex="0" aria-readonly="true" aria-label=${t.groups}><svg role="none" width=${width} height=${height} font-size=${FONT_SIZE}>${body}</svg></div></div>`;
  }

  override figures(ink: Ink): NamedFigure[] {
    const table = this.#table;
    const t = this.messages(topics);
    if (!table) return [];
    const draw = (): Figure => this.#figure(table, 900, ink);
    return [{ name: "groups", title: `${t.groups}: ${t.groupsTitle}`, draw }];
  }
}

registerView("groups", GroupsView);
