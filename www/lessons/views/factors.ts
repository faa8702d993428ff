// The view "factors": the symmetric form of a stepped run as three matrices, multiplied out.
import { transpose } from "d3-array";
import { html, nothing } from "lit";
import { registerView, styled } from "../../element/view.ts";
import { step } from "../../messages/en/core.ts";
import { amount } from "../../messages/format.ts";
import { RunView } from "../../step/run-view.ts";
import { type Shaded, shadedMatrix, topicHeads } from "./shaded-matrix.ts";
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
    const { rowLabels: rows, columnLabels: columns } = frame.counts;
    const topics = topicHeads(now.pz.length);
    const draw = (before: string, name: string, table: Shaded): unknown =>
      shadedMatrix(before, this.notated(name), table, this.ink);
    return html`<div class="product">
        ${draw(`${amount(sums.total)} ×`, "P(x|z)", { values: transpose(now.pxGivenZ), rows, columns: topics })}
        ${draw("×", "P(z)", { values: diagonal, columns: topics })}
        ${draw("×", "P(y|z)", { values: now.pyGivenZ, rows: topics, columns })}</div>
      <div class="product">${draw("=", tables.fitted, { values: now.fitted, rows, columns, most, digits: 1 })}
        ${draw("≈", tables.observed, { values: observed, rows, columns, most, digits: 0 })}</div>`;
  }
}

registerView("factors", FactorsView);
