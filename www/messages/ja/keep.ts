import type { Pack } from "../pack.ts";

export const keep: Pack["keep"] = {
  kept: "作業はこの端末にだけ保存します。",
  notKept:
    "このブラウザには作業内容を保存できませんでした。「共有」からプロジェクトファイルを保存してください。",
  clear: "保存した作業を消去",
  cleared: "この端末から消去しました。",
  earlier: (count) => `以前の作業（${count}）`,
  untitled: "無題",
};
