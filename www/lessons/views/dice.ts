// The view "dice": known topics and mixtures, and the tokens that were drawn from them.
import { html, nothing } from "lit";
import { swatch } from "../../element/controls.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { topicColour } from "../../figures/ink.ts";
import { lessons } from "../../messages/en/lessons.ts";
import { fixed } from "../../messages/format.ts";
import styles from "./views.css";

class DiceView extends View {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { drawn } = this.lab.work;
    const counts = this.lab.data?.counts ?? this.lab.result?.data.counts;
    if (!drawn || !counts) return nothing;
    const t = this.messages(lessons).figures;
    const { rowLabels, columnLabels } = counts;
    const length = drawn.columns.length / rowLabels.length;
    const face = (topic: number, share: number, label?: string): unknown =>
      share > 0
        ? html`<span data-topic=${topic + 1} .style=${`flex:${share * 100};--topic:${topicColour(topic)}`}>${label} ${fixed(share, 1)}</span>`
        : nothing;
    const token = (at: number): unknown => {
      const topic = drawn.topics[at] as number;
      return html`<span title=${t.topics[topic] as string} data-topic=${topic + 1} .style=${`--topic:${topicColour(topic)}`}>${columnLabels[drawn.columns[at] as number]}</span> `;
    };
    const topics = drawn.from.pyGivenZ.map(
      (shares, z) =>
        html`<p>${swatch(z)} ${t.topics[z]}</p><p class="die long">${shares.map((share, y) => face(z, share, columnLabels[y]))}</p>`,
    );
    const rows = drawn.from.pzGivenX.map(
      (shares, x) =>
        html`<p>${rowLabels[x]}</p><p class="die">${shares.map((share, z) => face(z, share))}</p>
          <p class="tokens">${Array.from({ length }, (_, index) => token(x * length + index))}</p>`,
    );
    return html`<div class="dice"><h2 class="all"><b>${this.notated("P(y|z)")}</b>: ${t.secondDie}</h2>${topics}
      <h2 class="first"><b>${this.notated("P(z|x)")}</b>: ${t.firstDie}</h2><h2 class="drawn">${t.sales}</h2>${rows}</div>`;
  }
}

registerView("dice", DiceView);
