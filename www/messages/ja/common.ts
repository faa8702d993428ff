import type { Pack } from "../pack.ts";

export const common: Pack["common"] = {
  topic: (number) => `トピック ${number}`,
  iteration: "反復",
  logLikelihood: "対数尤度",
  cancel: "中止",
  close: "閉じる",
  tryAgain: "再試行",
  undo: "元に戻す",
  noData: "データなし",
};
