// The lessons' words as data, and their figures in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

/** A TypeScript module of www/, which Node cannot import by itself. */
export async function source(path) {
  const entryPoints = [new URL(`../../www/${path}`, import.meta.url).pathname];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

export const numerals = (text) => text.match(/−?\d+(?:\.\d+)?/g) ?? [];

/** Every string in a tree of messages, with its path. */
export function strings(tree, path = "") {
  if (typeof tree === "string") return [[path, tree]];
  return Object.entries(tree).flatMap(([key, part]) => strings(part, `${path}/${key}`));
}

export async function openLesson(site, t, lesson, options) {
  const page = await site.open(t, `#tab=lessons&lesson=${lesson}`, options);
  await page.locator("plsa-lessons article").waitFor();
  return page;
}

export const runQuestion = (page) => page.locator("plsa-lesson-question .stage > button").click();

/** A figure, once it is in view and has fitted what it was given. */
export async function figure(page, name) {
  const box = page.locator(`plsa-lesson-figure[name=${name}]`);
  const element = box.locator("plsa-lab");
  await element.scrollIntoViewIfNeeded();

  /** Polls `read`, which runs in the page, until it gives something. */
  const until = async (locator, read, argument) => {
    for (let tries = 0; tries < 1200; tries++) {
      const value = await locator.evaluate(read, argument);
      if (value) return value;
      await page.waitForTimeout(50);
    }
    throw new Error(`the figure "${name}" never settled`);
  };
  const fit = () =>
    until(element, ({ lab, model }) => {
      if (!lab.current) return undefined;
      const [theta, phi, byColumn] = ["pzGivenX", "pyGivenZ", "pzGivenY"].map((table) =>
        model[table].toArray(),
      );
      const { logLikelihood, iterations, converged, columnLabels: words } = model;
      const [counts, { drawn, settings, step }] = [lab.data.counts.toArray(), lab.work];
      const fitted = { theta, phi, byColumn, logLikelihood, iterations, converged };
      return { ...fitted, words, counts, drawn, settings, step };
    });
  return {
    box,
    fit,
    /** What a view has worked out for itself. */
    read: (view, read) => until(box.locator(`plsa-${view}`), read),
    /** The moment that a view of a stepped run shows. */
    frame: (view) =>
      until(box.locator(`plsa-${view}`), ({ frame, step, lab }) => {
        if (frame?.iteration !== step.iteration || frame.run.iterations < step.length) return;
        if (frame.counts !== lab.data?.counts) return;
        const { logLikelihoods, lowerBounds, references } = frame.run;
        const { before, now, sums, observed } = frame;
        return { logLikelihoods, lowerBounds, references, before, now, sums, observed };
      }),
    /** Presses one of the buttons above the figure, and waits for the state that it brings. */
    async press(button) {
      const old = await element.evaluateHandle(({ lab }) => lab.work);
      await box.getByRole("button", { name: button, exact: true }).first().click();
      await until(element, ({ lab }, old) => lab.work !== old, old);
      return fit();
    },
  };
}

/** Declares the test of one lesson of a class. `check` must `pin` every numeral of its prose, but
 * for those that are only `names`. */
export const claimsOf = (site, prose, first) => (key, names, check) => {
  const number = Object.keys(prose).indexOf(key) + first;
  test(`lesson ${number}: ${prose[key].title}`, async (t) => {
    const quoted = new Set(strings(prose[key]).flatMap(([, text]) => numerals(text)));
    const pinned = new Set(names);
    const pin = (text, value) => {
      assert.ok(quoted.has(text), `the prose does not say ${text}`);
      assert.equal(text, value.toFixed(text.split(".")[1]?.length ?? 0).replace("-", "−"));
      pinned.add(text);
    };
    const page = await openLesson(site, t, number);
    await runQuestion(page);
    await check((name) => figure(page, name), pin, page);
    assert.deepEqual(
      [...quoted].filter((text) => !pinned.has(text)),
      [],
    );
  });
};
