import { amount, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const shareProblems: Pack["shareProblems"] = {
  "link-cut-off": () => "链接不完整，因此没有打开。请复制完整的链接，或向发送者索取项目文件。",
  "link-damaged": () => "链接已损坏，因此没有打开。请向发送者索取新的链接或项目文件。",
  "link-newer": () => "此链接由较新版本的 PLSA Lab 生成。请刷新页面，或用较新的版本打开。",
  "not-a-project": () => "这不是 PLSA Lab 的项目文件。",
  "project-damaged": () => "项目文件已损坏或不完整，因此没有打开。",
  "project-newer": () => "此项目文件由较新版本的 PLSA Lab 保存。请刷新页面，或用较新的版本打开。",
  "too-large-unpacked": ({ limit }) =>
    `内容过大：解压后超过了 ${amount(limit / 2 ** 20)} MB 的上限。`,
  "method-changed": ({ before, now }) =>
    `此链接生成之后，拟合方法有过改动，因此主题可能与发送者看到的不同。对数似然原为 ${significant(before)}，现为 ${significant(now)}。项目文件可以原样保存拟合结果。`,
  "counts-changed": ({ before, now }) =>
    `此版本的 PLSA Lab 对这份输入的计数方式与保存时的版本不同，因此主题可能有差异。对数似然原为 ${significant(before)}，现为 ${significant(now)}。`,
  "input-unreadable": () => "输入中有文件在打开后被移动或修改过。请先重新打开。",
};
