import type { Pack } from "../pack.ts";

export const keep: Pack["keep"] = {
  kept: "你的工作只保存在这台设备上。",
  notKept: "此浏览器无法保存你的工作。请在“分享”中保存项目文件。",
  clear: "清除已保存的工作",
  cleared: "已从这台设备上清除。",
  earlier: (count) => `以前的工作（${count}）`,
  untitled: "未命名",
};
