// Model-written, from ../en/text.ts.

import type { Filter } from "#wasm/text";
import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const text: Pack["text"] = {
  text: "文本",
  placeholder: "粘贴文档，每行一篇，或用空行隔开。也可以拖入文本文件、文件夹、JSON Lines 或表格。",
  openFiles: "打开文件…",
  openFolder: "打开文件夹…",
  moreFiles: (count) => `另有 ${amount(count)} 个文件`,
  size: (documents, words, total) =>
    `${amount(documents)} 篇文档 × ${amount(words)} 个词，共 ${amount(total)} 词次`,

  documents: (format, column) =>
    column ? `文档：“${column}”列` : format ? `文档：${format}` : "文档",
  format: "文档的划分",
  formats: {
    lines: "每行一篇",
    paragraphs: "以空行分隔",
    files: "每个文件一篇",
    table: "表格的各行",
    json: "JSON 记录",
    tagged: "文献记录",
    smart: "SMART 记录",
    passages: "一篇长文的各个片段",
    mail: "每封邮件一篇",
  },
  header: "第一行是列名",
  textColumn: "正文列",
  titleColumn: "标题列",
  groupColumn: "分组列",
  none: "无",
  automatic: "自动",

  wordSettings: (language) => (language ? `分词设置：${language}` : "分词设置"),
  language: "语言",
  languages: { en: "英文等（以空格分词）", ja: "日文", zh: "中文" },
  firstRules: "这份工作仍按 0.1.0 版的规则分词。",
  useLatestRules: "改用现在的规则",
  clean: "清理：去除标记、网址和邮件头",
  mergeForms: "合并复数等词形变化",
  splitAtSpaces: "已分好词：只按空格切分",
  keepNumbers: "保留数字",
  minCount: "最低词频",
  minDocuments: "最少文档数",
  maxShare: "文档占比上限（%）",
  automaticValue: (value) => (value === undefined ? "自动" : `自动 ${value}`),
  partsOfSpeech: "日文词性",
  japaneseParts: {
    "名詞,一般": "普通名词",
    "名詞,固有名詞": "专有名词",
    "名詞,サ変接続": "サ变名词",
    "名詞,形容動詞語幹": "形容动词词干",
    "名詞,ナイ形容詞語幹": "ナイ形容词词干",
    "名詞,数": "数词",
    "名詞,副詞可能": "副词性名词",
    "名詞,代名詞": "代词",
    "名詞,接尾": "后缀",
    "動詞,自立": "动词",
    "形容詞,自立": "形容词",
    副詞: "副词",
    連体詞: "连体词",
    接続詞: "连词",
    感動詞: "感叹词",
    接頭詞: "前缀",
    助詞: "助词",
    助動詞: "助动词",
  },
  chinesePartsOfSpeech: "中文词性",
  chineseParts: {
    noun: "名词",
    name: "专名",
    time: "时间词",
    verb: "动词",
    adjective: "形容词",
    oneCharacter: "单字动词、形容词和专名",
    adverb: "副词",
    numeral: "数量词",
    functionWord: "虚词",
  },
  stopList: "停用词表",
  addStopWords: "添加停用词文件…",
  stopPattern: "停用规则（正则表达式）",
  stopPatternHint: "\\d",
  phrases: "不拆开的短语，每行一个",
  phrasesHint: "机器学习",
  variants: "要合并的不同写法，每行一组",
  variantsHint: "电脑, 计算机",
  reset: "恢复默认分词设置",

  vocabulary: "词表",
  findWord: "查找词",
  clickToExclude: "点击一个词即可排除它并重新拟合。",
  noSuchWord: "保留的词中没有匹配项。",
  moreWords: "显示更多",
  downloadCounts: "下载计数（CSV）",
  restore: (word) => `恢复“${word}”`,
  excluded: "已排除：",
  kept: "已保留：",
  keep: (word) => `保留“${word}”`,
  stopKeeping: (word) => `不再保留“${word}”`,

  suggestedPhrases: "建议的短语",
  clickToJoin: "选择一个短语，把它算作一个词。",
  joined: "短语：",
  join: (word) => `把“${word}”算作一个词`,
  split: (word) => `把“${word}”分开计数`,

  removed: "被筛掉的词",
  clickToKeep: "选择一个词即可保留它。",
  places: (count) => `${amount(count)} 处`,
  filters: {
    wrappers: "书的许可声明和版本说明",
    mail: "邮件头、引用说明和签名",
    markup: "标记",
    entities: "字符引用",
    addresses: "网址、邮箱和账号名",
    lineBreaks: "词中间的换行",
    numbers: "数字",
    partsOfSpeech: "词性",
    stopWords: "停用词表",
    stopPattern: "停用规则",
    excludedWords: "手动排除",
    maxShare: "文档占比上限",
    minCount: "最低词频",
    minDocuments: "最少文档数",
  },
  removedSize: (words, total) => `${amount(words)} 个词，共 ${amount(total)} 词次`,
};

const cleaned = "清理去除了全部文本。请关闭清理";

const lastFilter: Record<Filter, string> = {
  wrappers: cleaned,
  mail: cleaned,
  markup: cleaned,
  entities: cleaned,
  addresses: cleaned,
  lineBreaks: cleaned,
  numbers: "文本中只有数字，而数字会被去除。请保留数字，或把它作为计数读取",
  partsOfSpeech: "最后的词被词性筛选去除了。请多选几种词性",
  stopWords: "最后的词被停用词表去除了。请精简停用词表",
  stopPattern: "最后的词被停用规则去除了。请修改或清空该规则",
  excludedWords: "最后的词被手动排除了。请恢复一些已排除的词",
  maxShare: "最后的词因文档占比上限被去除了。请调高上限",
  minCount: "最后的词因最低词频被去除了。请调低该值",
  minDocuments: "最后的词因最少文档数被去除了。请调低该值",
};

const optionValues: Record<string, string> = {
  language: '"en"、"ja" 或 "zh"',
  rules: '"0.1" 或 "0.2"',
  languages: '语言代码的列表，如 ["de", "en"]',
  chinesePartsOfSpeech: '词性的列表，如 ["noun", "name"]',
  clean: "true 或 false",
  mergeForms: "true 或 false",
  spellings: "由词的列表组成的列表",
  splitAtSpaces: "true 或 false",
  keepNumbers: "true 或 false",
  stopPattern: "字符串",
  variants: "由词的列表组成的列表",
  minCount: "不小于 0 的整数",
  minDocuments: '不小于 0 的整数，或 "auto"',
  maxShare: '大于 0 且不超过 1 的数，或 "auto"',
};

const place = (file: string, line: number): string =>
  `${file ? `${file} ` : ""}第 ${amount(line)} 行`;

const andOthers = (file: string, count: number): string =>
  count > 1 ? `${file} 等 ${amount(count)} 个文件` : file;

export const textProblems: Pack["textProblems"] = {
  "no-documents": () => "还没有文本。请粘贴一些文档，或打开文件。",
  "no-words": () => "文本中没有词，只有空格或标点。",
  "no-words-left": ({ filter }) => `一个词也没有剩下：${lastFilter[filter]}。`,
  "too-many-words": ({ limit }) =>
    `由此文本生成的表太大，上限为 ${amount(limit)}。请减少文档，或调高最低词频。`,
  "text-too-long": ({ limit }) => `文本超过了 ${amount(limit)} 个字符的上限。请只使用其中一部分。`,
  "bad-word-option": ({ option }) =>
    `选项 ${option} 的值必须是：${optionValues[option] ?? "字符串列表"}。`,
  "bad-stop-pattern": ({ pattern }) =>
    `停用规则“${pattern}”不是可用的正则表达式。请检查括号是否配对；不支持环视和反向引用。`,
  "unknown-part-of-speech": ({ tag }) =>
    `“${tag}”不是 IPADIC 的词性。请给出一级或两级词性，如“名詞”或“動詞,自立”。`,
  "no-segmenter": () => "缺少用于泰文、老挝文、高棉文和缅甸文分词的组件。请重试。",
  "no-stop-list": () =>
    "这些文本有很大一部分没有合适的停用词表，虚词可能排在主题前列。请排除它们，或在分词设置中添加停用词。",
  "korean-keeps-particles": () =>
    "韩文只按空格切分，词后仍带有助词。先用韩文分词工具切分，主题会更好。",
  "bad-dictionary": ({ language }) =>
    `下载的${language === "ja" ? "日文" : "中文"}词典已损坏。请重试。`,
  "bad-json": ({ file, line, column }) =>
    `${place(file, line)}不是有效的 JSON，问题出在第 ${amount(column)} 个字符。`,
  "unclosed-text-quote": ({ file, line }) =>
    `${place(file, line)}的引号没有闭合。请补全引号，或按“每行一篇”读取文本。`,
  "extra-text-cells": ({ file, line, expected, found }) =>
    `${place(file, line)}有 ${found} 个单元格，而表只有 ${expected} 列。请给其中的文本加上英文引号。`,
  "too-many-text-lines": ({ limit }) =>
    `文本超过了 ${amount(limit)} 行的上限。请只使用其中一部分。`,
  "no-text-column": ({ file }) => `${file ? `${file} ` : "表"}中没有文本列。数值表请放在“计数”中。`,
  "no-text-files": ({ file }) =>
    `${file} 不是纯文本。请把 PDF 和 Word 文档另存为文本，或把其中的文字粘贴到这里。`,
  "text-files-too-large": ({ limit }) =>
    `这些文件合计超过了 ${amount(limit / 1e6)} MB 的上限。请只使用其中一部分。`,
  "files-skipped": ({ file, count }) => `不是纯文本，已略去：${andOthers(file, count)}。`,
  "files-damaged": ({ file, count }) =>
    `有些字符无法读取（${andOthers(file, count)}）。另存为 UTF-8 也许能解决。`,
  "rows-above-header": ({ count }) => `已略去表上方的 ${amount(count)} 行。`,
  "documents-without-words": ({ count }) =>
    `${amount(count)} 篇文档没有剩下任何词，它们的行仍然保留，并标为“无数据”。`,
};
