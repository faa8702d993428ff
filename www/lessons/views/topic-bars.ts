// The view "topic-bars": the topics of a stepped run at this moment, side by side on one scale.
import { nothing } from "lit";
import { registerView } from "../../element/view.ts";
import { barPanels } from "../../figures/bars.ts";
import { picture } from "../../figures/figure.ts";
import { topicColour } from "../../figures/ink.ts";
import { fixed } from "../../messages/format.ts";
import { RunView } from "../../step/run-view.ts";

class TopicBarsView extends RunView {
  protected draw(): unknown {
    const { frame } = this;
    if (!frame) return nothing;
    const { counts, now, window } = frame;
    const labels = window.columns.map((column) => counts.columnLabels[column] as string);
    const panels = now.pyGivenZ.map((shares, z) => ({
      title: `${this.notated("P(y|z)")}: ${this.topicName(z)}`,
      bars: shares.map((value, y) => ({
        label: labels[y] as string,
        value,
        colour: topicColour(z),
      })),
      max: Math.max(0.5, ...now.pyGivenZ.flat()),
    }));
    const spoken = panels.map(
      ({ title, bars }) =>
        `${title}: ${bars.map(({ label, value }) => `${label} ${fixed(value)}`).join(", ")}`,
    );
    return picture(barPanels(panels, this.width, this.ink), spoken.join("; "));
  }
}

registerView("topic-bars", TopicBarsView);
