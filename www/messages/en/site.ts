import { area, codedArea } from "../catalogue.ts";

export const site = area("site", {
  tabs: { explore: "Explore", step: "Step through", choose: "Choose K", lessons: "Lessons" },
  share: "Share",
  export: "Export",
  language: "Language",
  about:
    "Probabilistic latent semantic analysis (Hofmann, 1999), computed in this browser. Your data is never sent anywhere.",
  links: { post: "Embed it in a blog", offline: "Offline copy", licences: "Licences" },
  input: "Input",
  sources: { counts: "Counts", text: "Text", examples: "Examples" },
});

export const siteProblems = codedArea("siteProblems", {
  "part-missing": () =>
    "This part of the site could not be loaded. Check the connection and reload the page.",
});
