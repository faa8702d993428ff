// The view "retrieval": one query, answered by shared words and by shared topics.
import { range, sort, sum } from "d3-array";
import { html, nothing } from "lit";
import { field, swatch } from "../../element/controls.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { Counts } from "../../library/counts.ts";
import { foldIn, similarRows } from "../../library/select/fold-in.ts";
import { lessons } from "../../messages/en/lessons.ts";
import { percent } from "../../messages/format.ts";
import type { Result } from "../../state/lab.ts";
import { type Job, Task } from "../../state/task.ts";
import { leadingLabels } from "../../topics/leading-labels.ts";
import { readNewRow } from "../../topics/new-row/read.ts";
import styles from "./views.css";

const LISTED = 4;

interface Found {
  query: string;
  /** The rows that hold a word of the query, those that hold most first. */
  byWords: number[];
  byTopics: number[];
  /** Missing if the model knows none of its words. */
  mixture?: number[];
}

async function search(
  query: string,
  { data: { counts }, model }: Result,
  job: Job,
): Promise<Found> {
  const asked = await readNewRow(query, counts, job);
  const words = new Set(asked instanceof Counts ? asked.columnLabels : []);
  const hits = counts.rowLabels.map((_, row) => {
    const { columns, values } = counts.row(row);
    return sum(columns, (y, cell) =>
      words.has(counts.columnLabels[y] as string) ? values[cell] : 0,
    );
  });
  const matching = range(hits.length).filter((row) => hits[row]);
  if (matching.length === 0) return { query, byWords: [], byTopics: [] };
  const mixture = [...(await foldIn(model, asked, job)).data];
  const similar = await similarRows(model, mixture, { limit: LISTED, ...job });
  const byWords = sort(matching, (row) => -(hits[row] as number));
  return { query, byWords, byTopics: similar.map(({ row }) => row), mixture };
}

class RetrievalView extends View {
  static override styles = styled(styles);
  readonly found = new Task<Found>(this);

  protected draw(): unknown {
    const { lab } = this;
    const { result } = lab;
    if (!result) return nothing;
    const t = this.messages(lessons).retrieval;
    const query = lab.work.foldIn.text;
    this.found.want([result], (job) => search(query, result, job), query);
    const found = this.found.value;
    return html`<div class="stack"><label class="row"><b>${t.query}</b><input type="search" lang="en" .value=${query}
        @input=${(event: Event) => lab.update({ foldIn: { text: field(event).value } })} /></label>
      ${found?.mixture ? this.#lists(found, found.mixture, result) : found && html`<p class="notice" role="status">${t.unknown}</p>`}</div>`;
  }

  #lists({ byWords, byTopics }: Found, mixture: number[], { data, model }: Result): unknown {
    const t = this.messages(lessons).retrieval;
    const share = Math.max(...mixture);
    const topic = mixture.indexOf(share);
    const item = (row: number): unknown =>
      html`<li><details><summary><b>${model.rowLabels[row]}</b>
        ${byWords.includes(row) ? nothing : html`<span class="without">${t.without}</span>`}
        <span class="opening" lang="en">${data.documents?.[row]}</span></summary><p lang="en">${data.documents?.[row]}</p></details></li>`;
    return html`<p role="status">${swatch(topic)} ${t.placed(percent(share))} <span lang="en">${leadingLabels(model, topic)}</span></p>
      <div class="hits"><div><h3>${t.byWords(byWords.length)}</h3><ol>${byWords.slice(0, LISTED).map(item)}</ol></div>
        <div><h3>${t.byTopics}</h3><ol>${byTopics.map(item)}</ol></div></div>`;
  }
}

registerView("retrieval", RetrievalView);
