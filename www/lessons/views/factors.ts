// The view "factors": the symmetric form of a stepped run as three matrices, multiplied out.
import { transpose } from "d3-array";
import { html, nothing } from "lit";
import { registerView, styled } from "../../element/view.ts";
import { rampColour, textOnRamp } from "../../figures/ink.ts";
import { step } from "../../messages/en/core.ts";
import { amount, fixed } from "../../messages/format.ts";
import { RunView } from "../../step/run-view.ts";
import styles from "./views.css";

class FactorsView extends RunView {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return nothing;
    const { now, observed, sums } = frame;
    const { tables } = this.messages(step);
    const most = Math.max(...observed.flat(), ...now.fitted.flat());
    const diagonal = now.pz.map((share, z) => now.pz.map((_, other) => (other === z ? share : 0)));
    return html`<div class="product">
        ${this.#matrix(`${amount(sums.total)} ×`, "P(x|z)", transpose(now.pxGivenZ), 1, 2)}
        ${this.#matrix("×", "P(z)", diagonal, 1, 2)}
        ${this.#matrix("×", "P(y|z)", now.pyGivenZ, 1, 2)}</div>
      <div class="product">${this.#matrix("=", tables.fitted, now.fitted, most, 1)}
        ${this.#matrix("≈", tables.observed, observed, most, 0)}</div>`;
  }

  /** `before` joins it to what stands on its left, and `most` is the value of the darkest cell. */
  #matrix(before: string, name: string, rows: number[][], most: number, digits: number): unknown {
    const cell = (value: number): unknown =>
      html`<td .style=${`background:${rampColour(value / most, this.ink)};color:${textOnRamp(value / most, this.ink)}`}>${fixed(value, digits)}</td>`;
    return html`<div><span>${before}</span><table><caption>${name}</caption>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</table></div>`;
  }
}

registerView("factors", FactorsView);
