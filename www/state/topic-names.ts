// A refit may renumber the topics, so a name follows its topic's leading columns. A name that finds
// no topic waits in the work, and returns when its topic does.
import type { Model } from "../library/model.ts";
import type { TopicName } from "./work.ts";

const LEADING = 10;
const SAME_TOPIC = 0.5;

function leadingColumns(model: Model, topic: number): string[] {
  return (model.topColumns[topic] ?? []).slice(0, LEADING).map((y) => model.columnLabels[y] ?? "");
}

const [MOST_WORDS, MOST_LETTERS, FAINT] = [3, 44, 0.1];
/** What tells apart two columns of one name, as in "Milk (1106523)". */
const CODE = / \(\d{5,}\)$/;

/** A few labels to call a topic by: those that lead its card, but for any that it barely has. */
export function leadingWords(
  { relevantColumns, pyGivenZ, columnLabels }: Model,
  topic: number,
): string[] {
  const columns = relevantColumns[topic]?.slice(0, 2 * MOST_WORDS) ?? [];
  const largest = Math.max(...columns.slice(0, MOST_WORDS).map((y) => pyGivenZ.at(topic, y)));
  const labels = columns
    .filter((y) => pyGivenZ.at(topic, y) >= FAINT * largest)
    .map((y) => (columnLabels[y] ?? "").replace(CODE, ""));
  const words = [...new Set(labels)].slice(0, MOST_WORDS);
  while (words.length > 1 && words.join("").length > MOST_LETTERS) words.pop();
  return words;
}

/** The cosine of two rankings, in which a place weighs 1 / rank. */
function likeness(first: string[], second: string[]): number {
  const overlap = (a: string[], b: string[]): number =>
    a.reduce((sum, label, rank) => sum + 1 / (rank + 1) / (b.indexOf(label) + 1 || Infinity), 0);
  return overlap(first, second) / Math.sqrt(overlap(first, first) * overlap(second, second));
}

/** For each topic of the model, the entry that names it. */
export function matchNames(names: TopicName[], model: Model): (TopicName | undefined)[] {
  const leading = names.length > 0 ? model.pz.map((_, z) => leadingColumns(model, z)) : [];
  const pairs = names.flatMap((entry) =>
    leading.map((columns, topic) => {
      const stayed = Number(topic === entry.topic);
      const score = entry.columns ? likeness(entry.columns, columns) : stayed;
      return { entry, topic, score, stayed };
    }),
  );
  const matched: (TopicName | undefined)[] = [];
  const likely = pairs.filter(({ score }) => score >= SAME_TOPIC);
  for (const { entry, topic } of likely.sort((a, b) => b.score - a.score || b.stayed - a.stayed)) {
    if (!matched[topic] && !matched.includes(entry)) matched[topic] = entry;
  }
  return matched;
}

/** Before a refit, names that were given by number take note of their topics' columns. Without a
 * model to take them from, they match nothing: no name is better than a wrong one. */
export function pinned(names: TopicName[], model: Model | undefined): TopicName[] {
  if (names.every(({ columns }) => columns)) return names;
  return names.map((entry) => ({
    ...entry,
    columns: entry.columns ?? (model ? leadingColumns(model, entry.topic) : []),
  }));
}

/** The list with `topic` renamed. A blank name gives it back its number. */
export function renamed(
  names: TopicName[],
  model: Model,
  topic: number,
  name: string,
): TopicName[] {
  const old = matchNames(names, model)[topic];
  const others = names.filter((entry) => entry !== old);
  return name.trim() ? [{ name, topic, columns: leadingColumns(model, topic) }, ...others] : others;
}
