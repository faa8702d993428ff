import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { decodeFile, explain, readCounts, readFiles } from "../../dist/plsa.js";

const fixtures = new URL("../fixtures/", import.meta.url);
const cases = JSON.parse(await readFile(new URL("tables.json", fixtures)));
const codes = (counts) => counts.notices.map(({ code }) => code);

for (const [name, expected] of Object.entries(cases)) {
  test(`${name}: ${expected.about}`, async () => {
    const reading = readCounts(await readFile(new URL(`tables/${name}`, fixtures)), { name });
    if (expected.error) return assert.rejects(reading, { name: "PlsaError", ...expected.error });
    const counts = await reading;
    assert.deepEqual(counts.toArray(), expected.counts);
    if (expected.rows) assert.deepEqual(counts.rowLabels, expected.rows);
    if (expected.columns) assert.deepEqual(counts.columnLabels, expected.columns);
    if (expected.notice) assert.ok(codes(counts).includes(expected.notice), `${codes(counts)}`);
    for (const notice of counts.notices) assert.notEqual(explain(notice), notice.code);
  });
}

test("an error's span selects the offending text, after characters of any width", async () => {
  const text = "id,😀,茶\r\na,1,2\r\né,3,4x\r\n";
  await assert.rejects(readCounts(text), (error) => {
    assert.deepEqual([error.code, error.line, error.column], ["not-a-number", 3, 3]);
    assert.equal(text.slice(...error.span), "4x");
    assert.match(error.message, /Line 3, column 3: “4x”/);
    assert.equal(error.reading.separator, "comma");
    return true;
  });
});

test("options override the guesses, and the reading reports them", async () => {
  const text = 'year,tea,cake\n2023,"1,250",0\n2024,1,5\n';
  const options = { rowsFrom: 0, decimal: "comma", transpose: true, header: undefined };
  const counts = await readCounts(text, options);
  assert.deepEqual(counts.toArray().flat(), [2023, 2024, 1.25, 1, 0, 5]);
  assert.deepEqual([counts.reading.rowsFrom, counts.reading.decimal], [0, "comma"]);
  await assert.rejects(readCounts(text, { layout: "tall" }), { code: "bad-argument" });
  await assert.rejects(readCounts(text, { rowsFrom: -1 }), { code: "bad-argument" });
  await assert.rejects(readCounts(7), { code: "bad-argument" });
});

test("long decimals are the nearest double, and accents match however they are stored", async () => {
  const counts = await readCounts("caf\u00e9,tea,0.30000000000000004\ncafe\u0301,nut,1.5e-30\n");
  assert.deepEqual(counts.toArray(), [[0.30000000000000004, 1.5e-30]]);
  assert.deepEqual([counts.rowLabels, codes(counts)], [["caf\u00e9"], ["labels-merged"]]);
});

test("a vocabulary and titles label a table, in any order", async () => {
  const table = new File([gzipSync("2 0:6 1:2\n1 2:3\n")], "corpus.ldac.gz");
  const words = new File(["tea\r\ncake\r\nbolt\r\nunused\r\n"], "vocab.txt");
  const titles = new File(["A long first title\nA long second title\n"], "titles.txt");
  const counts = await readFiles([titles, table, words]);
  assert.deepEqual(counts.columnLabels, ["tea", "cake", "bolt", "unused"]);
  assert.deepEqual(counts.rowLabels, ["A long first title", "A long second title"]);
  assert.deepEqual(counts.toArray().flat(), [6, 2, 0, 0, 0, 0, 3, 0]);
  const turned = await readFiles([words, table], { transpose: true });
  assert.deepEqual(turned.toArray().flat(), [6, 0, 2, 0, 0, 3, 0, 0]);
  const dictionary = new File(["9\n2\tbolt\t1\n1\tcake\t1\n0\ttea\t1\n"], "dictionary.txt");
  assert.deepEqual((await readFiles([table, dictionary])).columnLabels, ["tea", "cake", "bolt"]);
  const short = await readFiles([table, new File(["tea\n"], "vocab.txt")]);
  assert.deepEqual(codes(short), ["list-left-out"]);
});

test("files that are not tables are refused by their cause", async () => {
  const cut = gzipSync("6 2\n3 1\n".repeat(100)).subarray(0, 25);
  await assert.rejects(readCounts(cut), { code: "damaged-gzip" });
  await assert.rejects(readCounts(Buffer.from("PK\x03\x04 no")), { code: "not-a-workbook" });
  await assert.rejects(readCounts(new Uint8Array(64)), { code: "not-text" });
  await assert.rejects(readCounts(new Uint8Array()), { code: "empty-input" });
});

test("an encoding can be given", async () => {
  const bytes = Buffer.from([0xf7, 0xe0, 0xe9]);
  assert.equal((await decodeFile(bytes, { encoding: "windows-1251" })).text, "чай");
  await assert.rejects(decodeFile(bytes, { encoding: "morse" }), { code: "unknown-encoding" });
});

const workbook = (name) => readFile(new URL(`workbooks/${name}`, fixtures));

test("a workbook opens at its first table, and another sheet can be chosen", async () => {
  const bytes = await workbook("sheets.xlsx");
  const first = await readCounts(bytes);
  assert.equal(first.reading.sheet, "Table");
  assert.deepEqual(first.reading.sheets, ["Cover", "Table", "Log", "Slip", "Far"]);
  assert.deepEqual(first.columnLabels, ["tea", '5" nail']);
  assert.deepEqual(first.toArray().flat(), [6, 2.5, 3, 0, 1, 1]);
  const log = await readCounts(bytes, { sheet: "Log" });
  assert.deepEqual(log.rowLabels, ["2024-02-29", "2024-03-01"]);
  assert.deepEqual(log.toArray().flat(), [2, 1, 4, 0]);
  await assert.rejects(readCounts(bytes, { sheet: "Slip" }), { line: 4, column: 3, text: "2x" });
  await assert.rejects(readCounts(bytes, { sheet: "Far" }), { code: "file-too-large" });
  await assert.rejects(readCounts(bytes, { sheet: "Nope" }), { code: "no-such-sheet" });
  for (const name of ["old.xls", "open.ods"]) {
    assert.deepEqual((await readCounts(await workbook(name))).toArray().flat(), [6, 2, 3, 1]);
  }
});

test("a small file that unzips past the limit is refused", async () => {
  const member = gzipSync(Buffer.alloc(2 ** 24, "0 "));
  const bomb = Buffer.concat(Array(17).fill(member));
  await assert.rejects(readCounts(bomb), { code: "file-too-large" });
});

test("a long log reports progress, and its late lines are read as carefully as its first", async () => {
  const lines = Array.from({ length: 150_000 }, (_, line) => `c${line % 7}\titem${line % 11}\t2`);
  const text = `${lines.join("\n")}\nc0\titem0\t0,5\n`;
  const fractions = [];
  const counts = await readCounts(text, { onProgress: (fraction) => fractions.push(fraction) });
  assert.deepEqual([counts.total, counts.reading.decimal], [300_000.5, "comma"]);
  assert.ok(fractions.length > 0 && fractions.every((fraction) => fraction > 0 && fraction < 1));
  await assert.rejects(readCounts(`${text}c1\titem1\t1.5`), { line: 150_002, column: 3 });
});
