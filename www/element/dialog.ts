// A view that is a modal dialog, with a title and a way out.
import { html, nothing } from "lit";
import { common } from "../messages/en/core.ts";
import { share } from "../messages/en/site.ts";
import styles from "./dialog.css";
import type { LabElement } from "./element.ts";
import { styled, View } from "./view.ts";

export function openDialog(name: string, element: Pick<LabElement, "lab">, about?: View): void {
  if (document.querySelector(`plsa-${name}`)) return;
  const view = document.createElement(`plsa-${name}`);
  document.body.append(Object.assign(view, { element, about, lab: element.lab }));
}

export abstract class DialogView extends View {
  static override styles = styled(styles);

  declare element: LabElement;
  /** The view that it was opened from. */
  declare about?: View;
  #opened = false;
  #copied?: { id: string; text: string };

  protected abstract get heading(): string;
  protected abstract content(): unknown;

  protected draw(): unknown {
    // A press on the backdrop is a press on the dialog itself, which its content covers.
    const outside = (event: Event): void => {
      if (event.target === event.currentTarget) this.close();
    };
    const content = this.content();
    return html`<dialog aria-labelledby="heading" @close=${() => this.remove()} @mousedown=${outside}><div class="sheet">
      <div class="row title"><h2 id="heading">${this.heading}</h2><div class="tasks">${this.statuses()}</div>
        <button @click=${() => this.close()}>${this.messages(common).close}</button></div>
      ${content}</div></dialog>`;
  }

  protected close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector("dialog");
    if (!dialog || this.#opened) return;
    this.#opened = true;
    dialog.showModal();
  }

  /** Text to take away, under a heading and a button that copies it. */
  protected copyable(id: string, label: string, text: string | undefined, rows: number): unknown {
    const t = this.messages(share);
    const box = (): HTMLTextAreaElement => this.renderRoot.querySelector(`#${id}`) as never;
    const copy = async (): Promise<void> => {
      box().select();
      try {
        await navigator.clipboard.writeText(box().value);
        this.#copied = { id: id + text, text: t.copied };
      } catch {
        // Pages served without HTTPS have no clipboard.
        this.#copied = { id: id + text, text: t.copyByHand };
      }
      this.requestUpdate();
    };
    return html`<div class="row"><h3><label for=${id}>${label}</label></h3>
        <span class="muted small said" role="status">${this.#copied?.id === id + text ? this.#copied.text : nothing}</span>
        <button class="small" ?disabled=${!text} @click=${copy}>${t.copy}</button></div>
      <textarea id=${id} readonly rows=${rows} spellcheck="false" placeholder=${t.preparing} .value=${text ?? ""}></textarea>`;
  }
}
