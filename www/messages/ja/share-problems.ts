import { amount, significant } from "../format.ts";
import type { Pack } from "../pack.ts";

export const shareProblems: Pack["shareProblems"] = {
  "link-cut-off": () =>
    "リンクが途中で切れているため、開けませんでした。全体をコピーするか、送り主からプロジェクトファイルをもらってください。",
  "link-damaged": () =>
    "リンクが壊れているため、開けませんでした。送り主から新しいリンクか、プロジェクトファイルをもらってください。",
  "link-newer": () =>
    "このリンクは新しいバージョンの PLSA Lab で作られています。ページを再読み込みするか、新しいバージョンで開いてください。",
  "not-a-project": () => "これは PLSA Lab のプロジェクトファイルではありません。",
  "project-damaged": () =>
    "プロジェクトファイルが壊れているか途中で切れているため、開けませんでした。",
  "project-newer": () =>
    "このプロジェクトファイルは新しいバージョンの PLSA Lab で保存されています。ページを再読み込みするか、新しいバージョンで開いてください。",
  "too-large-unpacked": ({ limit }) =>
    `大きすぎます。展開すると上限の ${amount(limit / 2 ** 20)} MB を超えます。`,
  "method-changed": ({ before, now }) =>
    `このリンクが作られた後に推定法が変わったため、トピックが送り主のものと異なる可能性があります。対数尤度は当時 ${significant(before)}、現在は ${significant(now)} です。プロジェクトファイルなら、推定結果をそのまま保存できます。`,
  "counts-changed": ({ before, now }) =>
    `このバージョンの PLSA Lab は、保存時のバージョンと入力の数え方が違うため、トピックが異なる可能性があります。対数尤度は当時 ${significant(before)}、現在は ${significant(now)} です。`,
  "input-unreadable": () =>
    "入力のファイルが、開いた後に移動または変更されています。先に開き直してください。",
};
