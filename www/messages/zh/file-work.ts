import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const fileWork: Pack["fileWork"] = {
  opening: (file) => `正在打开 ${file}…`,
  writing: (file) => `正在生成 ${file}…`,
};

export const fileProblems: Pack["fileProblems"] = {
  "file-not-made": () => "无法生成此文件，可能是内存不足。",
  "too-long-for-excel": ({ limit }) =>
    `Excel 工作表最多容纳 ${amount(limit)} 行。请将此表保存为 CSV。`,
};
