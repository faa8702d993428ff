import { codedArea } from "../catalogue.ts";

export const embedProblems = codedArea("embedProblems", {
  "src-failed": ({ src }: { src: string }) =>
    `Could not load ${src}. It must exist, and be on this site or allow CORS; from file://, put the data inline.`,
  "src-not-text": ({ src }: { src: string }) =>
    `${src} is not UTF-8 text, which is all that an embed reads. Save it as UTF-8 CSV.`,
});
