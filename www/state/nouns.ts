// What the rows and columns of the data are called: documents and words, or a log's own names.
import { ReadCounts } from "../library/read-counts.ts";
import { messages } from "../messages/catalogue.ts";
import { type Nouns, results } from "../messages/en/core.ts";
import type { Lab } from "./lab.ts";

export function nounsOf({ result, language, work }: Lab): Nouns {
  const { table, text, baskets } = messages(results, language).nouns;
  const counts = result?.data.counts;
  if (result?.data.documents) return text;
  if (!(counts instanceof ReadCounts)) return table;
  const { layout, fields, rowsFrom = 0, columnsFrom = 0, header } = counts.reading;
  const named = (field: number): string | undefined =>
    layout === "long" && header ? plain(fields[field - 1]) : undefined;
  const usual = layout === "baskets" ? baskets : table;
  const [row, column] = [named(rowsFrom), named(columnsFrom)];
  // So Share names the counts of a text.
  if (row === "document" && column === "word") return text;
  if (work.readOptions.transpose) return { row: column ?? table.row, column: row ?? table.column };
  return { row: row ?? usual.row, column: column ?? usual.column };
}

/** "household_id" is a household. A long or a bare name would not read as a noun. */
function plain(name = ""): string | undefined {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  const noun = words.replace(/\b(id|no|code|key|number|name)\.?$/, "").trim();
  return noun.length > 1 && noun.length <= 20 && !/^(row|column)$/.test(noun) ? noun : undefined;
}
