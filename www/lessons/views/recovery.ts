// The view "recovery": fitted probabilities inside the outlines of the true ones.
import { html, nothing, svg } from "lit";
import { registerView, styled, View } from "../../element/view.ts";
import { type Figure, fitted, picture } from "../../figures/figure.ts";
import { type Ink, topicColour } from "../../figures/ink.ts";
import type { Model } from "../../library/model.ts";
import { partnersOf } from "../../library/sample.ts";
import { lessons } from "../../messages/en/lessons.ts";
import { fixed } from "../../messages/format.ts";
import { Task } from "../../state/task.ts";
import { at } from "../../step/frame.ts";
import styles from "./views.css";

interface Pair {
  label: string;
  truth: number;
  found: number;
}

const GAP = 28;

class RecoveryView extends View {
  static override styles = styled(styles);

  /** A fit numbers its topics as it likes, so each true topic is first given its partner. */
  readonly #matched = new Task<{ model: Model; partners: number[] }>(this);

  protected draw(): unknown {
    const { work, result } = this.lab;
    if (!work.drawn || !result) return nothing;
    const { from } = work.drawn;
    const { pzGivenX, pyGivenZ } = from;
    this.#matched.want([result], async (job) => ({
      model: result.model,
      partners: await partnersOf(from, result.model, job),
    }));
    if (!this.#matched.value) return nothing;
    const { model, partners } = this.#matched.value;
    const t = this.messages(lessons).figures;
    const panel = (title: unknown, topic: number, pairs: Pair[], width: number, top: number) => {
      const spoken = pairs.map(
        ({ label, truth, found }) =>
          `${label}: ${t.truth} ${fixed(truth)}, ${t.recovered} ${fixed(found)}`,
      );
      const bars = pairedBars(pairs, top, topicColour(topic), width, this.ink);
      return html`<div><h2>${title}</h2>${picture(bars, spoken.join("; "))}</div>`;
    };
    const half = this.width < 480 ? this.width : Math.floor((this.width - GAP) / 2);
    const topics = pyGivenZ.map((shares, z) => {
      const pairs = model.columnLabels.map((label, y) => ({
        label,
        truth: at(shares, y),
        found: model.pyGivenZ.at(at(partners, z), y),
      }));
      return panel(html`<b>${this.notated("P(y|z)")}</b>: ${t.topics[z]}`, z, pairs, half, 0.7);
    });
    const mixes = model.rowLabels.map((label, x) => ({
      label,
      truth: at(pzGivenX, x, 0),
      found: model.pzGivenX.at(x, at(partners, 0)),
    }));
    return html`<div class="panels">${topics}
      ${panel(html`<b>${this.notated("P(z|x)")}</b>: ${t.shareOf(t.topics[0])}`, 0, mixes, this.width, 1)}</div>`;
  }
}

/** `top` is the value of a full bar, unless one is higher. */
function pairedBars(pairs: Pair[], top: number, colour: string, width: number, ink: Ink): Figure {
  const [height, base] = [150, 128];
  const scale = (base - 22) / Math.max(top, ...pairs.map(({ found }) => found));
  const pitch = width / pairs.length;
  const half = Math.min(30, 0.36 * pitch);
  const bars = pairs.map(
    (
      { label, truth, found },
      index,
    ) => svg`<g transform="translate(${(index + 0.5) * pitch},${base})">
      <rect x=${4 - half} y=${-scale * found} width=${2 * half - 8} height=${scale * found} fill=${colour} />
      <path d="M${-half},0V${-scale * truth}H${half}V0" fill="none" stroke=${ink.text} stroke-width="1.25" />
      <text y=${-scale * Math.max(truth, found) - 5} fill=${ink.muted}>${fixed(found)}</text>
      <text y="17" fill=${ink.text}>${fitted(label, pitch)}</text></g>`,
  );
  const body = svg`<path d="M0,${base}H${width}" stroke=${ink.line} /><g text-anchor="middle">${bars}</g>`;
  return { width, height, body };
}

registerView("recovery", RecoveryView);
