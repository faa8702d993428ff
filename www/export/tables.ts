// The model's tables as rows. Topics always go across, since a spreadsheet has few columns.

import type { NamedTable, Row } from "../files/table.ts";
import { type FileJob, headed, type Items } from "../files/text-file.ts";
import { heatTable, SYMBOLS } from "../heatmap/table.ts";
import { mainTopics, rankColumns } from "../library/inspect.ts";
import { recommend } from "../library/select/recommend.ts";
import { messages } from "../messages/catalogue.ts";
import { common, results } from "../messages/en/core.ts";
import { exporting, topics as topicMessages } from "../messages/en/site.ts";
import type { Lab, Result } from "../state/lab.ts";
import { nounsOf } from "../state/nouns.ts";
import { TABLES } from "../state/schema.ts";
import type { TableName } from "../state/work.ts";
import { allColumns } from "../topics/groups/columns.ts";

/** A wider table of counts would not be read in a spreadsheet. */
const MOST_COUNT_COLUMNS = 200;

/** A number, if writing it as one loses nothing: 007 and long ids stay text. */
function typed(text = ""): string | number {
  return text.length < 15 && `${Number(text)}` === text && Number.isFinite(Number(text))
    ? Number(text)
    : text;
}

export function modelTables(lab: Lab, { data, model }: Result): NamedTable[] {
  const t = { ...messages(common, lab.language), ...messages(exporting, lab.language) };
  const { tables: titles } = messages(results, lab.language);
  const nouns = nounsOf(lab);
  const headers = { ...t.headers, ...nouns };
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

  /** The user's own rows, with all that came with them, and their topics. */
  async function ownRows({ signal, pool }: FileJob): Promise<Items<Row>> {
    const topics = await mainTopics(model, { signal, pool });
    const { counts, documents } = data;
    const others = allColumns(lab, data);
    const counted =
      !documents && counts.columnLabels.length <= MOST_COUNT_COLUMNS ? counts.columnLabels : [];
    const empty = new Set(model.emptyRows);
    const row = (x: number): Row => {
      const { columns, values } = counts.row(x);
      const cells = counted.map((_, y) => values[columns.indexOf(y)] ?? 0);
      const found = empty.has(x)
        ? [t.noData]
        : [(topics[x] as number) + 1, ...model.pzGivenX.row(x)];
      return [
        model.rowLabels[x] ?? "",
        ...others.map(({ values }) => typed(values[x])),
        ...(documents ? [documents[x] ?? ""] : cells),
        ...found,
      ];
    };
    const own = [
      headers.row,
      ...others.map(({ title }) => title),
      ...(documents ? [headers.text] : counted),
    ];
    return headed([...own, t.mainTopic, ...names], topics.length, row);
  }

  async function recommendations(job: FileJob): Promise<Row[]> {
    const lists = await recommend(model, data.counts, { mixtures: model.pzGivenX, ...job });
    const rows = lists.flatMap((list, x) =>
      list.map(
        ({ column, probability, topic }, rank): Row => [
          model.rowLabels[x] ?? "",
          rank + 1,
          model.columnLabels[column] ?? "",
          probability,
          topic + 1,
        ],
      ),
    );
    return [[headers.row, headers.rank, headers.column, "P(y|x)", headers.topic], ...rows];
  }
  const cells = model.rowLabels.length * model.columnLabels.length;
  const next: NamedTable = {
    name: "recommendations",
    title: `${t.next}: ${messages(topicMessages, lab.language).unseen(nouns)}`,
    rows: recommendations,
    standsAlone: model.rowLabels.length > 100_000 || cells * model.k > 1e10,
  };
  const hasUnseen = !data.documents && data.counts.sparse.values.length < cells;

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
    { name: "data", title: `${t.data}: ${t.dataNote}`, rows: ownRows },
    ...TABLES.map((name) => ({
      name: name.replace(/^p(.)Given(.)$/, "p-$1-given-$2").toLowerCase(),
      title: `${SYMBOLS[name]}: ${titles[name](nouns)}`,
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
    ...(hasUnseen ? [next] : []),
    {
      name: "log-likelihood",
      title: `${t.curve}: ${t.curveNote}`,
      rows: () => [[t.iteration, t.logLikelihood], ...model.logLikelihoods.entries()],
    },
  ];
}
