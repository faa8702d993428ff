// Every linter and test, on a finished build.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, installChromium, installWithApt } from "./browser.mjs";
import { run } from "./shell.mjs";
import { WASM_TARGET } from "./tools.mjs";

export function check() {
  installChromium();
  // Embed code is tried through both.
  if (!findOnPath(["pandoc"]) || !findOnPath(["markdown_py"]))
    installWithApt(["pandoc", "python3-markdown"]);
  const strictly = ["--locked", "--all-features", "--", "-D", "warnings"];
  const scripts = readdirSync("tests", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".test.mjs"))
    .map((path) => join("tests", path));
  /** @type {[string, string, string[]][]} */
  const steps = [
    ["Rust formatting", "cargo", ["fmt", "--check"]],
    ["Clippy, native", "cargo", ["clippy", "--all-targets", ...strictly]],
    ["Clippy, WebAssembly", "cargo", ["clippy", "--target", WASM_TARGET, ...strictly]],
    ["Biome", "biome", ["ci", "--error-on-warnings", "--colors=off"]],
    ["TypeScript", "tsc", ["--strict", "--noEmit"]],
    ["Rust tests", "cargo", ["test", "--locked", "--features", "files,unspaced"]],
    [
      "Library and browser tests",
      "node",
      ["--test", "--test-concurrency=2", "--test-reporter=spec", ...scripts],
    ],
  ];
  for (const [title, command, args] of steps) {
    console.log(`\n== ${title}`);
    run(command, args);
  }
}
