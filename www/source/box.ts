// What the Counts box and the Text box share: telling an edit from another source.
import { field, onFileDrop } from "../element/controls.ts";
import { View } from "../element/view.ts";
import { controls } from "../messages/en/core.ts";
import { redirectPasted } from "./door.ts";
import { beginWith, openDropped } from "./open.ts";

export abstract class SourceBox extends View {
  /** In characters. The box slows down long before the reader does, so more is kept as a file. */
  protected abstract readonly longest: number;
  override isFigure = false;
  #replacesAll = false;

  constructor() {
    super();
    onFileDrop(this, (transfer) => openDropped(this.lab, transfer));
  }

  protected beforeInput(event: Event): void {
    const [before, after] = aroundSelection(event);
    this.#replacesAll = !/\S/.test(before + after);
  }

  protected input(event: Event): void {
    const { lab } = this;
    const [old, text] = [lab.work.source.text, field(event).value];
    const isFirst = !/\S/.test(old);
    const isAnother = !/\S/.test(text) || (this.#replacesAll && !sharesMostLines(old, text));
    this.#replacesAll = false;
    if (isAnother && !isFirst) beginWith(lab, { text });
    else lab.update({ source: { text, files: [] } });
    // What is put in at once may come as an event a line.
    if (isAnother || isFirst) setTimeout(() => redirectPasted(lab));
  }

  protected paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= this.longest) return;
    event.preventDefault();
    const [before, after] = aroundSelection(event);
    const files = [new File([before, pasted, after], this.messages(controls).pasted)];
    if (/\S/.test(before + after)) this.lab.update({ source: { text: "", files } });
    else {
      beginWith(this.lab, { files });
      redirectPasted(this.lab);
    }
  }
}

function aroundSelection(event: Event): [before: string, after: string] {
  const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
  return [value.slice(0, selectionStart), value.slice(selectionEnd)];
}

/** A table that is corrected elsewhere and pasted again is still the same table. */
function sharesMostLines(old: string, text: string): boolean {
  const linesOf = (whole: string): Set<string> => new Set(whole.match(/\S.*/g));
  const [before, after] = [linesOf(old), linesOf(text)];
  const shared = [...before].filter((line) => after.has(line)).length;
  return 2 * shared > Math.max(before.size, after.size);
}
