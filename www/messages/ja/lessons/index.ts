// Model-written, from messages/en/lessons.
import type { LessonWords } from "../../en/lessons/index.ts";
import { page } from "./page.ts";
import { prose } from "./prose.ts";

export const words: LessonWords = { ...page, ...prose };
