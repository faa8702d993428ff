// The list of examples: one click each.
import { html } from "lit";
import { registerView, styled, View } from "../../element/view.ts";
import { asPlsaError, type PlsaError } from "../../engine/error.ts";
import { examples } from "../../messages/en/site.ts";
import styles from "./examples.css";
import { type ExampleName, exampleNames, loadExample } from "./list.ts";

class ExamplesView extends View {
  static override styles = styled(styles);

  #loading?: ExampleName;
  #error?: PlsaError;

  protected draw(): unknown {
    const t = this.words(examples);
    const item = (name: ExampleName): unknown => {
      const { title, summary, credit } = t.about[name];
      return html`<li><button aria-busy=${this.#loading === name} @click=${() => this.#open(name)}>
        <b>${title}</b> <span class="small">${summary}</span> <span class="muted small">${credit}</span></button></li>`;
    };
    return html`${this.alert(this.#error)}<ul aria-label=${t.examples}>${exampleNames.map(item)}</ul>`;
  }

  async #open(name: ExampleName): Promise<void> {
    const { lab } = this;
    const input = (): unknown => lab.state[lab.state.input];
    const before = input();
    [this.#loading, this.#error] = [name, undefined];
    this.requestUpdate();
    try {
      const state = await loadExample(name);
      // On a slow line the user may have moved on, to another example or to their own input.
      if (this.#loading === name && input() === before) lab.replaceInput(state);
    } catch (error) {
      this.#error = asPlsaError(error);
    }
    if (this.#loading === name) this.#loading = undefined;
    this.requestUpdate();
  }
}

registerView("examples", ExamplesView);
