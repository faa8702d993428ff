// A dialog in which the selected topic's documents can be read together.
import "./passages.ts";
import { html, nothing, unsafeCSS } from "lit";
import { DialogView } from "../element/dialog.ts";
import { registerView } from "../element/view.ts";
import { type Scored, topRows } from "../library/inspect.ts";
import { topics } from "../messages/en/site.ts";
import { percent } from "../messages/format.ts";
import { Task } from "../state/task.ts";
import styles from "./documents.css";

const AT_A_TIME = 10;
/** Of these, those that repeat another are dropped. */
const CANDIDATES = 500;
/** Copies often differ only in their end, or in their punctuation. */
const OPENING = 300;

class DocumentsView extends DialogView {
  static override styles = [...DialogView.styles, unsafeCSS(styles)];
  readonly #rows = new Task<Scored[]>(this);
  #shown = AT_A_TIME;
  #chosen?: number;

  /** It stays, though a click on a word changes the selection. */
  get #topic(): number {
    this.#chosen ??= this.lab.work.selection?.index ?? 0;
    return this.#chosen;
  }

  protected get heading(): string {
    return this.lab.topicName(this.#topic);
  }

  protected content(): unknown {
    const { lab } = this;
    const { result } = lab;
    const documents = result?.data.documents;
    if (!result || !documents) return nothing;
    const rows =
      this.#rows.get([result], async (job) => {
        const seen = new Set<string>();
        const best = await topRows(result.model, this.#topic, CANDIDATES, job);
        return best.filter(([row]) => {
          const opening =
            documents[row]?.slice(0, OPENING).toLowerCase().replace(/\P{L}/gu, "") ?? "";
          return !seen.has(opening) && seen.add(opening);
        });
      }) ?? [];
    const more = (): void => {
      this.#shown += AT_A_TIME;
      this.requestUpdate();
    };
    const item = ([row, share]: Scored): unknown =>
      html`<li><h3 class="row spread"><span>${result.model.rowLabels[row]}</span><span class="muted">${percent(share)}</span></h3>
        <plsa-passage .lab=${lab} .row=${row} .topic=${this.#topic}></plsa-passage></li>`;
    return html`<ol>${rows.slice(0, this.#shown).map(item)}</ol>
      <button ?hidden=${rows.length <= this.#shown} @click=${more}>${this.messages(topics).moreDocuments}</button>`;
  }
}

registerView("documents", DocumentsView);
