// The HTML that puts a work in someone else's page: by script, iframe or image.
import { ATTRIBUTES } from "../state/keys.ts";
import { DEFAULTS, type Work } from "../state/work.ts";

/** The element's attributes that are not part of the work. */
export interface Look {
  show: string;
  theme?: string;
  lang?: string;
}

export type Attributes = Record<string, string | number | undefined>;

/** Gives each iframe the height that its page asks for. */
const SIZER =
  'addEventListener("message", function (e) { for (const f of document.querySelectorAll("iframe")) if (f.contentWindow === e.source) if (e.data?.plsaLabHeight) f.style.height = e.data.plsaLabHeight + "px"; })';

export function attributesOf(work: Work, look: Look): Attributes {
  const attributes: Attributes = work.figure.name
    ? {}
    : { k: work.settings.k, seed: work.settings.seed };
  for (const [name, { get }] of Object.entries(ATTRIBUTES)) {
    if (get(work) !== get(DEFAULTS)) attributes[name] = get(work);
  }
  return { ...attributes, ...look };
}

/** The data go inline, unless the attributes name a file. */
export function scriptCode(script: string, attributes: Attributes, text: string): string {
  const content = attributes.src || !text ? "" : `\n<pre>\n${escaped(text)}\n</pre>\n`;
  return block(
    `${tag("script", { src: script })}</script>`,
    `${tag("plsa-lab", attributes)}${content}</plsa-lab>`,
  );
}

export function iframeCode(src: string, height: number): string {
  const attributes = { src, title: "PLSA Lab", width: "100%", height, loading: "lazy" };
  // Where the host strips the script, Chromium can still fit the frame to its content.
  const fitting = "frame-sizing: content-height";
  const style = `border: 0; ${fitting}; height: if(supports(${fitting}): auto; else: ${height}px)`;
  return block(`<script>${SIZER}</script>`, `${tag("iframe", { ...attributes, style })}</iframe>`);
}

export function imageCode(src: string, alt: string, href?: string): string {
  const image = tag("img", { src, alt, style: "max-width: 100%" });
  return href ? `${tag("a", { href })}${image}</a>` : image;
}

/** A name that differs whenever the content does, so that two figures can lie in one folder. */
export function fileName(stem: string, content: string, extension: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < content.length; index++) {
    hash = Math.imul(hash ^ content.charCodeAt(index), 0x01000193);
  }
  return `${stem}-${(hash >>> 0).toString(16).padStart(8, "0")}.${extension}`;
}

/** Markdown takes a tag that it does not know for running text, but leaves a <div> alone. */
function block(...lines: string[]): string {
  return ["<div>", ...lines, "</div>"].join("\n");
}

function tag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => {
    // An address is already percent-encoded, and HTML takes none of a link's keys for an entity.
    const text =
      key === "src" || key === "href" ? `${value}` : escaped(`${value}`).replaceAll("\n", "&#10;");
    return value === undefined ? [] : ` ${key}="${text.replaceAll('"', "&quot;")}"`;
  });
  return `<${name}${pairs.join("")}>`;
}

/** Besides HTML's own signs: a tab, which Markdown turns into spaces; a blank line, which ends its
 * HTML; and the braces that begin a template in Jekyll, Hugo or Quarto. */
function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/[>\t]|\{(?=[{%#])|\n(?= *\n)/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
