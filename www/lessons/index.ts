// The "Lessons" tab. Its figures are <plsa-lab> elements, so it loads the views that they show.
import "./embedded.ts";
import "../choose/index.ts";
import "../step/index.ts";
import "../topics/explore.ts";
import "../topics/map.ts";
import "./views/ascent.ts";
import "./views/climb.ts";
import "./views/family.ts";
import "./views/retrieval.ts";
import "./views/triangle.ts";
import "./views/count-grid.ts";
import "./views/dice.ts";
import "./views/factors.ts";
import "./views/many-starts.ts";
import "./views/recovery.ts";
import "./views/topic-bars.ts";
import { registerView } from "../element/view.ts";
import { ExerciseView } from "./exercise.ts";
import { FigureView } from "./figure.ts";
import { LessonsView } from "./page.ts";
import { QuestionView } from "./question.ts";

registerView("lesson-figure", FigureView);
registerView("lesson-question", QuestionView);
registerView("exercise", ExerciseView);
registerView("lessons", LessonsView);
