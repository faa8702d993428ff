// Model-written, from ../en/read.ts.
import { amount } from "../format.ts";
import type { Cases, Pack, Place } from "../pack.ts";

export const readSummary: Pack["readSummary"] = {
  size: (rows, columns, total) =>
    `${amount(rows)} 行 × ${amount(columns)} 列，合计 ${amount(total)}`,
};

export const reading: Pack["reading"] = {
  guesses: "表的读取方式",
  corner: "读入的表的左上角",
  layout: "表的格式",
  layouts: {
    wide: "宽表",
    long: "长表",
    baskets: "购物篮",
    documents: "文档",
    svmlight: "svmlight",
    "matrix-market": "Matrix Market",
    uci: "UCI",
    "lda-c": "LDA-C",
  },
  separator: "分隔符",
  separators: {
    comma: "逗号",
    semicolon: "分号",
    tab: "制表符",
    spaces: "空格",
    aligned: "固定宽度",
    bar: "竖线",
    "wide-comma": "全角 ，、",
    colons: "::",
    ampersand: "LaTeX",
    brackets: "括号",
  },
  decimal: "小数点",
  decimals: { point: "小数 0.5", comma: "小数 0,5" },
  encoding: "编码",
  sheet: "工作表",
  header: "表头",
  labelsFrom: "标签",
  rowsFrom: "行",
  columnsFrom: "列",
  countsFrom: "权重",
  none: "无",
  field: (number) => `第 ${number} 列`,
  transpose: "转置",
  keepTotals: "保留合计",
  subtractNegatives: "作为退货扣除",
  skipNegatives: "略去负数",
  fillDown: "空标签沿用上一行",
  namesFrom: "名称",
  skipLine: (line) => `跳过第 ${amount(line)} 行`,
  skipBadLines: "跳过所有有误的行",
  skippedLines: (lines) => `已跳过的行：${lines}`,
  useWeights: "使用权重",
  leaveOut: "略去该列",
  takenAs: { counts: "已作为频数表读取。", text: "已作为文档读取。" },
  asText: "作为文本读取",
  asCounts: "作为频数读取",
  point: "标记行和列",
  source: "源数据的前几行",
  useOfColumn: (column) => `${column} 的用途`,
  useOfLine: (line) => `第 ${line} 行的用途`,
  taken: "采用的读法",
  rival: "另一种读法",
  noSignOfMore: "这是最直接的读法",
  useRival: "改用这种读法",
  withHeader: (line) => (line ? `表头在第 ${line} 行` : "无表头"),
  because: (reasons) => `理由：${reasons.join("；")}。`,
  uses: {
    header: "表头",
    data: "数据",
    labels: "标签",
    counts: "频数",
    rows: "行",
    columns: "列",
    names: "名称",
    weight: "权重",
    text: "文本",
    title: "标题",
    group: "分组",
    out: "略去",
  },
  reasons: {
    "words-over-numbers": "数字上方是词语",
    "known-name": "含有常见的列名",
    "words-once": "首行的词不再出现",
    years: "这些数字是年份",
    rising: "数字递增",
    "even-steps": "间隔相等",
    "unlike-counts": "与下方频数的大小不同",
    "word-ends-scale": "刻度以词语结尾",
    "total-among-numbers": "该行含有合计一词",
    "named-corner": "左上角是行的名称",
    "odd-corner": "左上角与其下方的单元格不同",
    "counts-from-zero": "该行从 0 起连续编号",
    "below-groups": "上一行没有为每列命名",
    "most-usual": "多数表格每行即一行数据",
    "labels-once": "每个标签只出现一次",
    "two-keys": "有两列是名称或 ID",
    "names-both-sides": "列名类似顾客与商品",
    "ends-in-count": "最后一列的名称表示数量",
    "keys-repeat": "前两列的值重复出现",
    "behave-as-ids": "它们像 ID 一样配对",
    "items-move": "相同的项目出现在不同位置",
    "lines-of-any-length": "各行长短不一",
    "prose-column": "有一列是句子",
  },
  reset: "重新自动识别",
};

const line = (at: Place): string => `${at.file ? `${at.file} ` : ""}第 ${amount(at.line)} 行`;
const quoted = (at: Place): string => `${line(at)}的“${at.text}”`;
const cell = (at: Place): string => `${line(at)}第 ${amount(at.column)} 列的“${at.text}”`;
const cases = ({ text, count }: Cases): string =>
  `“${text}”${count > 1 ? `等 ${amount(count)} 项` : ""}`;
const megabytes = (bytes: number): string => `${amount(Math.floor(bytes / 2 ** 20))} MB`;

export const readProblems: Pack["readProblems"] = {
  "empty-input": () => "这里还没有表。请粘贴计数，或打开文件。",
  "no-counts": (at) =>
    `从${at.file ? " " : ""}${quoted(at)}起没有找到计数。请提供数值表，或每行一条事件记录。文档请放在“文本”中。`,
  "too-much-text": ({ expected }) =>
    `文本超过了 ${megabytes(expected)} 的上限。请只使用其中一部分。`,
  "not-a-number": (at) => `${cell(at)}不是数字。请更正，或写成 0。`,
  "other-decimal-mark": (at) => `${cell(at)}所用的小数点与别处不同。请更正，或更改小数点设置。`,
  "negative-number": (at) => `${cell(at)}是负数，而计数不能为负。请更正，或略去、扣除负数。`,
  "number-not-finite": (at) => `${cell(at)}是无穷大或数值过大。请更正。`,
  "uneven-line": (at) =>
    `${quoted(at)}有 ${amount(at.found)} 个单元格，而表有 ${amount(at.expected)} 列。请增删单元格，或给含有分隔符的标签加上 "英文引号"。`,
  "unclosed-quote": (at) => `${cell(at)}中的引号没有闭合。请补全或删除引号。`,
  "unclosed-bracket": (at) => `${line(at)}：数组在括号闭合前就结束了。请粘贴完整的数组。`,
  "elided-printout": (at) => `${cell(at)}表明这份输出省略了表的一部分。请完整输出，或保存为 CSV。`,
  "scaled-printout": (at) => `${quoted(at)}表明这份输出经过了缩放和舍入。请把表保存为 CSV。`,
  "second-table": (at) => `${quoted(at)}像是另一张表的开头。请只保留一张表。`,
  "not-a-plain-array": (at) =>
    `${quoted(at)}不只是一行行数字，而这里不会运行代码。请粘贴输出的表，或保存为 CSV。`,
  "bad-column-choice": ({ expected }) =>
    `行、列和计数必须分别取自不同的列。这张表有 ${amount(expected)} 列。`,
  "malformed-line": (at) => `${cell(at)}不符合此文件的格式。请更正，或重新保存文件。`,
  "unsupported-matrix": (at) =>
    `${line(at)}：“${at.text}”类型的矩阵不能表示计数。请保存为 real 或 integer 的 general 矩阵。`,
  "index-out-of-range": (at) =>
    `${cell(at)}不在文件头声明的 1 到 ${amount(at.expected)} 之间。请更正其中一处。`,
  "wrong-entry-count": (at) =>
    `${quoted(at)}声明有 ${amount(at.expected)} 个元素，实际却有 ${amount(at.found)} 个。文件可能不完整或被改动过，请重新保存。`,
  "size-too-large": (at) =>
    `${cell(at)}超过了此文件的上限 ${amount(at.expected)}。请使用更小的表。`,

  "negative-count": ({ line, column }) => `第 ${line} 行第 ${column} 列的计数是负数。`,
  "count-not-finite": ({ line, column }) => `第 ${line} 行第 ${column} 列的计数不是有限的数。`,
  "uneven-rows": ({ line, expected, found }) =>
    `第 ${line} 行有 ${amount(found)} 个计数，而第一行有 ${amount(expected)} 个。`,
  "cell-outside-table": ({ line, column }) => `第 ${line} 行第 ${column} 列超出了表的范围。`,
  "all-zero": () => "没有大于零的计数，因此无法拟合。",
  "total-too-large": () => "计数之和超过了 1e290。请按比例缩小。",
  "table-too-large": ({ limit }) => `表的行数或列数超过了 ${amount(limit)}。请只使用其中一部分。`,
  "too-many-cells": ({ limit }) =>
    `表中的非零单元格超过了 ${amount(limit)} 个。请只使用其中一部分。`,
  "malformed-counts": () => "这些数组不构成稀疏矩阵。",

  "file-too-large": ({ limit }) =>
    `文件解压后超过了 ${megabytes(limit)} 的上限。请只使用其中一部分。`,
  "file-unreadable": () => "文件在打开后被修改或移动过。请重新打开。",
  "damaged-gzip": () => "gzip 文件已损坏或不完整。请重新获取。",
  "not-a-workbook": () =>
    "此文件不是可以读取的工作簿。如果是压缩包请先解压，如有密码请先去除，或另存为 CSV。",
  "no-such-sheet": ({ sheet }) => `工作簿中没有名为“${sheet}”的工作表。`,
  "unknown-encoding": ({ encoding }) => `无法识别编码“${encoding}”。`,
  "not-text": ({ file }) =>
    `${file ? `${file} ` : "此文件"}既不是文本也不是工作簿。请另存为 UTF-8 编码的 CSV。`,
  "not-utf8": () => "此嵌入版只能读取 UTF-8 纯文本。请另存为这种格式，或使用完整版网站。",

  "damaged-characters": ({ encoding }) => `有些字节不符合 ${encoding}，显示为 �。请检查编码。`,
  "list-left-out": ({ file, found, rows, columns }) =>
    `未使用 ${file}：它有 ${amount(found)} 行，与表的 ${amount(rows)} 行或 ${amount(columns)} 列都对不上。`,
  "lines-left-out": (all) => `已略去不是数据的行：${cases(all)}。`,
  "columns-left-out": (all) => `已略去的列：${cases(all)}。`,
  "totals-left-out": (all) => `已略去合计、平均值或占比：${cases(all)}。`,
  "possible-total-kept": (all) => `已作为数据保留，但可能是合计：${cases(all)}。`,
  "negatives-left-out": (all) => `已略去负的计数：${cases(all)}。`,
  "returns-subtracted": (all) => `负的计数已作为退货扣除：${cases(all)}。`,
  "below-zero-left-out": (all) =>
    `已略去扣除后为负的 ${amount(all.count)} 个单元格：${cases(all)}。`,
  "unlabelled-lines-left-out": (all) => `已略去标签为空或缺失的行：${cases(all)}。`,
  "possible-null-kept": (all) => `已保留为标签，但也可能是缺失值：${cases(all)}。`,
  "labels-filled-down": (all) => `已沿用上一行的标签：${cases(all)}。`,
  "labels-merged": (all) => `重复标签的计数已相加：${cases(all)}。`,
  "similar-labels": (all) => `与另一个标签几乎相同，但未合并：${cases(all)}。`,
  "short-header": () => "表头少一个单元格，因此第一列按没有名称处理。",
  "missing-as-zero": (all) => `缺失值按 0 计：${cases(all)}。`,
  "short-lines-padded": (all) => `较短的行已用 0 补齐：${cases(all)}。`,
  "blocks-joined": () => "输出中分块显示的各列已拼成一张表。",
  "units-ignored": (all) => `已忽略百分号和货币符号：${cases(all)}。`,
  "read-as-thousands": ({ text }) =>
    `“${text}”有两种读法，已读作 ${text.replace(/[.,]/, "")}。如果它是小数，请更改小数点设置。`,
  "read-as-decimal": ({ text }) =>
    `“${text}”有两种读法，已读作小数。如果它表示 ${text.replace(/[.,]/, "")}，请更改小数点设置。`,
  "first-column-as-labels": ({ text }) => `第一列（“${text}”）已读作标签，而不是计数。`,
  "first-column-as-counts": ({ text }) => `第一列（“${text}”）已读作计数，但也可能是标签。`,
  "first-line-as-header": ({ text }) => `“${text}”已读作表头，但也可能是数据。`,
  "first-line-as-data": ({ text }) => `“${text}”已读作数据，但也可能是表头。`,
  "read-as-long": () => "有两列的值像 ID 一样重复出现，因此按长表读取，每行对应一个单元格。",
  "could-be-long": () => "每行已读作表的一行，但这也可能是一张有两列 ID 的长表。",
  "columns-picked": (all) => `请检查使用了哪些列。已略去：${cases(all)}。`,
  "read-as-weight": ({ text }) => `已将“${text}”用作权重。若要每行计一次，请将权重改为“无”。`,
  "not-counts-left-out": (all) => `已略去年份、ID 或大小等并非频数的内容：${cases(all)}。`,
  "bad-lines-skipped": (all) => `已跳过 ${amount(all.count)} 个有误的行：${cases(all)}。`,
  "column-dominates": (all) =>
    `${cases(all)}的数值远大于其他各列，会占据各个主题。其单位可能不同。`,
  "lines-counted": ({ text }) =>
    `每行只计一次。“${text}”的权重远大于其他各项，像是用了别的单位，会占据各个主题。`,
  "fractions-among-counts": (all) => `已保留，但夹在整数之间的小数列可能不是频数：${cases(all)}。`,
  "duplicate-rows": (all) => `许多行与前面的行完全相同，已全部保留：${cases(all)}。`,
  "duplicate-lines": ({ text }) => `许多行重复出现，均已计入，例如“${text}”。`,
  "duplicate-documents": ({ count }) => `有 ${amount(count)} 篇文档与前面的相同，已保留。`,
  "could-be-documents": () => "已作为频数读取，但有一列可能是文档。",
  "read-as-encoding": ({ encoding }) => `文件按 ${encoding} 读取。如有乱码，请更改编码。`,
  "hidden-cells-read": ({ count }) => `工作表中有 ${amount(count)} 个隐藏的行或列，已一并读取。`,
  "formulas-without-values": ({ count }) =>
    `有 ${amount(count)} 个公式没有保存数值，按 0 计。请用电子表格软件打开后重新保存。`,
  "tables-added-up": ({ count }) => `已按标签将 ${amount(count)} 个表相加。`,
  "several-tables": ({ file, other }) =>
    `${file} 和 ${other} 都是表，但列不同，无法相加。请只打开其中一个。`,
  "one-column": () => "只有一列计数。请检查分隔符。",
  "empty-rows": (all) => `没有计数的行仍保留在原位：${cases(all)}。`,
  "empty-columns": (all) => `没有计数的列仍保留在原位：${cases(all)}。`,
};
