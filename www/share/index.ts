// The Share dialog: the link, the project file, and three ways into someone else's page.

import { html, nothing } from "lit";
import { checkbox, choice, field, fileButton } from "../element/controls.ts";
import { DialogView } from "../element/dialog.ts";
import { registerView } from "../element/view.ts";
import { pngOf, standalone } from "../export/figure-files.ts";
import { LIGHT } from "../figures/ink.ts";
import { save } from "../files/download.ts";
import { share } from "../messages/en/site.ts";
import { writeProject } from "../saved/project.ts";
import { openFiles } from "../source/open.ts";
import { Task } from "../state/task.ts";
import type { Work } from "../state/work.ts";
import { beside, here, isAlone, isLocal, publicAddress, publicCopy } from "./address.ts";
import * as code from "./embed-code.ts";
import { type EmbedTable, embedTable } from "./embed-table.ts";
import { Preview } from "./preview.ts";
import { shareable, siteLink } from "./site-link.ts";

/** Beyond this, some mail and chat programs cut a link. */
const SAFE_LINK = 2000;
/** Every reader of the page would have to download and fit more. */
const MOST_EMBEDDED_CELLS = 100_000;
/** What embed.html adds below the element, in pixels. */
const FRAME_FOOT = 30;

type Theme = keyof typeof share.english.themes;

class ShareView extends DialogView {
  #views?: Set<string>;
  #theme: Theme = "auto";
  /** Each is null if it cannot be made. */
  readonly #linking = new Task<string | null>(this);
  readonly #tabling = new Task<EmbedTable | null>(this);
  readonly #embedding = new Task<{ work: Work; look: code.Look; frame?: string }>(this);
  #link?: string | null;
  #table?: EmbedTable | null;
  #embed?: { work: Work; look: code.Look; frame?: string };
  readonly #preview = new Preview(() => this.requestUpdate());

  protected get heading(): string {
    return this.messages(share).title;
  }

  get #shown(): Set<string> {
    const isStepping = this.lab.work.tab === "step";
    this.#views ??= new Set(isStepping ? ["step"] : ["topics", "heatmap", "words"]);
    return this.#views;
  }

  get #isLarge(): boolean {
    return (this.lab.data?.counts.sparse.values.length ?? 0) > MOST_EMBEDDED_CELLS;
  }

  protected content(): unknown {
    this.#prepare();
    const t = this.messages(share);
    const link = this.#link && `${here()}#${this.#link}`;
    const notes = link && [
      /&data=/.test(link) ? t.holdsData : t.holdsNoData,
      link.length > SAFE_LINK && t.longLink(link.length),
    ];
    const open = ([file]: File[]): void => {
      this.close();
      if (file) openFiles(this.lab, [file]);
    };
    return html`<div class="halves">
        <section>${
          link === null
            ? html`<h3>${t.link}</h3><p class="notice">${t.tooLong}</p>`
            : html`${this.copyable("link", t.link, link, 2)}<p class="muted small">${notes ? notes.filter(Boolean).join(" ") : nothing}</p>`
        }${isLocal ? this.#addressField() : nothing}</section>
        <section><h3>${t.project}</h3><p class="muted small">${t.projectNote}</p>
          <p class="row"><button class=${link === null ? "primary" : ""} @click=${this.#save}>${t.saveProject}</button>${fileButton(t.openProject, open)}</p></section>
      </div>
      <div class="halves">${this.#embeds(link ?? undefined)}</div>`;
  }

  #addressField(): unknown {
    const t = this.messages(share);
    const type = (event: Event): void => {
      publicCopy.typed = field(event).value;
      this.requestUpdate();
    };
    return html`<label class="address small">${t.publicCopy}
        <input type="text" inputmode="url" spellcheck="false" placeholder="https://" .value=${publicCopy.typed} @input=${type} /></label>
      ${publicAddress() ? nothing : html`<p class="muted small">${t.localOnly}</p>`}`;
  }

  #embeds(link?: string): unknown {
    const t = this.messages(share);
    if (!this.lab.current) return html`<p class="muted">${t.needsFit}</p>`;
    if (this.#table === null) {
      return html`<p class="notice">${this.#isLarge ? t.tooLargeToEmbed : t.cannotEmbed}</p>${this.#image(link)}`;
    }
    const embed = this.#embed;
    const script = embed && code.scriptCode(beside("plsa-lab.js"), embed.work, embed.look);
    const text = embed?.work.source.text ?? "";
    const saveData = (): void => save(this, code.DATA_FILE, () => new Blob([text]));
    const height = this.#preview.height + FRAME_FOOT;
    const iframe =
      embed?.frame && code.iframeCode(`${beside("embed.html")}#${embed.frame}`, height);
    return html`<div class="stack sections">${this.#choices()}
        <section>${this.copyable("script", t.script, script, 4)}
          ${this.lab.work.input === "text" ? html`<p class="muted small">${t.countsOnly}</p>` : nothing}
          ${text.length > code.LARGEST_INLINE ? html`<p class="notice small">${t.besideFile} <button class="link" @click=${saveData}>${code.DATA_FILE}</button></p>` : nothing}
          ${isAlone() ? html`<p class="notice small">${t.ownScript}</p>` : nothing}</section>
        <section ?hidden=${isAlone()}>${
          embed && !iframe
            ? html`<h3>${t.iframe}</h3><p class="muted small">${t.iframeTooLong}</p>`
            : html`${this.copyable("iframe", t.iframe, iframe, 2)}<p class="muted small">${t.iframeNote}</p>`
        }</section>
        ${this.#image(link)}</div>
      <section><h3>${t.preview}</h3><div class="preview" tabindex="0" role="group" aria-label=${t.preview}>
        ${embed && this.#preview.element(text, code.attributesOf(embed.work, embed.look))}</div></section>`;
  }

  #choices(): unknown {
    const t = this.messages(share);
    const changed = (): void => {
      this.requestUpdate();
    };
    // The last one stays, since an embed has to show something.
    const box = ([name, text]: [string, string]): unknown =>
      checkbox(text, this.#shown.has(name), (on) => {
        if (on) this.#shown.add(name);
        else if (this.#shown.size > 1) this.#shown.delete(name);
        changed();
      });
    const chooseTheme = (theme: Theme): void => {
      this.#theme = theme;
      changed();
    };
    return html`<section><div class="row spread"><h3>${t.embed}</h3>
        <span class="small">${choice(t.theme, Object.entries(t.themes) as [Theme, string][], this.#theme, chooseTheme)}</span></div>
      <div class="row small" role="group" aria-label=${t.views}>${Object.entries(t.viewNames).map(box)}</div></section>`;
  }

  /** The first figure on show, linked to the live page. */
  #image(link?: string): unknown {
    const t = this.messages(share);
    const [figure] = this.element.views.flatMap((view) => view.figures?.(LIGHT) ?? []);
    if (!figure || this.#link === undefined) return nothing;
    const image = () => pngOf(standalone(figure, LIGHT, this.lab.language));
    return html`<section>${this.copyable("image", t.image, code.imageCode(link ?? here(), figure.title), 2)}
      <p class="muted small">${t.imageNote} <button class="link" @click=${() => save(this, code.IMAGE_FILE, image)}>${code.IMAGE_FILE}</button></p></section>`;
  }

  #prepare(): void {
    const { lab } = this;
    const from = [lab.work, lab.current && lab.result];
    this.#link = this.#linking.get(from, async () => (await siteLink(lab)) ?? null);
    const table = this.#tabling.get(
      from,
      async (job) =>
        (lab.current &&
          lab.data &&
          !this.#isLarge &&
          (await embedTable(lab, lab.data.counts, job))) ||
        null,
    );
    const look = {
      show: Object.keys(share.english.viewNames)
        .filter((name) => this.#shown.has(name))
        .join(" "),
      theme: this.#theme === "auto" ? undefined : this.#theme,
      lang: lab.language === "en" ? undefined : lab.language,
    };
    this.#table = table;
    this.#embed = table
      ? this.#embedding.get([table, JSON.stringify(look)], async () => {
          const work = code.embedWork(lab, table, look);
          return { work, look, frame: await code.frameLink(lab, work, look) };
        })
      : undefined;
  }

  #save(): void {
    const { current, result } = this.lab;
    const project = { work: shareable(this.lab), model: current ? result?.model : undefined };
    save(this, "project.plsa", (job) => writeProject(project, job));
  }
}

registerView("share", ShareView);
