import { amount, percent } from "../format.ts";
import type { Pack } from "../pack.ts";

export const topics: Pack["topics"] = {
  relevance: "排序方式：从最有特色到概率最高",
  distinctive: "有特色",
  probable: "概率高",
  details: "详情",
  name: "名称",
  share: (share) => `占全部计数的 ${percent(share)}`,
  topRows: "该主题占比最高的行 P(z|x)",
  mixture: (symbol) => `主题配比 ${symbol}`,
  noCounts: "它没有计数，因此这里显示的是总体占比 P(z)。",
  largestCounts: "最大的计数",
  text: "正文（每个词按最可能的主题着色）P(z|x,y)",
  similar: "主题配比最相似的行",
  inContext: "结合上下文",
  passagesTitle: "文中的每个词来自哪个主题",
  firstDocuments: (shown, all) => `共 ${amount(all)} 篇文档，显示前 ${amount(shown)} 篇`,
  readOn: "继续阅读",
  search: "查找行或列",
  searchText: "查找文档或词",
  kinds: { row: "行", column: "列" },
  textKinds: { row: "文档", column: "词" },
  noMatch: "没有匹配的标签。",
  groups: "分组",
  groupsTitle: "各组中各行 P(z|x) 的平均值",
};
