import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { explain, kindOf, readCounts, readDocuments, readFiles, readRow } from "../../dist/plsa.js";

const files = (texts) => Object.entries(texts).map(([name, text]) => new File([text], name));
const codes = ({ notices }) => notices.map(({ code }) => code);
const workbook = async (name) => [
  new File([await readFile(new URL(`../fixtures/workbooks/${name}`, import.meta.url))], name),
];
const MATRIX = "%%MatrixMarket matrix coordinate integer general\n2 3 3\n1 1 2\n1 3 1\n2 2 5\n";
const LOG = "customer,product_id,quantity\na,7,1\na,9,2\nb,7,3\nb,8,1\nc,9,1\nc,8,2";

test("a list labels a matrix under any name, with a header, ids or several fields", async () => {
  for (const list of [
    "bolt\npear\napple",
    "word\nbolt\npear\napple\n",
    "apple,2\nbolt,0\npear,1",
    "id;term\r\n3;apple\r\n1;bolt\r\n2;pear",
    '"","x"\n"1","bolt"\n"2","pear"\n"3","apple"',
    "bolt,,\r\npear,,\r\napple,,\r\n,,\r\n",
    "0 bolt\n1 pear\n2 apple",
    "bolt\t17\npear\t4\napple\t90",
    "G01\tbolt\tGene Expression\nG02\tpear\tGene Expression\nG03\tapple\tGene Expression",
  ]) {
    const counts = await readFiles(files({ "a.csv": list, "b.txt": MATRIX }));
    assert.deepEqual(counts.columnLabels, ["bolt", "pear", "apple"], list);
  }
  const titled = await readFiles(files({ m: MATRIX, t: "Tea, hot\nNuts, salted" }));
  assert.deepEqual(titled.rowLabels, ["Tea, hot", "Nuts, salted"]);
});

test("a table from ids to names relabels a log's items, and one of customers describes its rows", async () => {
  const catalogue =
    "product_id,price,stock,name\n6,1.5,40,Soap\n7,2.5,10,Tea\n8,1.25,30,Jam\n9,3.5,20,Tea\n10,9,9,Long grain rice";
  const people = "customer,region,age\nc,North,young\nb,South,old\na,North,old";
  const counts = await readFiles(files({ "x.csv": catalogue, "y.csv": LOG, "z.csv": people }));
  assert.deepEqual(counts.columnLabels, ["Tea (7)", "Tea (9)", "Jam"]);
  assert.deepEqual([counts.rowLabels, counts.total], [["a", "b", "c"], 10]);
  const region = counts.otherColumns.find(({ name }) => name === "region");
  assert.deepEqual(region.values, ["North", "South", "North"]);
});

test("two tables are added up by their labels, or refused", async () => {
  const jan = "shop,tea,cake,nut\na,1,2,30\nb,5,6,70";
  const counts = await readFiles(files({ jan, feb: "shop,cake,tea\nb,1,2\nc,3,4" }));
  assert.deepEqual(counts.toArray().flat(), [1, 2, 30, 7, 7, 70, 4, 3, 0]);
  assert.match(explain(counts.notices[0]), /2 tables were added up/);
  assert.equal((await readFiles(files({ one: LOG, two: LOG }))).total, 20);
  for (const other of ["town,rain,sun\nx,1,2\ny,3,4", "1 2\n3 4\n5 6", MATRIX]) {
    await assert.rejects(readFiles(files({ jan, other })), { code: "several-tables" }, other);
  }
  const slip = readFiles(files({ jan, feb: "shop,tea,cake,nut\na,1,2,x\nb,1,1,1" }));
  await assert.rejects(slip, { code: "not-a-number", file: "feb", line: 2 });
});

test("a workbook's numbers, formulas and hidden rows", async () => {
  const typed = await workbook("typed-numbers.xlsx");
  assert.equal((await readFiles(typed)).total, 12);
  const outcome = await readFiles(await workbook("formulas-without-values.xlsx"));
  assert.ok(codes(outcome).includes("formulas-without-values"));
  const hidden = await readFiles(await workbook("hidden-row.xlsx"));
  assert.deepEqual([hidden.total, hidden.notices], [17, [{ code: "hidden-cells-read", count: 1 }]]);
});

test("documents come from the sheet with the texts, and another can be chosen", async () => {
  const book = await workbook("answers-then-summary.xlsx");
  const { texts, reading } = await readDocuments(book);
  assert.equal(texts.length, 40);
  const sheet = reading.sheets.find((name) => name !== reading.sheet);
  assert.equal((await readDocuments(book, { sheet })).reading.sheet, sheet);
});

test("an encoding other than UTF-8 is named, and can be overruled for documents too", async () => {
  const damaged = Buffer.concat([Buffer.from("café au lait\nthé vert "), Buffer.of(0xff)]);
  const guessed = await readDocuments([new File([damaged], "a.txt")]);
  assert.deepEqual(guessed.notices, [
    { code: "read-as-encoding", encoding: guessed.reading.encoding },
  ]);
  const chosen = await readDocuments([new File([damaged], "a.txt")], { encoding: "UTF-8" });
  assert.deepEqual([chosen.texts[0], codes(chosen)], ["café au lait", ["files-damaged"]]);
  assert.deepEqual(codes(await readCounts(Buffer.from("id,Käse,Öl\na,1,2", "latin1"))), [
    "read-as-encoding",
  ]);
});

test("counts and documents are told apart", async () => {
  const [bees, salt] = [
    "Urban gardens support many kinds of wild bees",
    "Irrigation raises the salinity of dry soils",
  ];
  for (const [kind, text] of [
    ["documents", `title,category,text\nBees,nature,${bees}\nSalt,farming,${salt}`],
    ["documents", `id,text,likes,shares\n1,${bees},3,1\n2,${salt},0,2`],
    ["documents", `${bees}, they say.\n"${salt}\nWho knew that, at the time?`],
    ["documents", `{"id":1,"text":"${bees}"}\n{"id":2,"text":"${salt}"}`],
    ["documents", `TY  - JOUR\nAB  - ${bees}\nER  -\nTY  - JOUR\nAB  - ${salt}\nER  -`],
    ["documents", "市は新しい図書館を駅の前に建てる。\n図書館は来年の春に開く予定だ。"],
    ["counts", `title,tea,cake\n${bees},1,2\n${salt},3,4`],
    ["counts", LOG],
    ["counts", MATRIX],
    [undefined, "milk,bread,jam\ntea,milk\nrice"],
  ]) {
    assert.equal(await kindOf(text), kind, text);
  }
  const census = Array.from(
    { length: 30 },
    (_, at) => `${at},${1977 + (at % 3)},${at % 4},${"NDP"[at % 3]}M,${at % 7}`,
  );
  assert.equal(
    await kindOf(`record_id,year,plot_id,species_id,weight\n${census.join("\n")}`),
    "counts",
  );
});

/** What `readRow` gives, by label. */
async function row(text, table) {
  const read = await readRow(text, table);
  const [labels, [counts]] = Array.isArray(read)
    ? [table.columnLabels, read]
    : [read.columnLabels, read.toArray()];
  return Object.fromEntries(labels.map((label, y) => [label, counts[y]]).filter(([, n]) => n > 0));
}

test("a copy of any row of the source is that row", async () => {
  for (const source of [
    "shop\tregion\ttea\tcake\tnut\tTotal\ncafe\tN\t\t2\t5\t7\nNew York\tS\t1,200\t\t\t1,200\ninn\tN\t3\t1.5\t\t4.5",
    "id;tea;cake;nut\n101;1.125;2,5;0\n102;3;;4\n103;1;1;1",
    "       tea  cake\ncafe    20     3\nbakery   0    19",
    'id,tea,cake\n"Lee, Ann","1,250",0\nBo,,2',
    "x\t\t\n\t2\t3\n1\t\t4\n5\t6\t",
  ]) {
    const table = await readCounts(source);
    for (const [x, line] of source.split("\n").slice(1).entries()) {
      const cells = table.toArray()[x].map((count, y) => [table.columnLabels[y], count]);
      const expected = Object.fromEntries(cells.filter(([, count]) => count > 0));
      assert.deepEqual(await row(line, table), expected, line);
      assert.deepEqual(await row(line.trimEnd(), table), expected, line);
    }
  }
  assert.deepEqual(await row("a,7,1\na,9,2", await readCounts(LOG)), { 7: 1, 9: 2 });
  assert.deepEqual(await row("1 2:5", await readCounts("2 0:6 1:2\n1 2:3")), { "column 3": 5 });
});

test("names take their counts as the table's numbers were read", async () => {
  const english = await readCounts("id,charles,1,green tea\na,1,2,3.5\nb,4,0,1");
  assert.deepEqual(await row("charles: 1", english), { charles: 1 });
  assert.deepEqual(await row("Green tea: 1,200, charles 2", english), {
    "green tea": 1200,
    charles: 2,
  });
  assert.deepEqual(await row("1, 0, 2", english), { charles: 1, "green tea": 2 });
  const german = await readCounts("id;tea;cake\na;1,5;2\nb;4;1");
  assert.deepEqual(await row("tea: 1.125 cake 0,5", german), { tea: 1125, cake: 0.5 });
  assert.deepEqual(await row("1.125 2", german), { tea: 1125, cake: 2 });
});
