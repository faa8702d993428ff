// The view "climb": the stepping buttons right above the curve that they move.
import { html, nothing } from "lit";
import { registerView, styled } from "../../element/view.ts";
import { picture } from "../../figures/figure.ts";
import { common, step } from "../../messages/en/core.ts";
import { amount } from "../../messages/format.ts";
import { at } from "../../step/frame.ts";
import { likelihoodChart } from "../../step/likelihood-chart.ts";
import { Player } from "../../step/player.ts";
import styles from "../../step/step.css";

class ClimbView extends Player {
  static override styles = styled(styles);

  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return nothing;
    const t = this.messages(step, common);
    const chart = likelihoodChart(frame, this.step, this.width, 280, this.ink, t);
    return html`<section tabindex="-1" @keydown=${this.pressed}>${this.controls()}${this.runProblems()}
      <p class="row spread" role="status"><b>${t.moment(frame.iteration, frame.phase)}</b>
        <span>${t.logLikelihood} <b>${amount(at(frame.run.logLikelihoods, frame.made))}</b></span></p>
      ${picture(chart, `${t.likelihood}: ${t.likelihoodTitle}`)}</section>`;
  }
}

registerView("climb", ClimbView);
