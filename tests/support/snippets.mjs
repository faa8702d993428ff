import { readFileSync } from "node:fs";

/** The fenced blocks of one language in a page of docs/. */
export function snippets(page, language) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return Array.from(text.matchAll(fence), ([, code]) => code);
}
