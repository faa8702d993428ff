// The view "climb": the stepping buttons right above the curve that they move.
import { nothing } from "lit";
import { registerView } from "../../element/view.ts";
import { picture } from "../../figures/figure.ts";
import { common, step } from "../../messages/en/core.ts";
import { at } from "../../step/frame.ts";
import { likelihoodChart } from "../../step/likelihood-chart.ts";
import { PlayedView } from "./played.ts";

class ClimbView extends PlayedView {
  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return nothing;
    const t = this.messages(step, common);
    const chart = likelihoodChart(frame, this.step, this.width, 280, this.ink, t);
    const curve = picture(chart, `${t.likelihood}: ${t.likelihoodTitle}`);
    return this.played(at(frame.run.logLikelihoods, frame.made), curve);
  }
}

registerView("climb", ClimbView);
