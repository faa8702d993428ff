// The site: one <plsa-lab>, and around it what only a whole page has.
import "../element/declared-element.ts";
import "../views/index.ts";
import "./sources.ts";
import "./topics/ranked-words.ts";
import { adoptStyles, unsafeCSS } from "lit";
import controls from "../element/controls.css";
import type { LabElement } from "../element/element.ts";
import tokens from "../element/tokens.css";
import { loadModule } from "../engine/assets.ts";
import { keepWork } from "./keep/index.ts";
import { startLanguage } from "./language.ts";
import { afterFirstOutcome } from "./load-part.ts";
import { drawPage } from "./page.ts";
import { freshState } from "./saved/fresh.ts";
import styles from "./site.css";

// It compiles while the page is drawn. If it fails, the first job tries again and says so.
loadModule("core.wasm").catch(() => {});
adoptStyles(document as unknown as ShadowRoot, [tokens, controls, styles].map(unsafeCSS));

const element = document.createElement("plsa-lab") as LabElement;
const { lab } = element;
lab.update(freshState());

Promise.all([keepWork(element), startLanguage(element)]).then(() => {
  lab.wake();
  drawPage(element);
  afterFirstOutcome(lab, () => import("./explore.ts"));
});
