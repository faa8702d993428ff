import { area, codedArea } from "../catalogue.ts";
import { amount } from "../format.ts";

export const fileWork = area("fileWork", {
  opening: (file: string) => `Opening ${file}…`,
  writing: (file: string) => `Writing ${file}…`,
});

export const fileProblems = codedArea("fileProblems", {
  "file-not-made": () => "This file could not be made, perhaps for lack of memory.",
  "too-long-for-excel": ({ limit }: { limit: number }) =>
    `An Excel sheet holds at most ${amount(limit)} rows. Save this table as CSV.`,
});
