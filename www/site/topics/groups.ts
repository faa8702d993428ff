// Mean topic shares by group, for documents that came with groups.
import { html, nothing, svg } from "lit";
import type { Result } from "../../element/lab.ts";
import { Latest } from "../../element/latest.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { type JobOptions, run } from "../../engine/run.ts";
import type { Figure, NamedFigure } from "../../figures/figure.ts";
import type { Ink } from "../../figures/ink.ts";
import { common } from "../../messages/en/common.ts";
import { results } from "../../messages/en/results.ts";
import { topics } from "../../messages/en/topics.ts";
import { drawGrid, layOut } from "../../views/heatmap/grid.ts";
import type { HeatTable } from "../../views/heatmap/table.ts";

const [NO_GROUP, MOST_CELLS] = [2 ** 32 - 1, 1200];

async function meansByGroup({ data, model }: Result, job: JobOptions<never>): Promise<HeatTable> {
  const empty = new Set(model.emptyRows);
  const numbers = new Map<string, number>();
  const groupOfRow = Uint32Array.from(data.groups ?? [], (group, row) => {
    if (!group || empty.has(row)) return NO_GROUP;
    if (!numbers.has(group)) numbers.set(group, numbers.size);
    return numbers.get(group) as number;
  });
  const means = await run("groupMeans", [model.pzGivenX.data, groupOfRow, numbers.size], job);
  const top = means.reduce((most, mean) => Math.max(most, mean), 0);
  return {
    kind: "row",
    labels: [...numbers.keys()],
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
  readonly #means = new Latest<HeatTable>(() => this.requestUpdate());

  get #table(): HeatTable | undefined {
    const { result } = this.lab;
    return (
      result?.data.groups &&
      this.#means.get([result], (signal) => meansByGroup(result, { signal, pool: this.lab.pool }))
    );
  }

  #figure(table: HeatTable, room: number, ink: Ink): Figure & { rows: number } {
    const layout = layOut(table, room);
    const rows = Math.min(table.labels.length, Math.ceil(MOST_CELLS / table.topics));
    const [width, height] = [
      layout.label + layout.cell * table.topics,
      layout.header + layout.row * rows,
    ];
    const words = { label: this.words(topics).groups, noData: this.words(common).noData };
    const topicName = (topic: number): string => this.lab.topicName(topic);
    const grid = drawGrid(
      { table, layout, window: { left: 0, top: 0, width, height }, topicName, words },
      ink,
    );
    return {
      width,
      height,
      rows,
      body: svg`<g role="none" font-size=${layout.fontSize}>${grid}</g>`,
    };
  }

  protected draw(): unknown {
    const table = this.#table;
    if (!table?.labels.length) return nothing;
    const t = this.words(topics);
    const { width, height, rows, body } = this.#figure(table, this.width, this.ink);
    const all = table.labels.length;
    return html`<div class="stack"><h2><b>${t.groups}</b>: ${t.groupsTitle}</h2>
      <div class="scroller" role="grid" tabindex="0" aria-readonly="true" aria-label=${t.groups}><svg role="none" width=${width} height=${height}>${body}</svg></div>
      ${rows < all ? html`<p class="muted small">${this.words(results).firstRows(rows, all)}</p>` : nothing}</div>`;
  }

  override figures(ink: Ink): NamedFigure[] {
    const table = this.#table;
    const t = this.words(topics);
    return table
      ? [
          {
            name: "groups",
            title: `${t.groups}: ${t.groupsTitle}`,
            draw: () => this.#figure(table, 900, ink),
          },
        ]
      : [];
  }
}

registerView("groups", GroupsView);
