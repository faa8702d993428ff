// The versions that the README promises, against MDN's data and the crates' own claims.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { output } from "../../scripts/shell.mjs";
import { isOlder, LEAST_NODE, LEAST_RUST } from "../../scripts/tools.mjs";

const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");
const read = (path) => readFileSync(path, "utf8");
const readme = read("README.md");
const BROWSERS = Object.fromEntries(
  ["Safari", "Firefox", "Chrome"].map((name) => [
    name.toLowerCase(),
    new RegExp(`${name} ([\\d.]*\\d)`).exec(readme)[1],
  ]),
);

function isSupported({ __compat }) {
  return Object.entries(BROWSERS).every(([browser, least]) =>
    [__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added, version_removed, flags, prefix, alternative_name }) =>
          /\d/.test(added) &&
          !isOlder(least, added.replace("≤", "")) &&
          !(version_removed || flags || prefix || alternative_name),
      ),
  );
}

const featuresOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);
const owners = [...featuresOf(compat.javascript.builtins), ...featuresOf(compat.api)];
const members = owners.flatMap(([owner, feature]) =>
  featuresOf(feature).map(([key, member]) => ({
    owner,
    name: key.replace(/_static$/, ""),
    supported: isSupported(member),
  })),
);
const safeNames = new Set(members.filter((it) => it.supported).map((it) => it.name));
const ownersInUse = new Set(
  owners.filter(([, feature]) => isSupported(feature)).map(([name]) => name),
);

/** Without types, a method can be told only by its name: one that no supported feature shares.
 * Those of `v` are valibot's. */
function tooNewInScript(code) {
  const words = (pattern) => new Set(Array.from(code.matchAll(pattern), (match) => match[1]));
  const [called, paths] = [words(/(?<!\bv)\.(\w+)\(/g), words(/\b([A-Z]\w+\.\w+)/g)];
  const [constructed, defined] = [words(/new ([A-Z]\w+)/g), words(/^\s*(?:\w+ )*(\w+)[(<:]/gm)];
  const isUsed = ({ owner, name }) =>
    paths.has(`${owner}.${name}`) ||
    (ownersInUse.has(owner) && called.has(name) && !safeNames.has(name) && !defined.has(name));
  const classes = owners
    .map(([name]) => name)
    .filter(
      (name) => !ownersInUse.has(name) && constructed.has(name) && !code.includes(`class ${name}`),
    );
  return [
    ...classes,
    ...members.filter((it) => !it.supported && isUsed(it)).map((it) => `${it.owner}.${it.name}`),
  ];
}

function tooNewInStyles(css) {
  const { properties, selectors, types } = compat.css;
  const uses = [
    [properties, (name) => `[;{\\s]${name}:`],
    [selectors, (name) => `:${name}[(\\s,:]`],
    [{ ...types, ...types.color }, (name) => `[\\s:(]${name}\\(`],
    [compat.css["at-rules"], (name) => `@${name}\\b`],
  ];
  return uses.flatMap(([group, pattern]) =>
    featuresOf(group)
      .filter(([name, feature]) => !isSupported(feature) && new RegExp(pattern(name)).test(css))
      .map(([name]) => name),
  );
}

/** A browser that lacks these passes over them, and the page is only a little plainer. */
const ONLY_REFINE = [
  "accent-color",
  "field-sizing",
  "overscroll-behavior",
  "scrollbar-width",
  "text-wrap",
  "-webkit-inner-spin-button",
  "has",
  "page",
];

function sources(extension) {
  const paths = readdirSync("www", { recursive: true }).filter((path) => path.endsWith(extension));
  const code = paths.map((path) => read(`www/${path}`)).join("\n");
  return code.replace(/^\s*(\/\/|\/\*\*).*/gm, "");
}

test("the check knows what is too new", () => {
  const script =
    "URL.canParse(a); Object.groupBy(b); c.isSubsetOf(d); e.toSorted(); new Float16Array()";
  assert.deepEqual(tooNewInScript(script).sort(), [
    "Float16Array",
    "Map.groupBy",
    "Object.groupBy",
    "Set.isSubsetOf",
    "URL.canParse",
  ]);
  assert.deepEqual(tooNewInStyles("a:has(b) { color: light-dark(red, blue); gap: 0 }"), [
    "has",
    "light-dark",
  ]);
});

test("the scripts and styles use nothing that a promised browser lacks", () => {
  assert.deepEqual(tooNewInScript(sources(".ts")), []);
  assert.deepEqual(tooNewInStyles(sources(".css")), ONLY_REFINE);
});

test("no crate needs a later Rust than is promised, and the workflow builds with that", () => {
  const metadata = output("cargo", [
    "metadata",
    "--locked",
    "--all-features",
    "--format-version=1",
  ]);
  const needsMore = ({ rust_version: needed }) => needed && isOlder(`${LEAST_RUST}.0`, needed);
  assert.deepEqual(
    JSON.parse(metadata)
      .packages.filter(needsMore)
      .map(({ name }) => name),
    [],
  );
  assert.ok(readme.includes(`Rust ${LEAST_RUST} or later and Node ${LEAST_NODE} or later`));
  assert.ok(read(".github/workflows/pages.yml").includes(`RUSTUP_TOOLCHAIN: "${LEAST_RUST}"`));
});

test("no npm package needs a later Node than is promised", () => {
  const { packages } = JSON.parse(read("package-lock.json"));
  const firstOf = (range) => range.match(/\d+(\.\d+)*/)?.[0] ?? "0";
  const needsMore = ([, { engines, optional }]) =>
    !optional && isOlder(`${LEAST_NODE}.0`, firstOf(engines?.node ?? ""));
  assert.deepEqual(
    Object.entries(packages)
      .filter(needsMore)
      .map(([name]) => name),
    [],
  );
});
