import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** A folder of www/ imports only from those before it. */
const LAYERS = `messages engine library figures state files element
  heatmap likelihood settings source topics text examples choose step lessons
  saved keep export share frame page`.split(/\s+/);

/** Imports of types alone are left out: they are gone once built. */
function imports(root) {
  const sources = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(".ts"));
  return sources.flatMap((path) => {
    const from = path.replaceAll("\\", "/");
    const code = readFileSync(`${root}/${from}`, "utf8").replace(/^import type[^;]*;/gm, "");
    const targets = [...code.matchAll(/"(\.\.?\/[^"]+)"/g)];
    return targets.map(([, to]) => [from, posix.join(posix.dirname(from), to)]);
  });
}

test("the folders of www depend on each other one way", () => {
  const folders = readdirSync("www", { withFileTypes: true }).filter((it) => it.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), LAYERS.toSorted());
  const rank = (path) => LAYERS.indexOf(path.split("/")[0]);
  const backwards = imports("www").filter(([from, to]) => rank(from) >= 0 && rank(to) > rank(from));
  assert.deepEqual(backwards, []);
});

test("only the library calls the engine's operations", () => {
  const sources = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(".ts"));
  const callers = sources.filter((path) => /\brun\(\s*"/.test(readFileSync(`www/${path}`, "utf8")));
  assert.ok(callers.length > 0);
  assert.deepEqual(
    callers.filter((path) => !path.startsWith("library")),
    [],
  );
});

test("the crate's modules depend on each other one way", () => {
  const order =
    "cores slices prose counts read files text model em step select inspect sample family fixed_topics wasm lib".split(
      " ",
    );
  const sources = readdirSync("src", { recursive: true }).filter((path) => path.endsWith(".rs"));
  const backwards = sources.flatMap((path) => {
    const rank = order.indexOf(/^\w+/.exec(path)[0]);
    assert.ok(rank >= 0, path);
    const code = readFileSync(`src/${path}`, "utf8").replace(/\/\/.*/g, "");
    const paths = (code.match(/crate::(\{[^;]*|\w+)/g) ?? []).join(" ");
    const later = order.slice(rank + 1).filter((name) => paths.match(`\\b${name}\\b`));
    return later.map((name) => [path, name]);
  });
  assert.deepEqual(backwards, []);
});
