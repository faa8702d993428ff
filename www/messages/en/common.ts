import { area } from "../catalogue.ts";

export const common = area("common", {
  topic: (number: number) => `Topic ${number}`,
  iteration: "iteration",
  logLikelihood: "log-likelihood",
  cancel: "Cancel",
  close: "Close",
  tryAgain: "Try again",
  undo: "Undo",
  noData: "no data",
});
