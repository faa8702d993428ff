// What went wrong with the work, and the way back from what last happened to it.
import "./undo.ts";
import { html, nothing } from "lit";
import { isWorthRetrying } from "../engine/error.ts";
import { common, controls } from "../messages/en/core.ts";
import { registerView, styled, View } from "./view.ts";

class ProblemView extends View {
  static override properties = { locate: { attribute: false } };
  static override styles = styled("p { margin: 8px 0 } @media print { :host { display: none } }");

  override isFigure = false;
  /** Shows the place of the error, where there is somewhere to show it. */
  declare locate?: () => void;

  protected draw(): unknown {
    const { lab } = this;
    const t = this.messages(common, controls);
    const action = (text: string, act?: () => void): unknown =>
      act ? html` <button class="link" @click=${act}>${text}</button>` : nothing;
    const { error } = lab;
    const problem =
      error &&
      html`<p class="problem">${this.explain(error.problem)}${action(t.showPlace, this.locate)}
        ${isWorthRetrying(error) ? action(t.tryAgain, () => lab.refresh()) : nothing}
        ${lab.result ? html`<br /><span class="small">${t.lastGood}</span>` : nothing}</p>`;
    // A clearing is undone where it was done, in the footer.
    const isHere = lab.undoable && lab.undoable.happening.kind !== "cleared";
    return html`<div role="alert">${problem}</div>${isHere ? html`<p><plsa-undo .lab=${lab}></plsa-undo></p>` : nothing}`;
  }
}

registerView("problem", ProblemView);
