// The likeliest columns that a row has not had yet, each with the topic behind it.
import { html } from "lit";
import { swatch } from "../element/controls.ts";
import { Counts } from "../library/counts.ts";
import { type Recommended, recommend } from "../library/select/recommend.ts";
import { probability } from "../messages/format.ts";
import type { Lab, Result } from "../state/lab.ts";
import type { Job } from "../state/task.ts";

const LISTED = 8;

/** For one row of the data. */
export async function unseenOf(
  { data, model }: Result,
  row: number,
  job: Job,
): Promise<Recommended[]> {
  const { columns: columnIndices, values } = data.counts.row(row);
  const sparse = {
    columns: model.columnLabels.length,
    rowStarts: Uint32Array.of(0, values.length),
    columnIndices: columnIndices.slice(),
    values,
  };
  const counts = new Counts({
    sparse,
    total: 0,
    rowLabels: [""],
    columnLabels: model.columnLabels,
  });
  const mixtures = { rows: 1, columns: model.k, data: model.pzGivenX.row(row).slice() };
  return (await recommend(model, counts, { mixtures, limit: LISTED, ...job }))[0] ?? [];
}

export function unseenList(lab: Lab, title: string, unseen: Recommended[]): unknown {
  const item = ({ column, probability: share, topic }: Recommended): unknown => {
    const label = lab.result?.model.columnLabels[column] ?? "";
    return html`<li><button @click=${() => lab.update({ selection: { kind: "column", index: column } })}><span class="clip" title=${label}>${label}</span>
      <span class="small" title=${lab.topicName(topic)}>${swatch(topic)} ${topic + 1}</span><span class="muted small">${probability(share)}</span></button></li>`;
  };
  return html`<div><h3>${title}</h3><ol class="similar unseen">${unseen.map(item)}</ol></div>`;
}
