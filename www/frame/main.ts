// embed.html, for an iframe: the element alone, in the state that the fragment gives. Like the
// element, it keeps nothing on the reader's device.
import type { LabElement } from "../element/element.ts";
import { asPlsaError } from "../engine/error.ts";
import { addLanguage, type Coded, explain, messages } from "../messages/catalogue.ts";
import { share } from "../messages/en/site.ts";
import * as ja from "../messages/ja/site.ts";
import { languageOf, languageTag } from "../messages/languages.ts";
import * as zh from "../messages/zh/site.ts";
import { readLink } from "../saved/link.ts";

const element = document.querySelector("plsa-lab") as LabElement;
const keys = new URLSearchParams(location.hash.slice(1));
const language = languageOf(keys.get("lang"));
addLanguage("ja", ja);
addLanguage("zh", zh);
document.documentElement.lang = languageTag(language);

function say(detail?: Coded): void {
  if (detail) document.querySelector("[role=alert]")?.append(explain(detail, language));
}

for (const name of ["show", "theme", "lang"]) {
  const value = keys.get(name);
  if (value) element.setAttribute(name, value);
}
// The site takes the same link. A lesson's figure has its place there, and needs no more.
const tab = !keys.has("tab") && /\bstep\b/.test(element.show) ? "&tab=step" : "";
const fragment = keys.has("figure-name")
  ? `tab=lessons&lesson=${keys.get("lesson") ?? 1}`
  : keys + tab;
Object.assign(document.links[0] ?? {}, {
  href: `./#${fragment}`,
  text: messages(share, language).openInLab,
});

readLink(keys, () => Promise.reject(new RangeError())).then(
  (opened) => {
    element.lab.replace(opened);
    element.hidden = false;
  },
  (error) => say(asPlsaError(error).problem),
);
addEventListener("hashchange", () => location.reload());

// The host's line of script hears the message. Without it, `frame-sizing` follows when asked.
const { requestResize } = window as { requestResize?: () => void };
new ResizeObserver(() => {
  if (window === parent) return;
  parent.postMessage(
    { plsaLabHeight: Math.ceil(document.body.getBoundingClientRect().height) },
    "*",
  );
  requestResize?.();
}).observe(document.body);
