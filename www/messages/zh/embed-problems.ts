import type { Pack } from "../pack.ts";

export const embedProblems: Pack["embedProblems"] = {
  "src-failed": ({ src }) =>
    `无法加载 ${src}。该文件必须存在，且位于本站或允许 CORS；通过 file:// 打开时，请把数据直接写在页面里。`,
  "src-not-text": ({ src }) =>
    `${src} 不是 UTF-8 文本，而嵌入版只能读取这种文本。请另存为 UTF-8 编码的 CSV。`,
};
