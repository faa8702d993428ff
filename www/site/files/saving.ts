// Makes a file and hands it over, with progress and Cancel if that takes a while.
import { nothing } from "lit";
import { registerView, styled, View } from "../../element/view.ts";
import { PlsaError } from "../../engine/error.ts";
import { common } from "../../messages/en/common.ts";
import { saving } from "../../messages/en/saving.ts";
import styles from "../../views/progress.css";
import { progressPill } from "../../views/progress.ts";
import { download } from "./download.ts";
import type { Writing } from "./text-file.ts";

export type MakeFile = (job: Writing) => Blob | Promise<Blob>;

/** The view must have drawn a <plsa-saving>. */
export function save(view: View, name: string, make: MakeFile): void {
  view.renderRoot.querySelector<SavingView>("plsa-saving")?.save(name, make);
}

class SavingView extends View {
  static override styles = styled(styles);

  readonly #jobs = new Set<{ name: string; fraction?: number; stop: AbortController }>();
  #error?: PlsaError;

  protected draw(): unknown {
    const [job] = this.#jobs;
    if (!job) return this.alert(this.#error) ?? nothing;
    const t = this.words(common, saving);
    return progressPill(t.writing(job.name), job.fraction, t.cancel, () => job.stop.abort());
  }

  async save(name: string, make: MakeFile): Promise<void> {
    const job = { name, fraction: undefined as number | undefined, stop: new AbortController() };
    const { signal } = job.stop;
    const onProgress = (fraction?: number): void => {
      job.fraction = fraction;
      this.requestUpdate();
    };
    this.#jobs.add(job);
    this.#error = undefined;
    onProgress();
    try {
      const file = await make({ signal, onProgress });
      if (!signal.aborted) download(name, file);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
    this.#jobs.delete(job);
    this.requestUpdate();
  }

  #fail(error: unknown): void {
    if (error instanceof PlsaError) {
      this.#error = error;
    } else {
      console.error(error);
      this.#error = new PlsaError({ code: "file-not-made" });
    }
  }
}

registerView("saving", SavingView);
