// A paragraph for a paper: what was fitted, how, and with what result.
import { version } from "../../package.json";
import type { ResolvedWordOptions, WordCounts } from "../library/count-words.ts";
import type { Model } from "../library/model.ts";
import { messages } from "../messages/catalogue.ts";
import { methods } from "../messages/en/site.ts";
import type { Lab, Result } from "../state/lab.ts";

type Words = typeof methods.english;

export function methodsParagraph(lab: Lab, { data, model }: Result): string {
  const t = messages(methods, lab.language);
  const { tolerance, absoluteTolerance, beta } = lab.work.settings;
  const { rowLabels, columnLabels, total, wordOptions } = data.counts as WordCounts;
  const sentences = [
    t[wordOptions ? "text" : "table"](rowLabels.length, columnLabels.length, total),
    ...(wordOptions ? preparation(t, wordOptions) : []),
    t.model(model.k, version, model.revision),
    lab.work.kChoice === "suggested" ? t.suggestedK : t.ownK,
    ...fitting(t, model),
    ...steering(t, model),
    model.beta < 1 && t.tempered(model.beta, beta === "auto"),
    model.approach?.code !== "smoothed" && t.starts(model.restarts, model.seed),
    tolerance !== undefined && t.tolerance(tolerance),
    absoluteTolerance !== undefined && t.absoluteTolerance(absoluteTolerance),
    t.stops[model.stop](model.iterations),
    t.scores(model.logLikelihood, model.perplexity),
    model.returns !== undefined &&
      t.returned(
        model.returns.filter((starts) => 2 * starts > model.restarts).length,
        model.k,
        model.restarts,
      ),
  ];
  return t.join(sentences.filter((sentence) => sentence !== false));
}

function fitting(t: Words, { method, approach, restarts, seed }: Model): string[] {
  if (approach?.code === "smoothed") {
    const { power, rowPower, rowPrior, columnPrior } = approach;
    return [
      t.grouped(restarts, seed),
      t.methods.fast,
      t.smoothed(power, rowPower, rowPrior, columnPrior),
    ];
  }
  return [t.methods[method === "em" ? "em" : "fast"], ...(approach ? [t.unsmoothed] : [])];
}

function steering(t: Words, { settings, columnLabels }: Model): string[] {
  const { background, seedColumns = [] } = settings;
  const seeded = seedColumns.map((columns, topic) =>
    t.seeded(
      topic + 1,
      columns.map((column) => columnLabels[column] as string),
    ),
  );
  return background ? [...seeded, t.background(background)] : seeded;
}

function preparation(t: Words, options: ResolvedWordOptions): (string | false)[] {
  const { language, splitAtSpaces, partsOfSpeech, stopPattern, minCount, minDocuments } = options;
  const [japanese, chinese] = ["ja", "zh"].map((code) => options.languages.includes(code));
  const segmenters = [
    language === "en" && t.segmenters.spaced,
    Boolean(japanese) && t.segmenters.ja,
    Boolean(chinese) && t.segmenters.zh,
  ];
  const tags = [
    ...(japanese ? partsOfSpeech : []),
    ...(chinese && options.rules !== "0.1" ? options.chinesePartsOfSpeech : []),
  ];
  const listed = (options.stopWords?.length ?? 0) + (options.excludedWords?.length ?? 0);
  const filters = [
    listed > 0 && t.stopWords(listed),
    Boolean(stopPattern) && t.stopPattern(stopPattern),
    minCount > 1 && t.minCount(minCount),
    minDocuments > 1 && t.minDocuments(minDocuments),
    options.maxShare < 1 && t.maxShare(options.maxShare),
  ].filter((filter) => filter !== false);
  return [
    options.clean && t.cleaned,
    ...(splitAtSpaces ? [t.segmenters.spaces] : segmenters),
    !splitAtSpaces && tags.length > 0 && t.partsOfSpeech(tags),
    options.mergeForms && language === "en" && t.mergedForms,
    filters.length > 0 && t.leftOut(filters),
  ];
}
