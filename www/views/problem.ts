// What went wrong, and the way back from an input that was replaced.
import { html, nothing } from "lit";
import { registerView, styled, View } from "../element/view.ts";
import { isWorthRetrying } from "../engine/error.ts";
import { common, controls } from "../messages/en/core.ts";

class ProblemView extends View {
  static override properties = { locate: { attribute: false } };
  static override styles = styled("p { margin: 8px 0 }");

  /** Shows the place of the error, where there is somewhere to show it. */
  declare locate?: () => void;

  protected draw(): unknown {
    const { lab } = this;
    const t = this.words(common, controls);
    const action = (text: string, act?: () => void): unknown =>
      act ? html` <button class="link" @click=${act}>${text}</button>` : nothing;
    const { error } = lab;
    const problem =
      error &&
      html`<p class="problem">${this.explain(error.problem)}${action(t.showPlace, this.locate)}
        ${isWorthRetrying(error) ? action(t.tryAgain, () => lab.refresh()) : nothing}
        ${lab.result ? html`<br /><span class="small">${t.lastGood}</span>` : nothing}</p>`;
    const undo =
      lab.previous &&
      html`<p class="muted small">${t.replaced}${action(t.undo, () => lab.undoReplacement())}</p>`;
    return html`<div role="alert">${problem}</div>${undo}`;
  }
}

registerView("problem", ProblemView);
