// The base of the lessons' views that put the stepping buttons right above what they move.
import { html } from "lit";
import { styled } from "../../element/view.ts";
import { common, step } from "../../messages/en/core.ts";
import { amount } from "../../messages/format.ts";
import { Player } from "../../step/player.ts";
import styles from "../../step/step.css";

export abstract class PlayedView extends Player {
  static override styles = styled(styles);

  protected played(logLikelihood: number, figure: unknown): unknown {
    const t = this.messages(step, common);
    const { iteration, phase } = this.session.frame ?? this.step;
    return html`<section tabindex="-1" @keydown=${this.pressed}>${this.controls()}${this.runProblems()}
      <p class="row spread" role="status"><b>${t.moment(iteration, phase)}</b>
        <span>${t.logLikelihood} <b>${amount(logLikelihood)}</b></span></p>${figure}</section>`;
  }
}
