// Finds a Chromium or Chrome for tests and benchmarks, or installs one.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { attempt, run } from "./shell.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** @type {(names: string[]) => string | undefined} */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @type {() => string | undefined} */
function findChromium() {
  return (
    process.env.CHROME_PATH ?? findOnPath(NAMES) ?? [chromium.executablePath()].find(existsSync)
  );
}

export function installChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && findOnPath(["apt-get"])) {
    console.log("Installing Chromium with apt-get");
    attempt("apt-get", ["update", "-qq"]);
    attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"]);
    if (findChromium()) return;
  }
  console.log("Installing Playwright's Chromium");
  run("playwright-core", ["install", "--no-shell", "chromium"]);
}

/** @type {(args?: string[]) => Promise<import("playwright-core").Browser>} */
export function launchChromium(args = []) {
  installChromium();
  return chromium.launch({ executablePath: findChromium(), args });
}
