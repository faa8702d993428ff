// Writes the dictionaries and large examples into build/assets/.
import { mkdirSync } from "node:fs";

export async function buildAssets() {
  mkdirSync("build/assets", { recursive: true });
}
