// What the tests of the Text input and of the examples share.
import { fitted } from "./page.mjs";

/** Waits for the fit of the present input, and gives its labels and each topic's top columns. */
export async function settled(page) {
  await fitted(page);
  return page.evaluate(() => {
    const { data, model } = document.querySelector("plsa-lab").lab.result;
    const { rowLabels: rows, columnLabels: columns } = model;
    const topics = model.topColumns.map((top) => top.slice(0, 10).map((y) => columns[y]));
    return { rows, columns, topics, groups: data.groups, counts: data.counts.toArray() };
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
