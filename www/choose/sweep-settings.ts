// The controls of the sweep.

import { html, nothing } from "lit";
import { choice, field } from "../element/controls.ts";
import type { choose } from "../messages/en/choose.ts";
import type { Work } from "../state/work.ts";

export type SweepSettings = Work["sweep"];
type Range = Exclude<SweepSettings["ks"], number[] | undefined>;

export type Words = (typeof choose)["english"];

/** One more than there are values of K, so that too long a range is refused and not cut short. */
const LONGEST = 1001;

/** A range that makes no sense lists nothing, which the engine refuses. */
export function listed({ ks }: Pick<SweepSettings, "ks">): number[] | undefined {
  if (!ks || Array.isArray(ks)) return ks;
  const length = ks.step > 0 ? Math.floor((ks.to - ks.from) / ks.step) + 1 : 0;
  return Array.from({ length: Math.min(length, LONGEST) }, (_, index) => ks.from + index * ks.step);
}

/** `tried` are the values on show, from which a range or a list begins. */
export function sweepControls(
  settings: SweepSettings,
  tried: number[],
  set: (patch: Partial<SweepSettings>) => void,
  t: Words,
): unknown {
  const { mode, ks } = settings;
  const modes = [
    ["held-out", t.heldOutMode],
    ["classic", t.classicMode],
  ] as const;
  const kinds = [
    ["automatic", t.automatic],
    ["range", t.range],
    ["list", t.list],
  ] as const;
  const kind = Array.isArray(ks) ? "list" : ks ? "range" : "automatic";
  const beginnings = {
    automatic: undefined,
    range: { from: 1, to: Math.min(tried.at(-1) ?? 10, 10), step: 1 },
    list: tried.length > 0 ? tried : [1, 2, 4, 8],
  };
  const bound = (range: Range, key: keyof Range): unknown =>
    html`<label class="row">${t[key]}<input type="number" min="1" inputmode="numeric" .value=${String(range[key])}
      @change=${(event: Event) => set({ ks: { ...range, [key]: field(event).valueAsNumber || 0 } })} /></label>`;
  const fields = Array.isArray(ks)
    ? html`<input type="text" class="list" aria-label=${t.values} .value=${ks.join(", ")}
        @change=${(event: Event) => set({ ks: parseList(field(event).value) })} />`
    : ks && [bound(ks, "from"), bound(ks, "to"), bound(ks, "step")];
  return html`<div class="row">${choice(t.mode, modes, mode, (chosen) => set({ mode: chosen }))}
    <span class="row"><span class="muted">${t.values}</span>
      ${choice(t.values, kinds, kind, (chosen) => chosen !== kind && set({ ks: beginnings[chosen] }))}</span>
    ${fields ?? nothing}</div>`;
}

/** Takes "2, 4, 6-9". What is no number becomes 0, which the engine refuses. */
function parseList(text: string): number[] {
  const plain = text.normalize("NFKC").replace(/\s*(?:[-–~]|\.\.)\s*/g, "-");
  return (plain.match(/[^\s,;、]+/g) ?? []).flatMap((item) => {
    const [from = 0, to = from] = item.split("-").map((part) => Number(part) || 0);
    return listed({ ks: { from, to, step: 1 } }) ?? [];
  });
}
