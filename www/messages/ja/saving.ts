import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const saving: Pack["saving"] = {
  writing: (file) => `${file} を作成中…`,
};

export const savingProblems: Pack["savingProblems"] = {
  "file-not-made": () => "ファイルを作成できませんでした。メモリ不足かもしれません。",
  "too-long-for-excel": ({ limit }) =>
    `Excel のシートに入るのは ${amount(limit)} 行までです。この表は CSV で保存してください。`,
};
