// The model's tables as rows. Topics always go across, since a spreadsheet has few columns.

import type { NamedTable, Row } from "../files/table.ts";
import { type FileJob, headed, type Items } from "../files/text-file.ts";
import { heatTable, SYMBOLS } from "../heatmap/table.ts";
import { mainTopics, rankColumns } from "../library/inspect.ts";
import { messages } from "../messages/catalogue.ts";
import { common, results } from "../messages/en/core.ts";
import { exporting } from "../messages/en/site.ts";
import type { Lab, Result } from "../state/lab.ts";
import { TABLES } from "../state/schema.ts";
import type { TableName } from "../state/work.ts";

export function modelTables(lab: Lab, { data, model }: Result): NamedTable[] {
  const t = { ...messages(common, lab.language), ...messages(exporting, lab.language) };
  const { tables: titles } = messages(results, lab.language);
  const { headers } = t;
  const names = model.pz.map((_, topic) => lab.topicName(topic));

  function conditional(name: TableName): Items<Row> {
    const { kind, labels, value, isEmpty, hasEmpty } = heatTable(model, name, false);
    const note = (text: string): Row => (hasEmpty ? [text] : []);
    const row = (item: number): Row => [
      labels[item] ?? "",
      ...names.map((_, topic) => value(item, topic)),
      ...note(isEmpty(item) ? t.noData : ""),
    ];
    return headed([headers[kind], ...names, ...note(headers.note)], labels.length, row);
  }

  async function mainTopicRows({ signal, pool }: FileJob): Promise<Items<Row>> {
    const topics = await mainTopics(model, { signal, pool });
    const empty = new Set(model.emptyRows);
    const group = (text = ""): Row => (data.groups ? [text] : []);
    const row = (x: number): Row => {
      const z = topics[x] as number;
      const main = empty.has(x)
        ? ["", t.noData, ""]
        : [z + 1, names[z] as string, model.pzGivenX.at(x, z)];
      return [model.rowLabels[x] ?? "", ...group(data.groups?.[x]), ...main];
    };
    const header = [headers.row, ...group(headers.group), headers.topic, headers.name, "P(z|x)"];
    return headed(header, topics.length, row);
  }

  async function topWords({ signal, pool }: FileJob): Promise<Row[]> {
    const ranking = await rankColumns(model, lab.work.display.relevance ?? model.relevance, {
      signal,
      pool,
    });
    const rows = ranking.flatMap((columns, topic) =>
      columns.map((y, rank) => [
        topic + 1,
        lab.topicName(topic),
        rank + 1,
        model.columnLabels[y] ?? "",
        model.pyGivenZ.at(topic, y),
      ]),
    );
    return [[headers.topic, headers.name, headers.rank, headers.column, "P(y|z)"], ...rows];
  }

  return [
    ...TABLES.map((name) => ({
      name: name.replace(/^p(.)Given(.)$/, "p-$1-given-$2").toLowerCase(),
      title: `${SYMBOLS[name]}: ${titles[name]}`,
      rows: () => conditional(name),
    })),
    {
      name: "p-z",
      title: `P(z): ${t.shares}`,
      rows: () => [
        [headers.topic, headers.name, "P(z)"],
        ...model.pz.map((share, topic) => [topic + 1, lab.topicName(topic), share]),
      ],
    },
    { name: "main-topics", title: `${t.mainTopics}: ${t.mainTopicsNote}`, rows: mainTopicRows },
    { name: "top-words", title: `${t.topWords}: ${t.topWordsNote}`, rows: topWords },
    {
      name: "log-likelihood",
      title: `${t.curve}: ${t.curveNote}`,
      rows: () => [[t.iteration, t.logLikelihood], ...model.logLikelihoods.entries()],
    },
  ];
}
