// The header with its tabs, and the element below it.

import { html, nothing, render } from "lit";
import { openDialog } from "../element/dialog.ts";
import type { LabElement } from "../element/element.ts";
import { keyboardFocus } from "../element/focus.ts";
import type { View } from "../element/view.ts";
import { messages } from "../messages/catalogue.ts";
import { common } from "../messages/en/core.ts";
import { site } from "../messages/en/site.ts";
import { languageTag } from "../messages/languages.ts";
import { TABS } from "../state/schema.ts";
import { act } from "../state/task.ts";
import type { Work } from "../state/work.ts";
import { languageSwitch } from "./language.ts";

const VIEWS: Record<Work["tab"], string> = {
  explore: "sources topics settings search heatmap remarks words groups fold-in likelihood map",
  step: "step step-data step-fit traces",
  choose: "sources topics settings candidates stability scores",
  lessons: "lessons",
};

function viewsOf({ tab, showsScores }: Work): string {
  return tab === "choose" && showsScores ? `${VIEWS.choose} sweep tempering` : VIEWS[tab];
}

const DIALOGS = {
  share: () => import("../share/index.ts"),
  export: () => import("../export/index.ts"),
};

export function drawPage(element: LabElement): void {
  const { lab } = element;
  /** The single file has no neighbours to link to. */
  const offline = "offline" in document.documentElement.dataset;

  async function show(): Promise<void> {
    const used = keyboardFocus();
    element.show = viewsOf(lab.work);
    await element.updateComplete;
    // A button in one tab may lead to another.
    if (used && !used.isConnected)
      document.querySelector<HTMLElement>("nav [aria-current]")?.focus();
  }

  const open = (name: keyof typeof DIALOGS, about?: View): unknown =>
    act(lab, messages(common, lab.language).downloading, async ({ signal }) => {
      await DIALOGS[name]();
      if (!signal?.aborted) openDialog(name, element, about);
    });

  function draw(): void {
    const t = messages(site, lab.language);
    const current = lab.work.tab;
    if (element.show !== viewsOf(lab.work)) show();
    // Setting it, even to the same value, restyles the whole page.
    const tag = languageTag(lab.language);
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
    document.body.className = lab.dark ? "theme dark" : "theme";
    const tabButton = (tab: Work["tab"]): unknown =>
      html`<button aria-current=${tab === current ? "page" : nothing} @click=${() => lab.update({ tab })}>${t.tabs[tab]}</button>`;
    const links = html`<p class="row"><a href="post.html">${t.links.post}</a>
      <a href="plsa-lab.html" download>${t.links.offline}</a><a href="licenses.txt">${t.links.licences}</a></p>`;
    render(
      html`<header><h1>PLSA Lab</h1>
          <nav>${TABS.map(tabButton)}</nav>
          <div class="row actions"><button @click=${() => open("share")}>${t.share}</button><button @click=${() => open("export")}>${t.export}</button>${languageSwitch(element, t.language)}</div>
        </header>
        <main><p class="purpose" ?hidden=${current !== "explore"}>${t.purpose}</p>${element}${current === "explore" ? html`<plsa-detail .lab=${lab}></plsa-detail>` : nothing}</main>
        <footer class="row spread muted small"><p>${t.about}</p>${offline ? nothing : links}<plsa-kept .lab=${lab}></plsa-kept></footer>`,
      document.body,
    );
  }

  element.addEventListener("plsa-embed", (event) =>
    open("share", (event as CustomEvent<View>).detail),
  );

  // Paper is always light.
  const scheme = matchMedia("screen and (prefers-color-scheme: dark)");
  const followScheme = (): void => {
    element.theme = scheme.matches ? "dark" : "light";
  };
  scheme.addEventListener("change", followScheme);
  followScheme();
  lab.subscribe((change) => change === "state" && draw());
  draw();
}
