// Writes dist/plsa.d.ts and dist/types/: the library's declarations, resolvable outside this project.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { run } from "./shell.mjs";

const EMITTED = "build/types";
const SPECIFIER = /(from |import\(|import )"([^"]+)"/g;

export function buildTypes() {
  run("tsc", ["--project", "scripts/tsconfig.types.json"]);
  const shipped = new Set();

  /** Ships a declaration file and those that it imports.
   * @type {(name: string) => void} */
  function ship(name) {
    if (shipped.has(name)) return;
    shipped.add(name);
    const text = declarationsOf(name).replace(SPECIFIER, (_, keyword, specifier) => {
      const imported = specifier.startsWith("#")
        ? specifier.slice(1)
        : posix.join(posix.dirname(name), specifier).replace(/\.ts$/, "");
      ship(imported);
      return `${keyword}"./${posix.relative(posix.dirname(name), imported)}.js"`;
    });
    mkdirSync(posix.dirname(`dist/types/${name}`), { recursive: true });
    writeFileSync(`dist/types/${name}.d.ts`, text);
  }

  ship("library/index");
  writeFileSync("dist/plsa.d.ts", 'export * from "./types/library/index.js";\n');
}

/** @type {(name: string) => string} */
function declarationsOf(name) {
  if (name.startsWith("wasm/")) {
    // Only the data types are public. The rest would ask for more of a user's `lib` setting.
    const glue = readFileSync(`build/${name}/${posix.basename(name)}.d.ts`, "utf8");
    return glue.replace(/^export type InitInput.*/ms, "").replace(/^.*Symbol\.dispose.*\n/gm, "");
  }
  // An import without names is there for its messages, which have no public types.
  return readFileSync(`${EMITTED}/${name}.d.ts`, "utf8").replace(/^import ".*\n/gm, "");
}
