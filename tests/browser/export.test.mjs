import assert from "node:assert/strict";
import { test } from "node:test";
import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { csvParseRows, dsvFormat } from "d3-dsv";
import { fit, readCounts, readFiles } from "../../dist/plsa.js";
import { useSite } from "../support/browser.mjs";
import { bandedTable, fitted, openFiles } from "../support/page.mjs";
import { boxText, downloaded, openDialog, paste, update } from "../support/sharing.mjs";

const site = useSite();
const TABLE =
  'id,茶,"a;b",<i>&,@sum\n=1+1,6,2,0,0\n"x, ""y""",3,1,1,0\nempty,0,0,0,0\nお菓子\u0008,0,0.5,8,3';
const counts = await readCounts(TABLE);
const model = await fit(counts, { k: 2, seed: 1 });

async function exportDialog(t, options) {
  const page = await site.open(t, "", options);
  await paste(page, TABLE);
  await update(page, { topicNames: [{ name: "-sweet", topic: 1 }] });
  const dialog = await openDialog(page, "Export");
  await dialog.waitFor();
  return dialog;
}

async function csv(dialog, title, parse = csvParseRows) {
  const text = (await downloaded(dialog, new RegExp(`^${title}:.*CSV`))).buffer.toString();
  assert.equal(text[0], "\ufeff");
  return parse(text.slice(1));
}

const UNNAMED = "Topic 1: <i>& · @sum";
const numbers = (rows) => rows.slice(1).map((row) => row.slice(1, 3).map(Number));
const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

test("the tables hold every digit, and labels stay text", async (t) => {
  const dialog = await exportDialog(t);
  const theta = await csv(dialog, "P\\(z\\|x\\)");
  assert.deepEqual(theta[0], ["row", UNNAMED, "-sweet", "note"]);
  const notes = theta.slice(1, 4).map((row) => [row[0], row[3]]);
  assert.deepEqual(notes, [
    ["'=1+1", ""],
    ['x, "y"', ""],
    ["empty", "no data"],
  ]);
  assert.deepEqual(numbers(theta), model.pzGivenX.toArray());
  assert.deepEqual(numbers(await csv(dialog, "P\\(z\\|y\\)")), model.pzGivenY.toArray());
  assert.deepEqual(
    transposed(numbers(await csv(dialog, "P\\(x\\|z\\)"))),
    model.pxGivenZ.toArray(),
  );
  assert.deepEqual(
    transposed(numbers(await csv(dialog, "P\\(y\\|z\\)"))),
    model.pyGivenZ.toArray(),
  );
  const main = (await csv(dialog, "Main topics")).slice(1).map((row) => row.slice(1));
  const largest = (shares) => {
    const topic = shares.indexOf(Math.max(...shares));
    return [topic + 1, [UNNAMED, "-sweet"][topic], shares[topic]].map(String);
  };
  assert.deepEqual(main, model.pzGivenX.toArray().map(largest).with(2, ["", "no data", ""]));
  const last = async (title) =>
    (await csv(dialog, title)).slice(1).map((row) => Number(row.at(-1)));
  assert.deepEqual(await last("P\\(z\\)"), model.pz);
  assert.deepEqual(await last("Log-likelihood"), model.logLikelihoods);
  assert.equal((await last("Top words"))[0], Math.max(...model.pyGivenZ.row(0)));
});

test("where the decimal mark is a comma, CSV is written as Excel expects it there", async (t) => {
  const dialog = await exportDialog(t, { locale: "de-DE" });
  const rows = await csv(dialog, "P\\(z\\|y\\)", dsvFormat(";").parseRows);
  assert.deepEqual(rows[2].slice(0, 2), ["a;b", `${model.pzGivenY.at(1, 0)}`.replace(".", ",")]);
});

test("every figure is well-formed SVG with its labels, and a PNG that is drawn on", async (t) => {
  const dialog = await exportDialog(t);
  const titles = await dialog
    .getByRole("button", { name: /SVG$/ })
    .evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
  assert.ok(titles.length >= 3);
  let texts = "";
  for (const title of titles) {
    const svg = (await downloaded(dialog, title)).buffer.toString();
    const png = (await downloaded(dialog, title.replace(/SVG$/, "PNG"))).buffer;
    const seen = await dialog.page().evaluate(
      async ([svg, png]) => {
        const root = new DOMParser().parseFromString(svg, "image/svg+xml");
        const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, image.height / 3, image.width, image.height / 2);
        return {
          broken: root.querySelector("parsererror") !== null,
          scale: image.width / root.documentElement.getAttribute("width"),
          drawn: new Set(new Uint32Array(data.buffer)).size > 10,
          text: root.documentElement.textContent,
        };
      },
      [svg, [...png]],
    );
    assert.deepEqual([seen.broken, seen.scale, seen.drawn], [false, 2, true], title);
    assert.doesNotMatch(svg, /var\(--|<!--/);
    texts += seen.text;
  }
  for (const label of ["お菓子", "茶", "<i>&", "-sweet"]) assert.ok(texts.includes(label), label);
});

test("the model and the counts can be read back, and the paragraph has the settings", async (t) => {
  const dialog = await exportDialog(t);
  const saved = JSON.parse((await downloaded(dialog, /JSON$/)).buffer);
  assert.deepEqual(saved.pyGivenZ, model.pyGivenZ.toArray());
  assert.deepEqual(saved.topicNames, [UNNAMED, "-sweet"]);
  const again = await fit(counts, { k: 2, start: saved, maxIterations: 0 });
  assert.ok(Math.abs(again.logLikelihood - model.logLikelihood) < 1e-9);

  const files = [];
  for (const button of [/MTX$/, /vocabulary/, /row labels/]) {
    const { name, buffer } = await downloaded(dialog, button);
    files.push(new File([buffer], name));
  }
  assert.match(
    await files[0].text(),
    /^%%MatrixMarket matrix coordinate real general\n4 4 8\n1 1 6\n/,
  );
  const read = await readFiles(files);
  assert.deepEqual([read.toArray(), read.columnLabels], [counts.toArray(), counts.columnLabels]);

  const paragraph = await boxText(dialog, "Methods paragraph");
  for (const fact of ["4 rows by 4 columns", "K = 2", "seed 1", `${model.iterations} iteration`]) {
    assert.ok(paragraph.includes(fact), fact);
  }
});

test("the open tab adds its own tables, even if they finish behind the dialog", async (t) => {
  const page = await site.open(t, "#tab=choose");
  await page.getByText("Held-out curves, AIC, BIC and tempering").click();
  const { buffer } = await downloaded(await openDialog(page, "Export"), /each K, CSV/);
  assert.ok(csvParseRows(buffer.toString()).length > 2);
  await page.keyboard.press("Escape");
  await page.goto(`${site.url}#tab=step&iteration=3&length=5`);
  const trace = await downloaded(await openDialog(page, "Export"), /θ trace, CSV/);
  const shares = numbers(csvParseRows(trace.buffer.toString()));
  assert.ok(shares.length > 3 && shares.every(([a, b]) => Math.abs(a + b - 1) < 1e-12));
});

test("a workbook keeps labels as text that CSV would lose to Excel", async (t) => {
  const labels = [
    "007",
    "MAR1",
    "=1+1",
    "1e5",
    "a <b> & _x0041_",
    "お菓子\u0008",
    "12345678901234567890",
  ];
  const text = ["id,tea,bolt", ...labels.map((label, x) => `"${label}",${x + 1},${9 - x}`)].join(
    "\n",
  );
  const page = await site.open(t);
  await paste(page, text);
  const { name, buffer } = await downloaded(await openDialog(page, "Export"), /^P\(z\|x\):.*XLSX/);
  assert.equal(name, "p-z-given-x.xlsx");
  // The product reads workbooks with calamine, which shares no code with the writer.
  const read = await readCounts(buffer, { layout: "wide", header: true, rowsFrom: 1 });
  const { pzGivenX } = await fit(await readCounts(text), { k: 2, seed: 1 });
  assert.deepEqual([read.rowLabels, read.toArray()], [labels, pzGivenX.toArray()]);
  const parts = await new ZipReader(new Uint8ArrayReader(new Uint8Array(buffer))).getEntries();
  const sheet = await parts.at(-1).getData(new TextWriter());
  assert.equal(sheet.match(/t="inlineStr"/g).length, 3 + labels.length);
});

test("a long table has a figure for a slide, and its files can be cancelled", async (t) => {
  const page = await site.open(t);
  await openFiles(page, bandedTable(30_000, 600, 12, 8));
  await update(page, { settings: { k: 12, seed: 1, maxIterations: 2 } });
  await fitted(page);
  const dialog = await openDialog(page, "Export");
  const svg = (await downloaded(dialog, /at a glance.*SVG/)).buffer.toString();
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg).map(Number);
  assert.ok(width / height > 1.6 && svg.includes("rows of 30,000") && svg.includes(">12 "));

  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await dialog.getByRole("button", { name: /^P\(z\|x\):.*XLSX/ }).evaluate(async (button) => {
    button.click();
    const root = button.getRootNode();
    await root.host.updateComplete;
    root.querySelector(".task button").click();
  });
  const whole = await csv(dialog, "P\\(z\\|x\\)");
  assert.deepEqual([whole.length, whole.at(-1)[0]], [30_001, "row 30000"]);
  await dialog.getByRole("progressbar", { includeHidden: true }).waitFor({ state: "detached" });
  assert.deepEqual(names, ["p-z-given-x.csv"]);
});

test("only what a spreadsheet would compute gets an apostrophe", async (t) => {
  const [plain, computed] = [
    ["+81", "@name", "-5", "-sweet"],
    ["=1", "+1+1", "@SUM(A1)", "-A1", "＝1", "+cmd|x"],
  ];
  const page = await site.open(t);
  await paste(
    page,
    ["id,a,b", ...[...plain, ...computed].map((label, x) => `"${label}",${x + 1},3`)].join("\n"),
  );
  const rows = await csv(await openDialog(page, "Export"), "P\\(z\\|x\\)");
  assert.deepEqual(
    rows.slice(1).map(([label]) => label),
    [...plain, ...computed.map((label) => `'${label}`)],
  );
});

test("the tables are those on screen: ranked by the slider, and of the moment in Step through", async (t) => {
  const page = await site.open(t, "#example=flights&relevance=0");
  await fitted(page);
  const top = await csv(await openDialog(page, "Export"), "Top words");
  const onCard = await page
    .locator("plsa-words .card")
    .first()
    .locator(".bar .clip")
    .allTextContents();
  assert.deepEqual(
    top.slice(1, 11).map((row) => row[3]),
    onCard,
  );
  const mostProbable = await page.$eval(
    "plsa-lab",
    ({ model }) => model.columnLabels[model.topColumns[0][0]],
  );
  assert.notEqual(onCard[0], mostProbable);

  const stepped = await site.open(t, "#example=five-by-four&tab=step&iteration=1");
  await stepped.getByText("Iteration 1, M-step").first().waitFor();
  const shown = await stepped
    .locator("plsa-step .topic")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("b")].at(-1).textContent.trim()),
    );
  const shares = await csv(await openDialog(stepped, "Export"), "P\\(z\\)");
  assert.deepEqual(
    shares.slice(1).map((row) => Number(row[2]).toFixed(3)),
    shown,
  );
});
