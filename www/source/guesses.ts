// Each guess of the reader as the control that overrides it.

import { html, nothing } from "lit";
import { checkbox, menu, type Options } from "../element/controls.ts";
import type { Reading, ReadOptions } from "../library/read-counts.ts";
import type { Lab } from "../state/lab.ts";
import { type Part, takeAsText, withPart } from "./marks.ts";
import type { ReadingMessages } from "./pointer.ts";

const ENCODINGS =
  "UTF-8 UTF-16LE windows-1252 windows-1250 windows-1251 macintosh Shift_JIS EUC-JP GBK Big5 EUC-KR";
const PARTS = ["rowsFrom", "columnsFrom", "countsFrom"] as const;
const NEGATIVES = ["subtractNegatives", "skipNegatives"] as const;
const NEGATIVE_CODES = ["negative-number", "negatives-left-out", "returns-subtracted"];
const LEFT_OUT_CODES = ["totals-left-out", "not-counts-left-out"];

/** The encodings to offer: the usual ones, and the one in use. */
export function encodings(present = "UTF-8"): Options<string> {
  return named(new Set([...ENCODINGS.split(" "), present]));
}

export function named(values: Iterable<string>): Options<string> {
  return [...values].map((value) => [value, value]);
}

/** `codes` are those of the present error and notices. Some controls only answer one of them. */
export function guesses(
  lab: Lab,
  t: ReadingMessages,
  asRead: Reading | undefined,
  codes: (string | undefined)[],
): unknown {
  const options = lab.work.readOptions;
  const replace = (readOptions: ReadOptions): void => lab.update({ readOptions });
  const reset = Object.values(options).some((value) => value !== undefined)
    ? html`<button class="link" @click=${() => replace({})}>${t.reset}</button>`
    : nothing;
  if (!asRead) return html`<p>${reset}</p>`;
  // A large file takes a while to read again, and what was chosen meanwhile must count.
  const chosen = Object.entries(options).filter(
    ([key, value]) => key in asRead && value !== undefined,
  );
  const reading: Reading = { ...asRead, ...Object.fromEntries(chosen) };

  const set = (key: keyof ReadOptions, value: unknown): void => {
    // Picked columns mean nothing once the table is cut up another way.
    const recut = key === "layout" || key === "separator";
    const { rowsFrom, columnsFrom, countsFrom, namesFrom, skipColumns, keepColumns, ...others } =
      options;
    const rivals = NEGATIVES.some((one) => one === key) && {
      subtractNegatives: undefined,
      skipNegatives: undefined,
    };
    if (value === "documents" && key === "layout") {
      takeAsText(lab);
      return;
    }
    replace(
      key === "sheet"
        ? { sheet: value as string }
        : {
            ...(recut ? others : options),
            ...rivals,
            ...(key === "header" && { headerLine: undefined }),
            [key]: value,
          },
    );
  };
  const choose = (
    key: "layout" | "separator" | "decimal" | "encoding" | "sheet",
    names: Options<string>,
  ): unknown =>
    reading[key] === undefined
      ? nothing
      : menu(t[key], names, reading[key], (value) => set(key, value));
  const toggle = (
    key:
      | "header"
      | "fillDown"
      | "transpose"
      | "keepTotals"
      | "skipBadLines"
      | (typeof NEGATIVES)[number],
    on = options[key] ?? false,
  ): unknown =>
    checkbox(t[key], on, (checked) =>
      set(key, key === "header" || key === "fillDown" ? checked : checked || undefined),
    );

  const isLong = reading.layout === "long";
  const hasNegatives = NEGATIVE_CODES.some((code) => codes.includes(code));
  const pickColumn = (part: Part, column: number): void =>
    replace(isLong ? withPart(options, reading, part, column) : { ...options, [part]: column });
  const pick = (part: Part): unknown => {
    const chosen = reading[part];
    if (chosen === undefined) return nothing;
    const label = isLong ? t[part] : t.labelsFrom;
    const fields = reading.fields.map((name, at): [number, string] => [
      at + 1,
      name || t.field(at + 1),
    ]);
    if (!isLong || part === "countsFrom" || chosen === 0) fields.unshift([0, t.none]);
    return html`<label>${label}:${menu(label, fields, chosen, (column) => pickColumn(part, column))}</label>`;
  };

  const layouts = Object.entries(t.layouts).filter(
    ([layout]) => layout !== "documents" || lab.fillsPage || layout === reading.layout,
  );
  return html`<div class="guesses" role="group" aria-label=${t.guesses}>
    ${choose("sheet", named(reading.sheets ?? []))}
    ${choose("layout", layouts)}
    ${reading.sheet === undefined ? choose("separator", Object.entries(t.separators)) : nothing}
    ${choose("decimal", Object.entries(t.decimals))}
    ${choose("encoding", encodings(reading.encoding))}
    ${PARTS.map(pick)}
    ${reading.header === undefined ? nothing : toggle("header", options.header ?? reading.header)}
    ${reading.fillDown === undefined ? nothing : toggle("fillDown", reading.fillDown)}
    ${toggle("transpose")}
    ${options.skipBadLines ? toggle("skipBadLines") : nothing}
    ${options.keepTotals || LEFT_OUT_CODES.some((code) => codes.includes(code)) ? toggle("keepTotals") : nothing}
    ${NEGATIVES.map((key) => (options[key] || (hasNegatives && (isLong || key === "skipNegatives")) ? toggle(key) : nothing))}
    ${reset}</div>`;
}
