// The Share dialog: the link, the project file, and three ways into someone else's page.
import { html, nothing } from "lit";
import { checkbox, choice, field, fileButton, menu } from "../element/controls.ts";
import { DialogView } from "../element/dialog.ts";
import { registerView } from "../element/view.ts";
import { pngOf } from "../export/figure-files.ts";
import { DARK, LIGHT } from "../figures/ink.ts";
import { save } from "../files/download.ts";
import { share } from "../messages/en/site.ts";
import { openFiles } from "../source/open.ts";
import type { Change } from "../state/lab.ts";
import { Task } from "../state/task.ts";
import { beside, here, isAlone, isLocal, publicAddress, publicCopy } from "./address.ts";
import { Choices, type Theme } from "./choices.ts";
import { type Embed, embedOf, figureEmbed } from "./embed.ts";
import { iframeCode, imageCode, scriptCode } from "./embed-code.ts";
import { type Picture, pictureOf } from "./image.ts";
import { Preview } from "./preview.ts";
import { projectFile } from "./project-file.ts";
import { type Link, MOST_CELLS, siteLink } from "./site-link.ts";

/** Beyond this, some mail and chat programs cut a link. */
const SAFE_LINK = 2000;
/** What embed.html adds below the element, in pixels. */
const FRAME_FOOT = 30;

class ShareView extends DialogView {
  protected override follows: Change[] = ["state", "outcome", "task"];
  readonly #link = new Task<Link | undefined>(this);
  readonly #embed = new Task<Embed | undefined>(this);
  readonly #picture = new Task<Picture>(this);
  readonly #preview = new Preview(() => this.requestUpdate());
  #chosen?: Choices;
  #savesWhole = false;

  protected get heading(): string {
    return this.messages(share).title;
  }

  get #choices(): Choices {
    this.#chosen ??= new Choices(this.element, this.about, () => this.requestUpdate());
    return this.#chosen;
  }

  protected content(): unknown {
    return html`<div class="halves">${this.#linkSection()}${this.#projectSection()}</div>
      <div class="halves">${this.#embedding()}</div>`;
  }

  #linkSection(): unknown {
    const { lab } = this;
    const t = this.messages(share);
    const link = this.#link.get([lab.work, lab.data, lab.current], (job) => siteLink(lab, job));
    const address = link?.fragment && `${here()}#${link.fragment}`;
    const type = (event: Event): void => {
      publicCopy.typed = field(event).value;
      this.requestUpdate();
    };
    const obstacle = link
      ? !address && t.tooLong
      : !this.#link.running && !lab.activity && t.needsReading;
    const notes = link &&
      address && [
        t.holds[link.holds],
        link.hasGroups && t.holdsGroups,
        link.holds !== "nothing" && t.afterHash,
        address.length > SAFE_LINK && t.longLink(address.length),
      ];
    return html`<section>${
      obstacle
        ? html`<h3>${t.link}</h3><p class="notice">${obstacle}</p>`
        : html`${this.copyable("link", t.link, address, 2)}<p class="muted small">${notes ? notes.filter(Boolean).join(" ") : nothing}</p>`
    }${
      isLocal
        ? html`<label class="address small">${t.publicCopy}
          <input type="text" inputmode="url" spellcheck="false" placeholder="https://" .value=${publicCopy.typed} @input=${type} /></label>
          ${publicAddress() ? nothing : html`<p class="muted small">${t.localOnly}</p>`}`
        : nothing
    }</section>`;
  }

  #projectSection(): unknown {
    const { lab } = this;
    const t = this.messages(share);
    const open = (files: File[]): void => {
      this.close();
      openFiles(lab, files);
    };
    const setWhole = (whole: boolean): void => {
      this.#savesWhole = whole;
      this.requestUpdate();
    };
    const isWhole = this.#savesWhole || !lab.data;
    return html`<section><h3>${t.project}</h3><p class="muted small">${isWhole ? t.wholeProjectNote : t.projectNote}</p>
      <p class="row"><button @click=${() => save(this, "project.plsa", (job) => projectFile(lab, isWhole, job))}>${t.saveProject}</button>${fileButton(t.openProject, open)}</p>
      <div class="muted small" ?hidden=${!lab.data || Boolean(lab.work.source.example)}>${checkbox(t.saveWhole, this.#savesWhole, setWhole)}</div></section>`;
  }

  #embedding(): unknown {
    const { lab } = this;
    const t = this.messages(share);
    const { look, figure, withText } = this.#choices;
    if (lab.work.tab === "lessons" && !figure) return html`<p class="muted">${t.noFigure}</p>`;
    if (!figure && !lab.current) return html`<p class="muted">${t.needsFit}</p>`;
    if (!figure && (lab.data?.counts.sparse.values.length ?? 0) > MOST_CELLS) {
      return html`<p class="notice">${t.tooLargeToEmbed}</p>${this.#image()}`;
    }
    const embed = this.#embed.get(
      [lab.work, lab.result, JSON.stringify([look, figure]), withText],
      (job) =>
        figure ? figureEmbed(figure, lab.work.lesson, look) : embedOf(lab, look, withText, job),
    );
    const preview = embed && this.#preview.element(embed);
    return html`<div class="stack sections">${this.#choiceSection()}${this.#script(embed)}${this.#iframe(embed)}${embed && this.#image(embed)}</div>
      <section><h3>${t.preview}</h3><div class="preview" tabindex="0" role="group" aria-label=${t.preview}>${preview}</div></section>`;
  }

  #choiceSection(): unknown {
    const t = this.messages(share);
    const choices = this.#choices;
    const themes = Object.entries(t.themes) as [Theme, string][];
    return html`<section><div class="row spread"><h3>${t.embed}</h3>
        <span class="small">${choice(t.theme, themes, choices.theme, (theme) => choices.set({ theme }))}</span></div>
      <div class="row small" role="group" aria-label=${t.views}>${choices.controls(t)}</div></section>`;
  }

  #script(embed?: Embed): unknown {
    const t = this.messages(share);
    const script = embed && scriptCode(beside("plsa-lab.js"), embed.attributes, embed.text);
    const file = embed?.attributes.src as string | undefined;
    return html`<section>${this.copyable("script", t.script, script, 4)}
      <p class="muted small">${embed && t.holds[embed.holds]} ${embed?.hasGroups ? t.holdsGroups : nothing}</p>
      ${embed && file ? html`<p class="notice small">${t.besideFile} <button class="link" @click=${() => save(this, file, () => new Blob([embed.text]))}>${file}</button></p>` : nothing}
      ${isAlone() ? html`<p class="notice small">${t.ownScript}</p>` : nothing}</section>`;
  }

  #iframe(embed?: Embed): unknown {
    const t = this.messages(share);
    if (isAlone()) return nothing;
    if (embed && !embed.frame)
      return html`<section><h3>${t.iframe}</h3><p class="muted small">${t.iframeTooLong}</p></section>`;
    const code =
      embed &&
      iframeCode(`${beside("embed.html")}#${embed.frame}`, this.#preview.height + FRAME_FOOT);
    return html`<section>${this.copyable("iframe", t.iframe, code, 2)}<p class="muted small">${t.iframeNote}</p></section>`;
  }

  /** Drawn from the preview, so that it gives away no more than the embed does. */
  #image(embed?: Embed): unknown {
    const { lab } = this;
    const t = this.messages(share);
    const choices = this.#choices;
    const ink = choices.theme === "dark" || (choices.theme === "auto" && lab.dark) ? DARK : LIGHT;
    const views = embed ? this.#preview.views : this.element.views;
    const mayNameRows = embed || lab.work.input !== "text";
    const figures = views
      .flatMap((view) => view.figures?.(ink) ?? [])
      .filter(({ namesNoRow }) => mayNameRows || namesNoRow);
    const figure = figures.find(({ name }) => name === choices.image) ?? figures[0];
    if (!figure) return nothing;
    const from = [
      embed,
      figure.name,
      ink,
      ...views.flatMap((view) => [view.lab.work, view.lab.result]),
    ];
    const picture = this.#picture.get(from, () => pictureOf(figure, ink, lab.language));
    const href = embed?.site && `${here()}#${embed.site}`;
    const titles = figures.map(({ name, title }) => [name, title] as const);
    return html`<section>${this.copyable("image", t.image, picture && imageCode(picture.file, picture.title, href), 2)}
      <p class="muted small">${href ? t.imageLinks : t.imageAlone} ${t.imageNote}
        ${picture && html`<button class="link" @click=${() => save(this, picture.file, () => pngOf(picture))}>${picture.file}</button>`}</p>
      <p class="small" ?hidden=${figures.length < 2}>${menu(t.figure, titles, figure.name, (image) => choices.set({ image }))}</p>
      ${picture && html`<img class="picture" src=${picture.url} alt=${picture.title} />`}</section>`;
  }
}

registerView("share", ShareView);
