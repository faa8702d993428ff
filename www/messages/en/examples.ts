import { area } from "../catalogue.ts";

export const examples = area("examples", {
  examples: "Examples",
  about: {
    "five-by-four": {
      title: "Five shops, four goods",
      summary: "A table small enough to check by hand.",
      credit: "Made-up counts. MIT licence.",
    },
    bank: {
      title: "Two meanings of “bank”",
      summary: "Eleven sentences in which one word changes topic.",
      credit: "Model-written. MIT licence.",
    },
    "state-of-the-union": {
      title: "State of the Union",
      summary: "630 passages by six US presidents, 1990–2021.",
      credit: "US government, through stdlib’s datasets-sotu. CC0.",
    },
    flights: {
      title: "US flights",
      summary: "Not text: origins by destinations in 2008.",
      credit:
        "US Bureau of Transportation Statistics and FAA, through vega-datasets. Public domain.",
    },
    "japanese-news": {
      title: "Japanese news briefs",
      summary: "56 short texts. Loads a 6 MB dictionary.",
      credit: "Model-written. MIT licence.",
    },
    "chinese-news": {
      title: "Chinese news briefs",
      summary: "56 short texts. Loads a 2 MB dictionary.",
      credit: "Model-written. MIT licence.",
    },
  },
});
