import { area, codedArea } from "../catalogue.ts";
import { amount } from "../format.ts";

export const saving = area("saving", {
  writing: (file: string) => `Writing ${file}…`,
});

export const savingProblems = codedArea("savingProblems", {
  "file-not-made": () => "This file could not be made, perhaps for lack of memory.",
  "too-long-for-excel": ({ limit }: { limit: number }) =>
    `An Excel sheet holds at most ${amount(limit)} rows. Save this table as CSV.`,
});
