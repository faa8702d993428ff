import type { Pack } from "../pack.ts";

export const common: Pack["common"] = {
  topic: (number) => `主题 ${number}`,
  iteration: "迭代",
  logLikelihood: "对数似然",
  cancel: "取消",
  close: "关闭",
  tryAgain: "重试",
  undo: "撤销",
  noData: "无数据",
};
