// The switch between the inputs: Counts, Text and Examples.
import "./reading/index.ts";
import { html } from "lit";
import { choice, onFileDrop } from "../element/controls.ts";
import { registerInput } from "../element/inputs.ts";
import type { Change } from "../element/lab.ts";
import { registerView, styled, View } from "../element/view.ts";
import { site } from "../messages/en/site.ts";
import { loadPart } from "./load-part.ts";
import styles from "./sources.css";

const PANES = ["counts", "text", "examples"] as const;
type Pane = (typeof PANES)[number];

const loadText = () => import("./text/index.ts");
registerInput("text", async (state, job) => (await loadText()).readText(state, job));

class SourcesView extends View {
  static override styles = styled(styles);

  /** The list of examples stays open until the input changes. */
  #browsedFrom?: unknown;

  constructor() {
    super();
    // A file dropped anywhere else would make the browser leave the page.
    onFileDrop(document, (dataTransfer) => {
      this.lab.update({ tab: "explore" });
      const pane = this.renderRoot.querySelector(`.${this.lab.state.input}`);
      pane?.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    });
  }

  get #slice(): unknown {
    return this.lab.state[this.lab.state.input] ?? this.lab.state.input;
  }

  protected override labChanged(change: Change): void {
    if (this.#browsedFrom !== this.#slice) this.#browsedFrom = undefined;
    super.labChanged(change);
  }

  protected draw(): unknown {
    const { lab } = this;
    const t = this.words(site);
    const pane = this.#browsedFrom ? "examples" : lab.state.input;
    const panes = PANES.map((name) => [name, t.sources[name]] as const);
    return html`${choice(t.input, panes, pane, (chosen) => this.#open(chosen))}
      <plsa-counts class="counts" ?hidden=${pane !== "counts"} .lab=${lab}><plsa-full-reading .lab=${lab}></plsa-full-reading></plsa-counts>
      <plsa-text-input class="text" ?hidden=${pane !== "text"} .lab=${lab}></plsa-text-input>
      <plsa-examples ?hidden=${pane !== "examples"} .lab=${lab}></plsa-examples>`;
  }

  #open(pane: Pane): void {
    this.#browsedFrom = pane === "examples" ? this.#slice : undefined;
    if (pane === "examples") loadPart(this.lab, () => import("./examples/index.ts"));
    else this.lab.update({ input: pane });
    this.requestUpdate();
  }
}

registerView("sources", SourcesView);
