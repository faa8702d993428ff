// A message across the top of the page, which stays until it is closed.
import { html } from "lit";
import type { Lab } from "../../element/lab.ts";
import { registerView, styled, View } from "../../element/view.ts";
import type { Coded } from "../../messages/catalogue.ts";
import { common } from "../../messages/en/core.ts";

class AnnouncementView extends View {
  static override styles = styled(
    "p { display: flex; align-items: baseline; justify-content: space-between; gap: 16px; margin-top: 10px } button { flex: none }",
  );

  declare detail: Coded;
  declare kind: string;

  protected draw(): unknown {
    return html`<p class=${this.kind} role="alert">${this.explain(this.detail)}
      <button class="link" @click=${() => this.remove()}>${this.words(common).close}</button></p>`;
  }
}

registerView("announcement", AnnouncementView);

/** Without a `detail`, it only takes the last message away. */
export function announce(lab: Lab, detail?: Coded, kind: "notice" | "problem" = "notice"): void {
  document.querySelector("plsa-announcement")?.remove();
  if (!detail) return;
  const view = Object.assign(document.createElement("plsa-announcement"), { lab, detail, kind });
  document.body.prepend(view);
  view.scrollIntoView();
}
