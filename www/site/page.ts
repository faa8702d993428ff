// The header with its tabs, and the element below it.

import { html, nothing, render } from "lit";
import type { LabElement } from "../element/element.ts";
import { keyboardFocus } from "../element/focus.ts";
import { messages } from "../messages/catalogue.ts";
import { site } from "../messages/en/site.ts";
import { languageTag } from "../messages/languages.ts";
import { languageSwitch } from "./language.ts";
import { loadPart } from "./load-part.ts";
import { TABS, type Tab } from "./tabs.ts";

export function drawPage(element: LabElement): void {
  const { lab } = element;
  /** The single file has no neighbours to link to. */
  const offline = "offline" in document.documentElement.dataset;
  let opened: Tab | undefined;

  async function open(tab: Tab): Promise<void> {
    const used = keyboardFocus();
    opened = tab;
    const part = await loadPart(lab, TABS[tab]);
    if (!part || opened !== tab) return;
    element.show = part.show;
    await element.updateComplete;
    // A button in one tab may lead to another.
    if (used && !used.isConnected)
      document.querySelector<HTMLElement>("nav [aria-current]")?.focus();
  }

  const share = async (): Promise<void> =>
    (await loadPart(lab, () => import("./share/index.ts")))?.openShare(element);
  const takeAway = async (): Promise<void> =>
    (await loadPart(lab, () => import("./export/index.ts")))?.openExport(element);

  function draw(): void {
    const t = messages(site, lab.language);
    const current = lab.state.tab ?? "explore";
    if (current !== opened) open(current);
    // Setting it, even to the same value, restyles the whole page.
    const tag = languageTag(lab.language);
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
    document.body.className = lab.dark ? "theme dark" : "theme";
    const tabButton = (tab: Tab): unknown =>
      html`<button aria-current=${tab === current ? "page" : nothing} @click=${() => lab.update({ tab })}>${t.tabs[tab]}</button>`;
    const links = html`<p class="row"><a href="post.html">${t.links.post}</a>
      <a href="plsa-lab.html" download>${t.links.offline}</a><a href="licenses.txt">${t.links.licences}</a></p>`;
    render(
      html`<header><h1>PLSA Lab</h1>
          <nav>${(Object.keys(TABS) as Tab[]).map(tabButton)}</nav>
          <div class="row actions"><button @click=${share}>${t.share}</button><button @click=${takeAway}>${t.export}</button>${languageSwitch(element, t.language)}</div>
        </header>
        <main>${element}${current === "explore" ? html`<plsa-detail .lab=${lab}></plsa-detail>` : nothing}</main>
        <footer class="row spread muted small"><p>${t.about}</p>${offline ? nothing : links}<plsa-kept .lab=${lab}></plsa-kept></footer>`,
      document.body,
    );
  }

  const scheme = matchMedia("(prefers-color-scheme: dark)");
  const followScheme = (): void => {
    element.theme = scheme.matches ? "dark" : "light";
  };
  scheme.addEventListener("change", followScheme);
  followScheme();
  lab.subscribe((change) => change === "progress" || draw());
  draw();
}
