// The "Lessons" tab. Its figures are <plsa-lab> elements, so it loads the views that they show.
import "../choose/index.ts";
import "../fold-in/index.ts";
import "../step/step.ts";
import "../step/traces.ts";
import "../topics/passages.ts";
import "./views/climb.ts";
import "./views/count-grid.ts";
import "./views/dice.ts";
import "./views/factors.ts";
import "./views/many-starts.ts";
import "./views/recovery.ts";
import "./views/topic-bars.ts";
import { unsafeCSS } from "lit";
import { registerView } from "../../element/view.ts";
import { ExerciseView } from "./exercise.ts";
import { FigureView } from "./figure.ts";
import { LessonsView } from "./page.ts";
import paper from "./paper.css";
import { QuestionView } from "./question.ts";

registerView("lesson-figure", FigureView);
registerView("lesson-question", QuestionView);
registerView("exercise", ExerciseView);
registerView("lessons", LessonsView);

document.adoptedStyleSheets.push(unsafeCSS(paper).styleSheet as CSSStyleSheet);

export const show = "lessons";
