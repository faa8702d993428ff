// The results of a sweep as a table, for the page and for download.
import { html } from "lit";
import type { Row } from "../files/table.ts";
import type { ClassicResult, HeldOutResult } from "../library/select.ts";
import { amount, fixed } from "../messages/format.ts";
import { isHeldOut, type Scored, type SweepChart } from "./sweep-charts.ts";
import type { Words } from "./sweep-settings.ts";

type Column<Result> = [title: string, value: (result: Result) => number | undefined];

const [TOPICS_SHOWN, WORDS_SHOWN] = [24, 3];

function columns(results: Scored[], t: Words): Column<Scored>[] {
  const heldOut: Column<HeldOutResult>[] = [
    [t.perplexity, (result) => result.heldOutPerplexity],
    [t.standardError, (result) => result.standardError],
    [t.excess, (result) => result.excess],
    [t.noise, (result) => result.noise],
    ["β", (result) => result.recipe.beta],
  ];
  const classic: Column<ClassicResult>[] = [
    ["BIC", (result) => result.bic],
    ["AIC", (result) => result.aic],
  ];
  return [
    ...((results.some(isHeldOut) ? heldOut : classic) as Column<Scored>[]),
    [t.training, (result) => result.logLikelihood],
    [t.seconds, (result) => result.seconds],
  ];
}

function topWords(topics: number[][], labels: string[], limit?: number): string {
  const words = (topic: number[]): string[] => topic.slice(0, limit).map((y) => labels[y] ?? "");
  return topics.map((topic) => words(topic).join(", ")).join(" | ");
}

export function sweepRows(results: Scored[], labels: string[], t: Words): Row[] {
  const numbers = columns(results, t);
  const row = (result: Scored): Row => [
    result.k,
    ...numbers.map(([, value]) => value(result) ?? ""),
    topWords(result.topColumns, labels),
  ];
  return [["K", ...numbers.map(([title]) => title), t.topWords], ...results.map(row)];
}

export function sweepTable({ results, best, opened, open, t }: SweepChart, labels: string[]) {
  const numbers = columns(results, t);
  // One number of decimals a column, so that the digits line up.
  const formats = numbers.map(([, value]) => {
    const large = results.some((result) => Math.abs(value(result) ?? 0) >= 1000);
    return (number: number): string => (large ? amount(Math.round(number)) : fixed(number));
  });
  const row = (result: Scored): unknown => {
    const cells = numbers.map(([, value], index) => {
      const number = value(result);
      return html`<td>${number === undefined ? "" : formats[index]?.(number)}</td>`;
    });
    const words = topWords(result.topColumns.slice(0, TOPICS_SHOWN), labels, WORDS_SHOWN);
    return html`<tr class=${result.k === best ? "best" : ""}>
      <th scope="row"><button aria-label=${t.open(result.k)} aria-pressed=${result.k === opened} @click=${() => open?.(result)}>${result.k}</button></th>
      ${cells}<td class="words"><div>${words}</div></td></tr>`;
  };
  return html`<div class="scroll"><table class="small">
    <thead><tr><th scope="col">K</th>${numbers.map(([title]) => html`<th scope="col">${title}</th>`)}<th scope="col" class="words">${t.topWords}</th></tr></thead>
    <tbody>${results.map(row)}</tbody></table></div>`;
}
