import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { useSite } from "../support/browser.mjs";
import { fitted, openHost, TABLE } from "../support/host.mjs";
import { countsBox } from "../support/page.mjs";
import {
  boxText,
  downloaded,
  openDialog,
  openProject,
  paste,
  pickFiles,
  shared,
  update,
  workOf,
} from "../support/sharing.mjs";

const site = useSite();
const follow = (t, link) => site.open(t, link.slice(site.url.length));
const keysOf = (link) => new URLSearchParams(link.split("#")[1]);
const dataOf = (link) => gunzipSync(Buffer.from(keysOf(link).get("data"), "base64url")).toString();
const AWKWARD = 'id,<b>&amp;,"茶, ケーキ",</pre>\n=1+1,6,2,0\n"say ""hi""",3,1,1\n&copy,0,1,8';
const CHOICES = {
  settings: { k: 2, seed: 77, method: "em", maxIterations: 3, tolerance: 1e-7 },
  continuations: 1,
  display: { table: "pzGivenY", grouped: true, topColumns: 3 },
  selection: { kind: "row", index: 1 },
  topicNames: [{ name: 'Tea, "cake" & <b>', topic: 1 }],
};

async function chosen(t) {
  const page = await site.open(t);
  await paste(page, AWKWARD);
  await update(page, CHOICES);
  return { page, model: await fitted(page), state: await workOf(page) };
}

async function example(page, name) {
  await page.getByRole("button", { name: "Examples" }).click();
  await page.getByRole("button", { name }).click();
  await page.getByRole("list", { name: "Examples" }).waitFor({ state: "hidden" });
  return fitted(page);
}

test("a link gives the same state and the same numbers, and its settings can be edited", async (t) => {
  const { page, model, state } = await chosen(t);
  const link = await shared(page);
  assert.match(link, /#v=2&.*k=2&seed=77&method=em&max-iterations=3&.*select=row-2/);
  const other = await follow(t, link);
  assert.deepEqual(await fitted(other), model);
  assert.deepEqual(await workOf(other), state);
  const edited = await follow(t, link.replace("k=2", "k=3"));
  assert.equal((await fitted(edited)).k, 3);
  for (const one of [other, edited])
    assert.equal(await one.getByRole("alert").getByRole("button").count(), 0);
});

test("a link holds the tab and the place in the step-through", async (t) => {
  const page = await site.open(t, "#tab=step");
  const step = (name) => page.getByRole("button", { name, exact: true }).click();
  for (const name of ["E-step", "M-step", "E-step"]) await step(name);
  const link = await shared(page);
  assert.match(link, /tab=step.*iteration=2&phase=e/);
  const other = await follow(t, link);
  await other.getByRole("button", { name: "M-step", exact: true }).waitFor();
  assert.deepEqual(await workOf(other), await workOf(page));
});

test("a link names an example, and leaves out the input that is out of sight", async (t) => {
  const page = await site.open(t);
  await paste(page, "id,secret,plan\na,1,2\nb,3,1");
  const bank = await example(page, /bank/i);
  const link = await shared(page);
  assert.equal(keysOf(link).get("example"), "bank");
  assert.equal(keysOf(link).has("data"), false);
  assert.deepEqual(await fitted(await follow(t, link)), bank);
  await page
    .getByRole("textbox")
    .first()
    .fill("river bank water\nmoney bank loan\nriver water\nmoney loan");
  await fitted(page);
  await update(page, { topicNames: [{ name: "Old", topic: 0, columns: ["secret", "plan"] }] });
  const own = dataOf(await shared(page));
  assert.deepEqual([own.includes("money bank loan"), own.includes("secret")], [true, false]);
  await example(page, /flight/i);
  assert.ok((await shared(page)).length < site.url.length + 80);
});

test("a bad link is explained, and the kept work stays", async (t) => {
  const link = await shared((await chosen(t)).page);
  const data = keysOf(link).get("data");
  const withData = (content) => link.replace(data, gzipSync(content).toString("base64url"));
  const cuts = [1, 5, 12, 60, data.length + 40].map((cut) => [link.slice(0, -cut), /cut off/]);
  const cases = [
    ...cuts,
    [link.replace(data, data.slice(0, 40) + data.slice(44)), /damaged/],
    [link.replace("v=2", "v=3"), /newer version/],
    [link.replace("table=pzGivenY", "table=constructor"), /damaged/],
    [withData('{"topicNames":7}\n'), /damaged/],
    [withData("null\n"), /damaged/],
    [withData('{"source":{"files":[{"$":"file","name":"a","size":99}]}}\n'), /damaged/],
    [withData(Buffer.alloc(17 * 2 ** 20)), /over the limit of 16 MB/],
    [`${site.url}#tab=nowhere`, /damaged/],
    [`${site.url}#example=toString`, /damaged/],
  ];
  const page = await site.open(t);
  await paste(page, TABLE);
  for (const [bad, message] of cases) {
    await page.goto(bad);
    await page
      .getByRole("alert")
      .filter({ hasText: message })
      .getByRole("button", { name: "Close" })
      .click();
    assert.equal(await countsBox(page).inputValue(), TABLE);
  }
});

test("the embed code and the iframe code show the same model on another site", async (t) => {
  const { page, model } = await chosen(t);
  const dialog = await openDialog(page, "Share");
  await dialog.getByRole("checkbox", { name: "K", exact: true }).uncheck();
  await dialog.locator('plsa-lab[show="heatmap words"]').waitFor();
  assert.deepEqual(await fitted(dialog), model, "the preview");
  const [script, iframe] = [
    await boxText(dialog, "Embed code"),
    await boxText(dialog, "Iframe code"),
  ];
  const frame = (await openHost(t, site, { "/": iframe })).frameLocator("iframe");
  for (const host of [await openHost(t, site, { "/": script }), frame]) {
    assert.deepEqual(await fitted(host), model);
    await host.getByRole("heading", { name: 'Tea, "cake" & <b>' }).waitFor();
    assert.equal(await host.getByRole("spinbutton").count(), 0);
  }
  const onwards = await frame.getByRole("link").evaluate((link) => link.href);
  assert.deepEqual(await fitted(await follow(t, onwards)), model);
  assert.match(
    await boxText(dialog, "Image code"),
    /^<a href="[^"]+#v=2.*<img src="heatmap-\w+\.png"/,
  );
  const { buffer } = await downloaded(dialog, /\.png$/);
  assert.equal(buffer.toString("latin1", 1, 4), "PNG");
});

test("text and large sparse tables are embedded as their counts", async (t) => {
  const page = await site.open(t);
  for (const name of [/bank/i, /flight/i]) {
    const model = await example(page, name);
    const dialog = await openDialog(page, "Share");
    const files = { "/": await boxText(dialog, "Embed code") };
    const [file] = /counts-\w+\.csv/.exec(files["/"]) ?? [];
    if (file) files[`/${file}`] = (await downloaded(dialog, file)).buffer;
    await page.keyboard.press("Escape");
    const shown = await fitted(await openHost(t, site, files));
    const rowLabels = file ? model.rowLabels : model.rowLabels.map((_, row) => `${row + 1}`);
    assert.deepEqual(shown, { ...model, rowLabels });
  }
});

test("data too long for a link go in a project file, with the model", async (t) => {
  const page = await site.open(t);
  let seed = 1;
  const count = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % 1000;
  };
  const lines = Array.from({ length: 600 }, () => Array.from({ length: 40 }, count).join(","));
  await pickFiles(page, "Open a file…", [
    { name: "big.csv", buffer: Buffer.from(lines.join("\n")) },
  ]);
  await page.getByText("big.csv").waitFor();
  await update(page, CHOICES);
  const [model, state] = [await fitted(page), await workOf(page)];
  const dialog = await openDialog(page, "Share");
  await dialog.getByText("too long for a link").waitFor();
  await dialog.getByRole("checkbox", { name: "Include the unused columns" }).check();
  const project = await downloaded(dialog, "Save project");

  const other = await site.open(t);
  await paste(other, TABLE);
  await pickFiles(other, "Open a file…", [project]);
  await other.getByText("big.csv").waitFor();
  assert.deepEqual(await fitted(other), model);
  assert.deepEqual(await workOf(other), state);
  await other.getByRole("button", { name: "Undo" }).click();
  assert.equal(await countsBox(other).inputValue(), TABLE);
});

test("a project's model is shown as saved, and a bad project is explained", async (t) => {
  const { page } = await chosen(t);
  const { buffer } = await downloaded(await openDialog(page, "Share"), "Save project");
  const start = buffer.indexOf("\n") + 1;
  const edited = (from, to) => {
    const plain = gunzipSync(buffer.subarray(start)).toString("latin1").replace(from, to);
    return Buffer.concat([buffer.subarray(0, start), gzipSync(Buffer.from(plain, "latin1"))]);
  };
  const other = await site.open(t);
  await paste(other, TABLE);
  const cases = [
    [buffer.subarray(0, -9), /damaged or cut off/],
    [Buffer.from(TABLE), /not a PLSA Lab project/],
    [Buffer.from("PLSA Lab project, format 3\n"), /newer version/],
    [edited('"rows":2', '"rows":3'), /damaged/],
  ];
  for (const [bad, message] of cases) {
    await openProject(other, bad);
    await other
      .getByRole("alert")
      .filter({ hasText: message })
      .getByRole("button", { name: "Close" })
      .click();
    assert.equal(await countsBox(other).inputValue(), TABLE);
  }
  await openProject(other, edited(/"iterations":\d+/, '"iterations":4321'));
  await other.getByText("4,321 iterations").waitFor();
  // A model that is not of these counts is fitted again.
  await openProject(other, edited('"rowLabels":["=1+1"', '"rowLabels":["other"'));
  await other.getByText("4,321 iterations").waitFor({ state: "detached" });
  assert.equal((await fitted(other)).rowLabels[0], "=1+1");
});

test("a link to a lesson is short, and neither carries nor disturbs anyone's data", async (t) => {
  const page = await site.open(t);
  await paste(page, TABLE);
  await page.goto(`${site.url}#tab=lessons&lesson=3`);
  await page
    .locator("article")
    .getByText(/Lesson 3/)
    .first()
    .waitFor();
  assert.equal(await shared(page), `${site.url}#tab=lessons&lesson=3`);
  await page.getByRole("button", { name: "Explore", exact: true }).first().click();
  assert.equal(await countsBox(page).inputValue(), TABLE);
});

test("on one's own computer, links and codes can point to a public copy", async (t) => {
  const page = await site.open(t);
  await fitted(page);
  const dialog = await openDialog(page, "Share");
  const fragment = (await boxText(dialog, "Link")).split("#")[1];
  const address = dialog.getByRole("textbox", { name: "Address of a public copy of the site" });
  const note = dialog.getByText("work only here");
  for (const typed of ["https://school.example/lab/#k=3", " school.example/lab"]) {
    await address.fill(typed);
    assert.equal(await boxText(dialog, "Link"), `https://school.example/lab/#${fragment}`);
  }
  assert.equal(await note.count(), 0);
  for (const [id, file] of Object.entries({ script: "plsa-lab.js", iframe: "embed.html" })) {
    const box = await dialog.locator(`#${id}`).elementHandle();
    await page.waitForFunction((box) => box.value, box);
    assert.ok((await box.inputValue()).includes(`"https://school.example/lab/${file}`));
  }
  await address.fill("file:///lab");
  assert.equal(await boxText(dialog, "Link"), `${site.url}#${fragment}`);
  assert.equal(await note.count(), 1);
});
