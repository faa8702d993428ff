// Writing or opening a file, with progress and Cancel if that takes a while.

import { html, nothing } from "lit";
import { progressWithCancel } from "../../element/controls.ts";
import { keyboardFocus } from "../../element/focus.ts";
import { registerView, styled, View } from "../../element/view.ts";
import { PlsaError } from "../../engine/error.ts";
import { common } from "../../messages/en/core.ts";
import { fileWork } from "../../messages/en/site.ts";
import styles from "../../views/progress.css";
import { download } from "./download.ts";
import type { FileJob } from "./text-file.ts";

export type MakeFile = (job: FileJob) => Blob | Promise<Blob>;

/** Makes a file and hands it over. The view must have drawn a <plsa-file-work>. */
export function save(view: View, name: string, make: MakeFile): void {
  view.renderRoot.querySelector<FileWorkView>("plsa-file-work")?.save(name, make);
}

interface Work {
  doing: "writing" | "opening";
  name: string;
  fraction?: number;
  stop: AbortController;
}

export class FileWorkView extends View {
  static override styles = styled(styles);

  readonly #works = new Set<Work>();
  #error?: PlsaError;

  protected draw(): unknown {
    const [work] = this.#works;
    if (!work) return this.alert(this.#error) ?? nothing;
    const t = this.words(common, fileWork);
    return html`<div class="pill">${progressWithCancel(t[work.doing](work.name), work.fraction, t.cancel, () => work.stop.abort())}</div>`;
  }

  /** Gives nothing if it is cancelled. */
  async follow<Result>(
    doing: Work["doing"],
    name: string,
    run: (job: FileJob) => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    const work: Work = { doing, name, stop: new AbortController() };
    const { signal } = work.stop;
    const opener = keyboardFocus();
    const onProgress = (fraction: number): void => {
      work.fraction = fraction;
      this.requestUpdate();
    };
    this.#works.add(work);
    this.requestUpdate();
    try {
      const result = await run({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.matches(":focus-within")) opener?.focus();
      this.#works.delete(work);
      this.requestUpdate();
    }
  }

  async save(name: string, make: MakeFile): Promise<void> {
    this.#error = undefined;
    try {
      const file = await this.follow("writing", name, make);
      if (file) download(name, file);
    } catch (error) {
      if (!(error instanceof PlsaError)) console.error(error);
      this.#error = error instanceof PlsaError ? error : new PlsaError({ code: "file-not-made" });
      this.requestUpdate();
    }
  }
}

registerView("file-work", FileWorkView);
