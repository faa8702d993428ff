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

/** Only where that needs no password. Says whether it succeeded.
 * @type {(packages: string[]) => boolean} */
export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !findOnPath(["apt-get"])) return false;
  console.log(`Installing ${packages.join(" and ")} with apt-get`);
  attempt("apt-get", ["update", "-qq"]);
  return attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages]);
}

export function installChromium() {
  if (findChromium() || (installWithApt(["chromium"]) && findChromium())) return;
  console.log("Installing Playwright's Chromium");
  run("playwright-core", ["install", "--no-shell", "chromium"]);
}

/** @type {(args?: string[], options?: import("playwright-core").LaunchOptions) => Promise<import("playwright-core").Browser>} */
export function launchChromium(args = [], options = {}) {
  installChromium();
  return chromium.launch({ executablePath: findChromium(), args, ...options });
}
