// One HTML file that stands alone: the topics, the figures, the methods and their references.
import { html, nothing, render } from "lit";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import type { NamedFigure } from "../figures/figure.ts";
import { LIGHT, topicColour } from "../figures/ink.ts";
import { rankColumns } from "../library/inspect.ts";
import { messages } from "../messages/catalogue.ts";
import { exporting } from "../messages/en/site.ts";
import { percent } from "../messages/format.ts";
import { languageTag } from "../messages/languages.ts";
import type { Lab, Result } from "../state/lab.ts";
import type { Job } from "../state/task.ts";
import { standalone } from "./figure-files.ts";
import { methodsParagraph } from "./methods.ts";
import styles from "./report.css";

const REFERENCES = [
  "Hofmann, T. (1999). Probabilistic latent semantic analysis. Proceedings of the Fifteenth Conference on Uncertainty in Artificial Intelligence, 289–296.",
  "Sievert, C. and Shirley, K. (2014). LDAvis: a method for visualizing and interpreting topics. Proceedings of the Workshop on Interactive Language Learning, Visualization, and Interfaces, 63–70.",
];
const WILSON =
  "Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. Journal of the American Statistical Association, 22, 209–212.";
const WORDS = 10;

export async function reportFile(
  lab: Lab,
  result: Result,
  figures: NamedFigure[],
  { signal, pool }: Job,
): Promise<Blob> {
  const t = messages(exporting, lab.language);
  const { model } = result;
  const relevance = lab.work.display.relevance ?? model.relevance;
  const ranking = await rankColumns(model, relevance, { signal, pool });
  const topic = (share: number, z: number): unknown =>
    html`<tr><th><span style="color: ${topicColour(z)}">●</span> ${z + 1} ${lab.givenName(z)}</th><td>${percent(share)}</td>
      <td>${ranking[z]
        ?.slice(0, WORDS)
        .map((y) => model.columnLabels[y])
        .join(" · ")}</td></tr>`;
  const pictures: unknown[] = [];
  const needless = [
    // Beside an overview of all rows, the first few of them add nothing.
    figures.some(({ name }) => name === "overview") && "heatmap",
    // A smoothed fit climbs another curve.
    model.approach?.code === "smoothed" && "log-likelihood",
  ];
  for (const figure of figures.filter(({ name }) => !needless.includes(name))) {
    const { svg } = standalone(
      { ...figure, draw: figure.drawInView ?? figure.draw },
      LIGHT,
      lab.language,
    );
    // It was serialised from a drawing in which every label is text.
    pictures.push(
      html`<figure>${unsafeSVG((await svg.text()).replace(/^<\?xml.*\n/, ""))}</figure>`,
    );
  }
  const hasGroups = figures.some(({ name }) => name === "groups");
  const methods = [
    methodsParagraph(lab, result),
    t.ranked(relevance),
    hasGroups ? t.intervals : nothing,
  ];
  const title = `${t.report}: ${lab.work.source.files[0]?.name ?? "PLSA Lab"}`;
  const page = document.createElement("div");
  render(
    html`<h1>${title}</h1><h2>${t.topics}</h2>
      <table><tr><th>${t.headers.topic}</th><th>P(z)</th><th>${t.topWords}</th></tr>${model.pz.map(topic)}</table>
      <h2>${t.figures}</h2>${pictures}
      <h2>${t.methodsHeading}</h2>${methods.map((paragraph) => html`<p>${paragraph}</p>`)}
      <h2>${t.references}</h2>${[...REFERENCES, ...(hasGroups ? [WILSON] : [])].map((one) => html`<p>${one}</p>`)}`,
    page,
  );
  const heading = Object.assign(document.createElement("title"), { textContent: title });
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">${heading.outerHTML}<style>${styles}</style>`;
  // The comments are Lit's markers.
  const body = page.innerHTML.replace(/<!--(\?lit\$\d+\$|\??)-->/g, "");
  return new Blob([
    `<!doctype html><html lang="${languageTag(lab.language)}"><head>${head}</head><body>${body}</body></html>`,
  ]);
}
