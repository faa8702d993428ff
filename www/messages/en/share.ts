import { area } from "../catalogue.ts";
import { amount } from "../format.ts";

export const share = area("share", {
  title: "Share",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: press Ctrl+C",
  preparing: "Preparing…",
  link: "Link",
  holdsData:
    "The link holds your data, so anyone who has it can read them. They sit after the #, which no server sees.",
  holdsNoData:
    "This link needs no data. With your own, a link holds the data too, after the #, which no server sees.",
  longLink: (length: number) =>
    `It is ${amount(length)} characters long, and some mail and chat programs cut such links.`,
  tooLong: "These data are too long for a link. Save a project file, and send that.",
  publicCopy: "Address of a public copy of the site",
  localOnly:
    "This page is on your own computer, so its addresses work only here. Fill in the address above, or send a project file.",
  project: "Project file",
  projectNote: "The data, the settings and the fitted model in one file.",
  saveProject: "Save project",
  openProject: "Open a project…",
  embed: "Embed in a page",
  needsFit: "There is nothing to embed until a fit has finished.",
  cannotEmbed: "The labels of this table would not survive in an embed. Use the image.",
  tooLargeToEmbed:
    "This table is too large for every reader of a page to download and fit. Use the image.",
  views: "Show",
  viewNames: {
    counts: "Table",
    topics: "K",
    settings: "Settings",
    heatmap: "Heatmap",
    words: "Topics",
    likelihood: "Likelihood",
    step: "Step-through",
    traces: "Traces",
  },
  theme: "Theme",
  themes: { auto: "As the page", light: "Light", dark: "Dark" },
  script: "Embed code",
  countsOnly: "It holds the word counts and the row labels, not the full text.",
  besideFile: "The table is too large to go inline. Put this file beside your page:",
  ownScript: "Put plsa-lab.js, from the full site or the npm package, beside your page.",
  iframe: "Iframe code",
  iframeNote: "For hosts that forbid scripts.",
  iframeTooLong: "This table is too long for an iframe's address.",
  image: "Image code",
  imageNote: "For hosts that forbid iframes too. Upload this picture with it:",
  preview: "Preview",
  openInLab: "Open in PLSA Lab",
});
