import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { countWords, findWords, readDocuments } from "../../dist/plsa.js";

const words = async (text, options) => (await findWords(text, options)).map(({ word }) => word);
const tally = (counts, row = 0) =>
  Object.fromEntries(counts.toArray()[row].map((count, y) => [counts.columnLabels[y], count]));

test("a few sentences work on default settings, and an empty document keeps its row", async () => {
  const counts = await countWords(["The cat saw a cat.", "", "Dogs don’t bark at 3."]);
  assert.deepEqual(counts.columnLabels, ["cat", "bark", "dogs", "saw"]);
  assert.deepEqual(counts.toArray(), [
    [2, 0, 0, 1],
    [0, 0, 0, 0],
    [0, 1, 1, 0],
  ]);
  assert.deepEqual(counts.notices, [{ code: "documents-without-words", count: 1 }]);
  assert.deepEqual(JSON.parse(JSON.stringify(counts.wordOptions)), counts.wordOptions);
});

// The expected words are those of MeCab 0.996 with IPADIC 2.7.0.
test("Japanese words are MeCab's, in their base forms", async () => {
  const partsOfSpeech = ["名詞,一般", "動詞,自立", "形容詞,自立"];
  for (const [text, expected] of [
    ["猫が庭を走って、美しい花を見た。", "猫 庭 走る 美しい 花 見る"],
    ["東京で新しい技術を研究している。", "新しい 技術 する"],
    // In each of these, two analyses have exactly the same cost.
    ["韓国大統領に朴槿恵氏が決まった", "大統領 槿恵 決まる"],
    ["心のよりどころ", "心 よる"],
  ]) {
    assert.deepEqual(await words(text, { partsOfSpeech, stopWords: [] }), expected.split(" "));
  }
});

test("by default Japanese keeps content words, with proper and verbal nouns", async () => {
  assert.deepEqual(await words("東京で新しい技術を研究している。"), [
    "東京",
    "新しい",
    "技術",
    "研究",
  ]);
  const text = "令和の萬さんは3匹の犬と十年暮らした";
  assert.deepEqual(await words(text), ["令和", "萬", "犬", "暮らす"]);
  assert.deepEqual(await words(text, { keepNumbers: true }), [
    "令和",
    "萬",
    "3",
    "犬",
    "十",
    "暮らす",
  ]);
  assert.deepEqual(await words("猫が(走る)", { partsOfSpeech: ["名詞", "助詞"], stopWords: [] }), [
    "猫",
    "が",
  ]);
});

test("IT is a word in Japanese, and the English it is not", async () => {
  assert.deepEqual(await words("ITの企業"), ["IT", "企業"]);
  assert.deepEqual(await words("これは企業の話です。It is the firm of which we spoke."), [
    "企業",
    "話",
    "firm",
    "spoke",
  ]);
});

test("width and composition do not part Japanese words, and places are the original's", async () => {
  const text = "😀ﾃﾞｰﾀとデータとテ\u3099ータでＡＩが走った";
  const found = await findWords(text);
  assert.deepEqual(
    found.map(({ word, from, to }) => [word, text.slice(from, to)]),
    [
      ["データ", "ﾃﾞｰﾀ"],
      ["データ", "データ"],
      ["データ", "テ\u3099ータ"],
      ["ai", "ＡＩ"],
      ["走る", "走っ"],
    ],
  );
});

// The expected words are those of jieba 0.42.1 for Python.
test("Chinese words are jieba's", async () => {
  for (const [text, expected] of [
    ["他来到了网易杭研大厦，买了一件T恤。", "他 来到 了 网易 杭研 大厦 买 了 一件 t恤"],
    ["南京市长江大桥上有一只猫在喝茶", "南京市 长江大桥 上 有 一只 猫 在 喝茶"],
  ]) {
    assert.deepEqual(await words(text, { stopWords: [] }), expected.split(" "));
  }
  assert.deepEqual(await words("我在café和Москва的猫", { language: "zh" }), [
    "café",
    "москва",
    "猫",
  ]);
});

test("traditional Chinese is cut as simplified is, and shares its columns", async () => {
  const [simplified, traditional] = ["国际经济组织发表了环境报告", "國際經濟組織發表了環境報告"];
  const lengths = async (text) => (await words(text)).map((word) => word.length);
  assert.deepEqual(await lengths(traditional), await lengths(simplified));
  const counts = await countWords([traditional, traditional, simplified]);
  assert.equal(tally(counts, 2).環境, 1);
});

test("Chinese keeps content words, or the parts of speech that are asked for", async () => {
  const text = "他曾任校长，这个人的学校位于北京，喜欢足球";
  assert.deepEqual(await words(text), ["校长", "学校", "北京", "喜欢", "足球"]);
  assert.deepEqual(await words(text, { chinesePartsOfSpeech: ["name"] }), ["北京"]);
});

test("each document is cut in its own language, with ruby and wraps removed", async () => {
  const documents = {
    "狐《きつね》が図書\n館へ渡《わた》った。": ["狐", "図書館", "渡る"],
    "我们很喜欢《红楼梦》": ["喜欢", "红楼梦"],
    ฉันชอบอาหารทะเล: ["ฉัน", "ชอบ", "อาหาร", "ทะเล"],
    "The parcel didn't arrive.": ["parcel", "arrive"],
  };
  const { wordOptions } = await countWords(Object.keys(documents));
  for (const [text, expected] of Object.entries(documents)) {
    assert.deepEqual(await words(text, wordOptions), expected);
  }
});

test("mail in the encodings of Japanese and Chinese is decoded", async () => {
  const head = (charset) => `From: a@example.org\nContent-Type: text/plain; charset=${charset}\n`;
  assert.deepEqual(await words(`${head("iso-2022-jp")}\n\x1b$BG-$NDm\x1b(B`), ["猫", "庭"]);
  const base64 = `${head("gb2312")}Content-Transfer-Encoding: base64\n\n1+PH8g==`;
  assert.deepEqual(await words(base64), ["足球"]);
});

test("stray letters make no language", async () => {
  const { wordOptions, notices } = await countWords([`${"猫が庭を走った。".repeat(300)}αＴの話。`]);
  assert.deepEqual([wordOptions.languages, notices], [["ja"], []]);
});

test("phrases and variants join what a dictionary cuts", async () => {
  const variants = [["米国", "アメリカ合衆国"]];
  assert.deepEqual(await words("アメリカ合衆国の機械学習", { phrases: ["機械 学習"], variants }), [
    "米国",
    "機械 学習",
  ]);
  assert.deepEqual(await words("我们研究机器学习", { phrases: ["机器学习"] }), [
    "研究",
    "机器学习",
  ]);
});

test("one long line counts as its sentences do", async () => {
  for (const sentence of [
    "A cat ran past New York. ",
    "しかし猫が庭を走った。",
    "小猫在花园里喝茶，",
  ]) {
    const options = { minCount: 1, phrases: ["new york"] };
    const once = Object.entries(tally(await countWords([sentence], options)));
    const expected = Object.fromEntries(once.map(([word, count]) => [word, count * 5000]));
    assert.deepEqual(tally(await countWords([sentence.repeat(5000)], options)), expected);
  }
});

test("findWords with the resolved options spells words as the columns do", async () => {
  const documents = ["ｶﾀｶﾅの本を読んだ", "Tokyo Tower", "東京都"];
  const counts = await countWords(documents, { variants: [["書籍", "本"]] });
  for (const [row, text] of documents.entries()) {
    const kept = [...counts.row(row).columns].map((column) => counts.columnLabels[column]);
    assert.deepEqual((await words(text, counts.wordOptions)).sort(), kept.sort());
  }
});

test("odd characters break no segmenter", async () => {
  const text = "猫\0犬\ud800鳥\r\n\u{10FFFF}𠮷\u200b \t";
  for (const language of ["en", "ja", "zh"]) {
    assert.deepEqual((await words(text, { language, stopWords: [] })).slice(0, 3), [
      "猫",
      "犬",
      "鳥",
    ]);
  }
});

test("each failure has a code, and a sentence that names the cause", async () => {
  for (const [documents, options, code, message] of [
    [[], {}, "no-documents", /no text/],
    [["cat"], { minCount: 2 }, "no-words-left", /minimum count/],
    [["cat"], { minCount: -1 }, "bad-word-option", /minCount/],
    [["cat"], { language: "fr" }, "bad-word-option", /language/],
    [["cat"], { stopWords: "the" }, "bad-word-option", /stopWords/],
    [["cat"], { stopPattern: "(?=a)" }, "bad-stop-pattern", /look-arounds/],
    [["猫が"], { partsOfSpeech: ["noun"] }, "unknown-part-of-speech", /noun/],
    ["cat", {}, "bad-argument", /array of strings/],
    [["cat", 7], {}, "bad-argument", /array of strings/],
    [Array(101).fill("a".repeat(1e6)), {}, "text-too-long", /100,000,000/],
  ]) {
    await assert.rejects(countWords(documents, options), { code, message });
  }
});

test("files are decoded, sorted by number, and passed over if they are not text", async () => {
  const shiftJis = Buffer.from("8ba782cc944c82aa92eb82f0919682c182bd8142", "hex");
  const documents = await readDocuments([
    new File([gzipSync("ten")], "notes/b/10.gz"),
    new File(["%PDF-1.7"], "notes/scan.pdf"),
    new File(["nine"], "notes/b/9.txt"),
    new File([shiftJis], "notes/a/cat.txt"),
  ]);
  assert.deepEqual(documents.texts, [new TextDecoder("shift_jis").decode(shiftJis), "nine", "ten"]);
  assert.deepEqual(
    [documents.titles, documents.groups],
    [
      ["cat", "9", "10"],
      ["a", "b", "b"],
    ],
  );
  assert.deepEqual(documents.notices, [
    { code: "read-as-encoding", encoding: "Shift_JIS" },
    { code: "files-skipped", file: "notes/scan.pdf", count: 1 },
  ]);
  await assert.rejects(readDocuments([new File(["%PDF-1.7"], "a.pdf")]), { code: "no-text-files" });
  await assert.rejects(readDocuments('{"text":"a"}\n{"text":b}'), {
    code: "bad-json",
    line: 2,
    column: 9,
  });
});

test("counting a long text reports how far it is", async () => {
  const fractions = [];
  const documents = Array(3000).fill("green tea and lemon cake ".repeat(8));
  await countWords(documents, { onProgress: (fraction) => fractions.push(fraction) });
  assert.ok(fractions.length > 0 && fractions.every((fraction) => fraction > 0 && fraction < 1));
});
