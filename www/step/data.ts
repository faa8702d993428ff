// The view "step-data": under the picture on the site, K and the way to the data.
import { html } from "lit";
import { styled, View } from "../element/view.ts";
import { step } from "../messages/en/core.ts";
import styles from "./data.css";

export class StepDataView extends View {
  static override styles = styled(styles);
  override isFigure = false;
  #editing = false;

  protected draw(): unknown {
    const t = this.messages(step);
    const { lab } = this;
    // With nothing to step through, the way to the data has to be open.
    this.#editing ||= !lab.data && !lab.activity;
    const edit = (): void => {
      this.#editing = !this.#editing;
      this.requestUpdate();
    };
    return html`<div class="below"><div class="row spread"><div class="row"><plsa-topics .lab=${lab}></plsa-topics>
        <button aria-expanded=${this.#editing} @click=${edit}>${t.changeData}</button></div><p class="muted small keys">${t.keys}</p></div>
        ${this.#editing ? html`<plsa-sources .lab=${lab}></plsa-sources>` : html`<plsa-problem .lab=${lab}></plsa-problem>`}</div>`;
  }
}
