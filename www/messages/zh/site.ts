import type { Pack } from "../pack.ts";

export const site: Pack["site"] = {
  tabs: { explore: "探索", step: "逐步演示", choose: "选择 K", lessons: "课程" },
  share: "分享",
  export: "导出",
  language: "语言",
  about: "概率潜在语义分析（Hofmann, 1999），在此浏览器中计算。你的数据不会发送到任何地方。",
  links: { post: "嵌入博客", offline: "离线版", licences: "许可证" },
  input: "输入",
  sources: { counts: "计数", text: "文本", examples: "示例" },
};

export const siteProblems: Pack["siteProblems"] = {
  "part-missing": () => "无法加载网站的这一部分。请检查网络连接，然后刷新页面。",
};
