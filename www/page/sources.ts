// The switch between the inputs: Counts, Text and Examples.
import { html, nothing } from "lit";
import { choice } from "../element/controls.ts";
import { loadViews } from "../element/parts.ts";
import { registerView, styled, View } from "../element/view.ts";
import { firstExample } from "../examples/list.ts";
import { reading } from "../messages/en/read.ts";
import { site } from "../messages/en/site.ts";
import { wasRedirected } from "../source/door.ts";
import { workFrom } from "../source/open.ts";
import { Task } from "../state/task.ts";
import { isBlank, type Source, type Work } from "../state/work.ts";
import styles from "./sources.css";

const PANES = ["counts", "text", "examples"] as const;
type Pane = (typeof PANES)[number];

class SourcesView extends View {
  static override styles = styled(styles);

  override isFigure = false;
  /** The list of examples stays open until the source changes. */
  #browsedFrom?: Source;
  readonly #loading = new Task(this);

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(site);
    const pane = this.#browsedFrom === lab.work.source ? "examples" : lab.work.input;
    const panes = PANES.map((name) => [name, t.sources[name]] as const);
    this.#loading.want([pane], () => loadViews(pane));
    return html`${choice(t.input, panes, pane, (chosen) => this.#open(chosen))}
      ${pane !== "examples" && wasRedirected(lab) ? this.#wayBack(pane) : nothing}
      ${pane === "counts" ? html`<plsa-counts .lab=${lab}></plsa-counts>` : nothing}
      ${pane === "text" ? html`<plsa-text .lab=${lab}></plsa-text>` : nothing}
      ${pane === "examples" ? html`<plsa-examples .lab=${lab}></plsa-examples>` : nothing}`;
  }

  #wayBack(input: Work["input"]): unknown {
    const t = this.messages(reading);
    const [other, text] =
      input === "text" ? (["counts", t.asCounts] as const) : (["text", t.asText] as const);
    return html`<p class="muted small way-back">${t.takenAs[input]}
      <button class="link" @click=${() => this.#switchTo(other)}>${text}</button></p>`;
  }

  #open(pane: Pane): void {
    this.#browsedFrom = pane === "examples" ? this.lab.work.source : undefined;
    if (pane !== "examples" && pane !== this.lab.work.input) this.#switchTo(pane);
    this.requestUpdate();
  }

  /** What may have come in by the wrong door is taken the other way. Anything else is left, for
   * the last work of the other kind or a new one. */
  #switchTo(input: Work["input"]): void {
    const { lab } = this;
    const { source, tab } = lab.work;
    const isDoubtful = source.files.length > 0 || wasRedirected(lab) || (lab.error && !lab.data);
    if (isDoubtful && !source.example && !isBlank(source)) {
      lab.update({ input });
      return;
    }
    const last = lab.history.find((work) => work.input === input);
    const fresh = input === "counts" ? firstExample(lab.language) : workFrom(lab, {}, input);
    if (last) lab.history.forget((moment) => moment === last);
    lab.begin({ ...last, work: { ...(last?.work ?? fresh), tab } });
  }
}

registerView("sources", SourcesView);
