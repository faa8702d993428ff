import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const share: Pack["share"] = {
  title: "共有",
  copy: "コピー",
  copied: "コピーしました",
  copyByHand: "選択しました。Ctrl+C を押してください",
  preparing: "準備中…",
  link: "リンク",
  holdsData:
    "リンクにはデータが含まれるので、リンクを知っている人は誰でも読めます。データは # より後ろにあり、サーバーには送られません。",
  holdsNoData:
    "このリンクにデータは含まれません。自分のデータを使うと、サーバーには送られない # より後ろの部分に、データも入ります。",
  longLink: (length) =>
    `長さが ${amount(length)} 文字あり、メールやチャットによっては途中で切れます。`,
  tooLong: "データが長すぎて、リンクにできません。プロジェクトファイルを保存して送ってください。",
  publicCopy: "公開されているこのサイトのアドレス",
  localOnly:
    "このページはお使いのコンピュータ上にあるため、アドレスはここでしか使えません。上にアドレスを入力するか、プロジェクトファイルを送ってください。",
  project: "プロジェクトファイル",
  projectNote: "データ、設定、推定したモデルを 1 つのファイルにまとめます。",
  saveProject: "プロジェクトを保存",
  openProject: "プロジェクトを開く…",
  embed: "ページに埋め込む",
  needsFit: "推定が終わるまで、埋め込めるものはありません。",
  cannotEmbed: "この表のラベルは、埋め込むと正しく再現されません。画像を使ってください。",
  tooLargeToEmbed:
    "この表は、ページの読者が毎回ダウンロードして推定するには大きすぎます。画像を使ってください。",
  views: "表示する内容",
  viewNames: {
    counts: "表",
    topics: "K",
    settings: "設定",
    heatmap: "ヒートマップ",
    words: "トピック",
    likelihood: "尤度",
    step: "ステップ実行",
    traces: "推移",
  },
  theme: "テーマ",
  themes: { auto: "ページに合わせる", light: "ライト", dark: "ダーク" },
  script: "埋め込みコード",
  countsOnly: "含まれるのは単語の度数と行ラベルで、本文は含まれません。",
  besideFile:
    "表が大きいため、コードには含めません。次のファイルをページと同じ場所に置いてください：",
  ownScript:
    "完全版のサイトか npm パッケージにある plsa-lab.js と plsa-lab.ja.js を、ページと同じ場所に置いてください。",
  iframe: "iframe のコード",
  iframeNote: "スクリプトを使えないサイト向けです。",
  iframeTooLong: "この表は長すぎて、iframe のアドレスに入りません。",
  image: "画像のコード",
  imageNote: "iframe も使えないサイト向けです。次の画像も一緒にアップロードしてください：",
  preview: "プレビュー",
  openInLab: "PLSA Lab で開く",
};
