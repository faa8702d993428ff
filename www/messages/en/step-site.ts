import { area } from "../catalogue.ts";

export const stepSite = area("stepSite", {
  changeData: "Change the data",
  present: "Present",
  leave: "Leave",
  keys: "→ or Page Down steps, ← or Page Up goes back, P plays, R resets, F presents",
  downloadLog: "Download the log",
  downloadTheta: "Download the θ trace",
  downloadPhi: "Download the φ trace",
  fitTitle: "Observed, fitted and residual counts",
});
