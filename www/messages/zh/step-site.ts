import { amount } from "../format.ts";
import type { Pack } from "../pack.ts";

export const stepSite: Pack["stepSite"] = {
  typed: "手动输入",
  typing: "请输入参数。每个分布都会归一化，使总和为 1。",
  notANumber: "请输入不小于 0 的数，如 0.25 或 1/4。",
  showing: ([rows, allRows, columns, allColumns, topics, allTopics]) =>
    `选择显示范围：当前为 ${rows} / ${amount(allRows ?? 0)} 行，${columns} / ${amount(allColumns ?? 0)} 列，${topics} / ${allTopics} 个主题`,
  add: { rows: "添加行", columns: "添加列", topics: "添加主题" },
  remove: (label) => `移除“${label}”`,

  computed: (done, all) => `已计算 ${amount(done)} 次迭代，共 ${amount(all)} 次`,
  changeData: "更改数据",
  present: "放映",
  leave: "退出",
  keys: "→ 或 Page Down 前进，← 或 Page Up 后退，P 播放，R 重置，F 放映",
  beside: "图旁显示",

  showBound: "显示 EM 的下界",
  log: "迭代记录",
  change: "增量",
  tables: { observed: "观测值", fitted: "拟合值", residual: "残差" },
  downloadLog: "下载记录",
  thetaTable: "θ 的轨迹",
  phiTable: "φ 的轨迹",
  download: (table) => `下载 ${table}`,
  fitTitle: "计数的观测值、拟合值和残差",
};
