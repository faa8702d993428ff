// The parameters of a stepped run at the moment on show, for all rows and columns.

import { range } from "d3-array";
import type { NamedTable, Row } from "../files/table.ts";
import type { FileJob } from "../files/text-file.ts";
import { SYMBOLS } from "../heatmap/table.ts";
import type { Estimate } from "../library/step.ts";
import { messages } from "../messages/catalogue.ts";
import { common, results, step } from "../messages/en/core.ts";
import { exporting } from "../messages/en/site.ts";
import type { Lab } from "../state/lab.ts";
import { nounsOf } from "../state/nouns.ts";
import { at, type Frame } from "../step/frame.ts";

export function stepTables(lab: Lab, { run, counts, made, iteration, phase }: Frame): NamedTable[] {
  const { language } = lab;
  const t = { ...messages(common, language), ...messages(exporting, language) };
  const { tables: titles } = messages(results, language);
  const moment = messages(step, language).moment(iteration, phase);
  const topics = range(run.k);
  const names = topics.map((topic) => t.topic(topic + 1));

  /** Asked for one side only, the run spells out no cell. */
  async function now(
    window: { rows?: number[]; columns?: number[] },
    { signal }: FileJob,
  ): Promise<Estimate> {
    const { before, after } = await run.iteration(made || 1, { ...window, signal });
    return made > 0 ? after : before;
  }

  const table = (name: "pzGivenX" | "pxGivenZ" | "pyGivenZ", file: string): NamedTable => ({
    name: file,
    title: `${SYMBOLS[name]}: ${titles[name](nounsOf(lab))} (${moment})`,
    async rows(job) {
      const isOfRows = name !== "pyGivenZ";
      const values = (await now(isOfRows ? { columns: [] } : { rows: [] }, job))[name];
      const value = (item: number, z: number): number =>
        name === "pzGivenX" ? at(values, item, z) : at(values, z, item);
      const labels = isOfRows ? counts.rowLabels : counts.columnLabels;
      const rows = labels.map((label, item): Row => [label, ...topics.map((z) => value(item, z))]);
      return [[isOfRows ? t.headers.row : t.headers.column, ...names], ...rows];
    },
  });
  const shares = async (job: FileJob): Promise<Row[]> => {
    const { pz } = await now({ rows: [], columns: [] }, job);
    return [
      [t.headers.topic, t.headers.name, "P(z)"],
      ...pz.map((share, z) => [z + 1, names[z] as string, share]),
    ];
  };
  return [
    table("pzGivenX", "p-z-given-x"),
    table("pxGivenZ", "p-x-given-z"),
    table("pyGivenZ", "p-y-given-z"),
    { name: "p-z", title: `P(z): ${t.shares} (${moment})`, rows: shares },
  ];
}
