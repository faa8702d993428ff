import { area } from "../catalogue.ts";
import { amount } from "../format.ts";

export const stepSite = area("stepSite", {
  typed: "Typed",
  typing: "Type the parameters. Each distribution is scaled to sum to 1.",
  notANumber: "Type a number of 0 or more, such as 0.25 or 1/4.",
  showing: ([rows, allRows, columns, allColumns, topics, allTopics]: number[]) =>
    `Choose what to show: now ${rows} of ${amount(allRows ?? 0)} rows, ${columns} of ${amount(allColumns ?? 0)} columns, ${topics} of ${allTopics} topics`,
  add: { rows: "Add a row", columns: "Add a column", topics: "Add a topic" },
  remove: (label: string) => `Remove ${label}`,

  computed: (done: number, all: number) => `${amount(done)} of ${amount(all)} iterations computed`,
  changeData: "Change the data",
  present: "Present",
  leave: "Leave",
  keys: "→ or Page Down steps, ← or Page Up goes back, P plays, R resets, F presents",
  beside: "Beside the picture",

  showBound: "Show EM's lower bound",
  log: "Log of the iterations",
  change: "change",
  tables: { observed: "observed", fitted: "fitted", residual: "residual" },
  downloadLog: "Download the log",
  thetaTable: "θ trace",
  phiTable: "φ trace",
  download: (table: string) => `Download the ${table}`,
  fitTitle: "Observed, fitted and residual counts",
});
