import type { Pack } from "../pack.ts";

export const embedProblems: Pack["embedProblems"] = {
  "src-failed": ({ src }) =>
    `${src} を読み込めませんでした。ファイルが存在し、同じサイトにあるか CORS で許可されている必要があります。file:// では、データをページに直接書いてください。`,
  "src-not-text": ({ src }) =>
    `${src} は UTF-8 のテキストではありません。埋め込み版が読めるのは UTF-8 だけです。UTF-8 の CSV で保存してください。`,
};
