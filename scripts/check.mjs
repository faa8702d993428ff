// Every linter and test, on a finished build.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, installChromium, installWithApt } from "./browser.mjs";
import { run } from "./shell.mjs";
import { WASM_TARGET } from "./tools.mjs";
import { featuresOf, moduleNames } from "./wasm.mjs";

/** Other programs that some tests use: each Debian package, and the names of its command. */
const OPTIONAL = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "libreoffice-calc": ["soffice"],
  pandoc: ["pandoc"],
  "python3-markdown": ["markdown_py"],
  xdotool: ["xdotool"],
  xvfb: ["Xvfb"],
};

/** @type {() => string[]} */
const missingPrograms = () =>
  Object.entries(OPTIONAL).flatMap(([name, commands]) => (findOnPath(commands) ? [] : name));

export function check() {
  installChromium();
  if (missingPrograms().length > 0) installWithApt(missingPrograms());
  process.env.RUSTDOCFLAGS = "--deny warnings";
  /** @type {(...options: string[]) => string[]} */
  const clippy = (...options) => ["clippy", "--locked", ...options, "--", "--deny", "warnings"];
  const native = ["--features", "files,parallel,unspaced"];
  const scripts = readdirSync("tests", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".test.mjs"))
    .map((path) => join("tests", path));
  /** @typedef {[title: string, command: string, args: string[]]} Step
   * @type {Step[]} */
  const steps = [
    ["Rust formatting", "cargo", ["fmt", "--all", "--check"]],
    ["Clippy, as the crate comes", "cargo", clippy("--workspace")],
    ["Clippy, with every native feature", "cargo", clippy("--all-targets", ...native)],
    ...moduleNames.map(
      /** @returns {Step} */
      (name) => [
        `Clippy, the ${name} module`,
        "cargo",
        clippy("--target", WASM_TARGET, ...featuresOf(name)),
      ],
    ),
    ["The crate's docs", "cargo", ["doc", "--locked", "--no-deps", ...native]],
    ["The crate's package", "cargo", ["package", "--locked", "--allow-dirty", "--quiet"]],
    ["Biome", "biome", ["ci", "--error-on-warnings", "--colors=off"]],
    ["TypeScript", "tsc", ["--strict", "--noEmit"]],
    ["Python", "node", [join("scripts", "lint-python.mjs")]],
    ["Rust tests", "cargo", ["test", "--locked", ...native]],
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
  if (missingPrograms().length > 0) {
    console.warn(
      `\n!! NOT TESTED: the tests that need ${missingPrograms().join(", ")} were skipped.`,
    );
  }
}
