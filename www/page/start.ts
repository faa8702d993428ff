// Puts the page together, and opens what the visitor came for.
import "./sources.ts";
import { adoptStyles, unsafeCSS } from "lit";
import controls from "../element/controls.css";
import { onFileDrop } from "../element/controls.ts";
import type { LabElement } from "../element/element.ts";
import { registerParts } from "../element/parts.ts";
import tokens from "../element/tokens.css";
import { loadModule } from "../engine/assets.ts";
import { keepWork } from "../keep/index.ts";
import { readProject } from "../saved/project.ts";
import { openDropped, setProjectReader } from "../source/open.ts";
import { pool } from "../state/workers.ts";
import { readersLanguage, startLanguage } from "./language.ts";
import { drawPage } from "./page.ts";
import paper from "./paper.css";
import styles from "./site.css";

export async function startPage(): Promise<void> {
  // A worker starts only while this thread is idle, so drawing first would hold it back.
  const worker = pool.prepare();
  // It compiles while the page is drawn. If it fails, the first job tries again and says so.
  loadModule("core.wasm").catch(() => {});
  adoptStyles(document as unknown as ShadowRoot, [tokens, controls, styles, paper].map(unsafeCSS));
  registerParts(
    { views: ["step", "step-data", "step-fit", "traces"], load: () => import("../step/index.ts") },
    { views: ["examples"], load: () => import("../examples/index.ts") },
  );
  setProjectReader(readProject);

  const element = document.createElement("plsa-lab") as LabElement;
  const { lab } = element;
  lab.fillsPage = true;
  // A file dropped anywhere else would make the browser leave the page.
  onFileDrop(document, (transfer) => openDropped(lab, transfer));
  await soonEnough(Promise.all([worker, startLanguage(element), keepWork(lab, readersLanguage())]));
  lab.wake();
  drawPage(element);
}

/** The page waits a moment for its worker, its language and its work, so that it is drawn once. If they are
 * slow, it is drawn without them, and shows what it is waiting for. */
function soonEnough(ready: Promise<unknown>): Promise<unknown> {
  return Promise.race([ready, new Promise((resolve) => setTimeout(resolve, 700))]);
}
