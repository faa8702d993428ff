// The packed tarball, installed outside the checkout as its users would.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { root } from "../../scripts/shell.mjs";
import { snippets } from "./snippets.mjs";

/** The programs of docs/api.md, each with the lines that it says it prints. */
export const examples = snippets("api.md", "js").map((code) => ({
  code,
  prints: Array.from(code.matchAll(/^console\.log.* \/\/ (.*)$/gm), ([, line]) => line),
}));

/** Call once in a test file. */
export function useApp() {
  const folder = mkdtempSync(join(tmpdir(), "plsa-package-"));
  const app = join(folder, "app");
  const shell = (command, cwd = app) => execSync(command, { cwd, encoding: "utf8" });
  const write = (name, text) => writeFileSync(join(app, name), text);
  before(() => {
    // Packed from a copy without scripts: `prepare` would rebuild dist/ under the other tests.
    const source = join(folder, "source");
    cpSync(join(root, "dist"), join(source, "dist"), { recursive: true });
    const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = shell("npm pack --silent", source).trim();
    mkdirSync(app);
    write("package.json", '{ "type": "module" }');
    shell(`npm install --offline --no-audit --no-fund ../source/${tarball}`);
  });
  after(() => rmSync(folder, { recursive: true }));
  return { app, shell, write };
}
