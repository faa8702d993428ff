// The HTML that puts the present state in someone else's page: by script, iframe or image.

import { writeLink } from "../saved/link.ts";
import { ATTRIBUTES } from "../state/keys.ts";
import type { Lab } from "../state/lab.ts";
import { DEFAULTS, newWork, type Work } from "../state/work.ts";
import type { EmbedTable } from "./embed-table.ts";

export const DATA_FILE = "counts.csv";
export const IMAGE_FILE = "plsa-lab.png";
/** In characters. More would swamp a post's source. */
export const LARGEST_INLINE = 100_000;

/** The element's attributes that are not part of the state. */
export interface Look {
  show: string;
  theme?: string;
  lang?: string;
}

export type Attributes = Record<string, string | number | undefined>;

/** The part of the lab's work that an embed with this look can show. */
export function embedWork(lab: Lab, { text, readOptions }: EmbedTable, look: Look): Work {
  const { settings, continuations, display, selection, step } = lab.work;
  const model = lab.result?.model;
  // The single script cannot choose beta, so it is given the one that was chosen.
  const beta = settings.beta === "auto" ? model?.beta : settings.beta;
  const topicNames = (model?.pz ?? []).flatMap((_, topic) => {
    const name = lab.givenName(topic);
    return name ? [{ name, topic }] : [];
  });
  return newWork({
    ...{ source: { text }, readOptions, continuations, display, selection, topicNames },
    settings: { ...settings, beta },
    step: /step|traces/.test(look.show) ? step : undefined,
  });
}

export function attributesOf(work: Work, look: Look): Attributes {
  const attributes: Attributes = { k: work.settings.k, seed: work.settings.seed };
  for (const [name, { get }] of Object.entries(ATTRIBUTES)) {
    if (get(work) !== get(DEFAULTS)) attributes[name] = get(work);
  }
  return { ...attributes, ...look };
}

export function scriptCode(script: string, work: Work, look: Look): string {
  const { text } = work.source;
  const isInline = text.length <= LARGEST_INLINE;
  const attributes = { ...attributesOf(work, look), src: isInline ? undefined : DATA_FILE };
  const content = isInline ? `\n<pre>\n${escaped(text)}\n</pre>\n` : "";
  return `${tag("script", { src: script })}</script>\n${tag("plsa-lab", attributes)}${content}</plsa-lab>`;
}

/** The fragment for embed.html, or nothing if it would be too long. */
export function frameLink(lab: Lab, work: Work, look: Look): Promise<string | undefined> {
  return writeLink({ work, fit: lab.result?.model, extras: { ...look } });
}

export function iframeCode(src: string, height: number): string {
  const attributes = { src, title: "PLSA Lab", width: "100%", height, loading: "lazy" };
  // Where a browser can fit the frame to its content, the fixed height has to give way.
  const fitting = "frame-sizing: content-height";
  const style = `border: 0; ${fitting}; height: if(supports(${fitting}): auto; else: ${height}px)`;
  return `${tag("iframe", { ...attributes, style })}</iframe>`;
}

export function imageCode(href: string, alt: string): string {
  return `${tag("a", { href })}${tag("img", { src: IMAGE_FILE, alt, style: "max-width: 100%" })}</a>`;
}

function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => {
    // An address is already percent-encoded, and HTML takes none of a link's keys for an entity.
    const text = key === "src" || key === "href" ? `${value}` : escaped(`${value}`);
    return value === undefined ? [] : ` ${key}="${text.replaceAll('"', "&quot;")}"`;
  });
  return `<${name}${pairs.join("")}>`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
