import { codedArea } from "../catalogue.ts";
import { amount, significant } from "../format.ts";

type Refit = { before: number; now: number };

export const shareProblems = codedArea("shareProblems", {
  "link-cut-off": () =>
    "This link is cut off, so it was not opened. Copy all of it, or ask its sender for a project file.",
  "link-damaged": () =>
    "This link is damaged, so it was not opened. Ask its sender for a new one, or for a project file.",
  "link-newer": () =>
    "This link was made by a newer version of PLSA Lab. Reload the page, or open it in a newer copy.",
  "not-a-project": () => "This is not a PLSA Lab project file.",
  "project-damaged": () => "This project file is damaged or cut off, so it was not opened.",
  "project-newer": () =>
    "This project file was saved by a newer version of PLSA Lab. Reload the page, or open it in a newer copy.",
  "too-large-unpacked": ({ limit }: { limit: number }) =>
    `This is too large: unpacked, it is over the limit of ${amount(limit / 2 ** 20)} MB.`,
  "method-changed": ({ before, now }: Refit) =>
    `The fitting method has changed since this link was made, so the topics may differ from its sender's. The log-likelihood was ${significant(before)}, and is now ${significant(now)}. A project file keeps a fit exactly.`,
  "counts-changed": ({ before, now }: Refit) =>
    `This version of PLSA Lab counts this input differently from the one that saved it, so the topics may differ. The log-likelihood was ${significant(before)}, and is now ${significant(now)}.`,
  "input-unreadable": () =>
    "A file in the input has been moved or changed since it was opened. Open it again first.",
});
