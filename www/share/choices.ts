// What an author has chosen to embed, and the controls for it.
import { nothing } from "lit";
import { checkbox, menu } from "../element/controls.ts";
import type { LabElement } from "../element/element.ts";
import type { View } from "../element/view.ts";
import type { FigureView } from "../lessons/figure.ts";
import type { share } from "../messages/en/site.ts";
import type { Work } from "../state/work.ts";
import { WITH_TEXT } from "./embed.ts";
import type { Look } from "./embed-code.ts";

type Messages = typeof share.english;
type ViewName = keyof Messages["viewNames"];
export type Theme = keyof Messages["themes"];

const AT_FIRST: Record<Work["tab"], string[]> = {
  explore: ["topics", "heatmap", "words"],
  step: ["step"],
  choose: ["candidates"],
  lessons: [],
};

export class Choices {
  theme: Theme = "auto";
  /** The name of the figure that the image shows. */
  image?: string;
  asksForText = false;
  lessonFigure = 0;
  readonly #element: LabElement;
  readonly #views: Set<string>;
  readonly #changed: () => void;

  /** `about` is the figure whose Embed was pressed. */
  constructor(element: LabElement, about: View | undefined, changed: () => void) {
    [this.#element, this.#changed] = [element, changed];
    this.#views = new Set(about ? [about.viewName] : AT_FIRST[element.lab.work.tab]);
    this.lessonFigure = Math.max(0, this.#lessonFigures.indexOf(about as FigureView));
  }

  set(choices: Partial<Pick<Choices, "theme" | "image" | "asksForText" | "lessonFigure">>): void {
    Object.assign(this, choices);
    this.#changed();
  }

  get figure(): Work["figure"] | undefined {
    return this.#lessonFigures[this.lessonFigure]?.staging;
  }

  get withText(): boolean {
    const needsText = WITH_TEXT.some((view) => this.#views.has(view));
    return this.#element.lab.work.input === "text" && (this.asksForText || needsText);
  }

  get look(): Look {
    const { language } = this.#element.lab;
    return {
      show: this.figure
        ? "figure"
        : this.#offered.filter((name) => this.#views.has(name)).join(" "),
      theme: this.theme === "auto" ? undefined : this.theme,
      lang: language === "en" ? undefined : language,
    };
  }

  controls(t: Messages): unknown {
    if (this.figure) {
      const numbers = this.#lessonFigures.map(
        ({ number }, index) => [index, `${t.figure} ${number}`] as const,
      );
      return menu(t.figure, numbers, this.lessonFigure, (lessonFigure) =>
        this.set({ lessonFigure }),
      );
    }
    // The last one stays, since an embed has to show something.
    const box = (name: string): unknown =>
      checkbox(t.viewNames[name as ViewName] ?? name, this.#views.has(name), (on) => {
        if (on) this.#views.add(name);
        else if (this.#views.size > 1) this.#views.delete(name);
        this.#changed();
      });
    const ask = checkbox(t.withText, this.withText, (asksForText) => this.set({ asksForText }));
    return [this.#offered.map(box), this.#element.lab.work.input === "text" ? ask : nothing];
  }

  /** The input, and the figures of the open tab. */
  get #offered(): string[] {
    const { input, tab } = this.#element.lab.work;
    const figures = this.#element.views.filter(
      (view) => view.isFigure && view.hasAttribute("drawn"),
    );
    const passages = input === "text" && tab === "explore" ? ["passages"] : [];
    const names = [
      input,
      "topics",
      "settings",
      ...figures.map(({ viewName }) => viewName),
      ...passages,
    ];
    return [...new Set([...names, ...this.#views])];
  }

  get #lessonFigures(): FigureView[] {
    const within = (root: Element): FigureView[] =>
      [...(root.shadowRoot?.querySelectorAll("*") ?? [])].flatMap((child) =>
        child.localName === "plsa-lesson-figure" ? [child as FigureView] : within(child),
      );
    return this.#element.lab.work.tab === "lessons" ? within(this.#element) : [];
  }
}
