import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const fileWork: Pack["fileWork"] = {
  opening: (file) => `${file} を開いています…`,
  writing: (file) => `${file} を作成中…`,
};

export const fileProblems: Pack["fileProblems"] = {
  "file-not-made": () => "ファイルを作成できませんでした。メモリ不足かもしれません。",
  "too-long-for-excel": ({ limit }) =>
    `Excel のシートに入るのは ${amount(limit)} 行までです。この表は CSV で保存してください。`,
};
