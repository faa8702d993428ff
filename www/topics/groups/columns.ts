// The columns that topics can be compared by.
import type { OtherColumn } from "../../library/read-counts.ts";
import { messages } from "../../messages/catalogue.ts";
import { groups as groupMessages } from "../../messages/en/site.ts";
import type { Data } from "../../state/inputs.ts";
import type { Lab } from "../../state/lab.ts";
import { sameItems } from "../../state/same-items.ts";
import type { Work } from "../../state/work.ts";

/** `name` is what the work stores, and `title` what the reader sees. */
export interface Column extends OtherColumn {
  title: string;
}

const [OWN_GROUPS, ORDER] = ["(group)", "(order)"];

const known = new WeakMap<Data, { from: unknown[]; columns: Column[] }>();

/** Those that tell some rows from others. */
export function columnsOf(lab: Lab, data: Data): Column[] {
  return gathered(lab, data).filter(({ values }) => values.some((value) => value !== values[0]));
}

/** Those that came with the rows. */
export function allColumns(lab: Lab, data: Data): Column[] {
  return gathered(lab, data).filter(({ name }) => name !== ORDER);
}

function gathered({ work, language }: Lab, data: Data): Column[] {
  const from = [work.rowTable, work.groups.values, language];
  const last = known.get(data);
  if (last && sameItems(last.from, from)) return last.columns;
  const t = messages(groupMessages, language);
  const { column: name = OWN_GROUPS, values } = work.groups;
  const { groups, documents, counts, otherColumns = [] } = data;
  const isListed = groups && otherColumns.some((other) => sameItems(other.values, groups));
  const titles: Record<string, string> = { [OWN_GROUPS]: t.ownGroups, [ORDER]: t.order };
  const all = [
    ...(groups && !isListed ? [{ name: OWN_GROUPS, values: groups }] : []),
    ...otherColumns.filter((other) => !sameItems(other.values, counts.rowLabels)),
    ...joined(work.rowTable, data),
    // These go by position, so they mean nothing once rows have come or gone.
    ...(values?.length === counts.rowLabels.length ? [{ name, values }] : []),
    ...(documents ? [{ name: ORDER, values: counts.rowLabels.map((_, row) => `${row + 1}`) }] : []),
  ];
  const columns = all
    .filter((column, at) => all.findIndex(({ name }) => name === column.name) === at)
    .map((column) => ({
      ...column,
      title: Object.hasOwn(titles, column.name) ? (titles[column.name] as string) : column.name,
    }));
  known.set(data, { from, columns });
  return columns;
}

export function chosenColumn(lab: Lab, data: Data): Column | undefined {
  const columns = columnsOf(lab, data);
  const { column } = lab.work.groups;
  const isOwn = ({ name, values }: Column): boolean =>
    name === OWN_GROUPS || sameItems(values, data.groups ?? []);
  return columns.find((one) => (column === undefined ? isOwn(one) : one.name === column));
}

/** A second table's columns, by the one of them that names the most rows. A row may be named by its
 * label or by another of its columns, such as an id. */
export function joined(
  table: Work["rowTable"],
  { counts, otherColumns = [] }: Data,
): OtherColumn[] {
  const matches = table.flatMap((key) => {
    const lines = new Map(key.values.map((value, line) => [value.trim(), line]));
    lines.delete("");
    const namesakes = otherColumns
      .filter(({ name }) => name === key.name)
      .map(({ values }) => values);
    // A key that repeats is a category, and tells no row from another.
    const sides = 2 * lines.size > key.values.length ? [counts.rowLabels, ...namesakes] : [];
    return sides.map((names) => {
      const lineOfRow = names.map((name) => lines.get(name.trim()));
      return { key, lineOfRow, found: lineOfRow.filter((line) => line !== undefined).length };
    });
  });
  const [best] = matches.sort((a, b) => b.found - a.found);
  if (!best?.found) return [];
  return table
    .filter((column) => column !== best.key)
    .map(({ name, values }) => ({
      name,
      values: best.lineOfRow.map((line) => values[line ?? -1] ?? ""),
    }));
}
