import { area } from "../catalogue.ts";
import { amount, percent } from "../format.ts";

export const topics = area("topics", {
  relevance: "Rank from most distinctive to most probable",
  distinctive: "Distinctive",
  probable: "Probable",
  details: "Details",
  name: "Name",
  share: (share: number) => `${percent(share)} of all counts`,
  topRows: "Rows that belong most to it, P(z|x)",
  mixture: (symbol: string) => `Its topics, ${symbol}`,
  noCounts: "It has no counts, so these are the overall shares P(z).",
  largestCounts: "Its largest counts",
  text: "Its text, each word marked with its likeliest topic, P(z|x,y)",
  similar: "Rows with the most similar topics",
  inContext: "In context",
  passagesTitle: "which topic each word comes from, where it stands",
  firstDocuments: (shown: number, all: number) =>
    `The first ${amount(shown)} of ${amount(all)} documents`,
  readOn: "Read on",
  search: "Find a row or column",
  searchText: "Find a document or word",
  kinds: { row: "row", column: "column" },
  textKinds: { row: "document", column: "word" },
  noMatch: "Nothing has that in its label.",
  groups: "Groups",
  groupsTitle: "the mean of P(z|x) over each group’s rows",
});
