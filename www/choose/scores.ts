// The fold that the page keeps the sweep and tempering behind, so that neither computes unasked.
import { html } from "lit";
import { registerView, View } from "../element/view.ts";
import { choose } from "../messages/en/choose.ts";

class ScoresView extends View {
  override isFigure = false;

  protected draw(): unknown {
    const { lab } = this;
    const toggled = (event: Event): void =>
      lab.update({ showsScores: (event.target as HTMLDetailsElement).open });
    return html`<details .open=${lab.work.showsScores} @toggle=${toggled}><summary>${this.messages(choose).scores}</summary></details>`;
  }
}

registerView("scores", ScoresView);
