import type { Pack } from "../pack.ts";

export const engineProblems: Pack["engineProblems"] = {
  cancelled: () => "中止しました。",
  "engine-stopped": () =>
    "計算が予期せず停止しました。メモリ不足かもしれません。入力は残っています。再試行するか、表か K を小さくしてください。",
  "wasm-unavailable": () =>
    "この環境では WebAssembly を実行できません。Chrome 111、Firefox 113、Safari 16.4 以降と、Content Security Policy で 'wasm-unsafe-eval' を許可したページが必要です。",
  "download-failed": ({ asset }) =>
    `${asset} をダウンロードできませんでした。接続を確認して、再試行してください。`,
  "not-included": ({ asset }) =>
    `この PLSA Lab は、軽量化のため ${asset} を含んでいません。完全版のサイトを使ってください。`,
  "bad-argument": ({ detail }) => `引数の型が正しくありません：${detail}`,
};
