// The lessons' words. In prose, *this* is stressed, $this$ is mathematics, and \n ends a paragraph.
import { area } from "../../catalogue.ts";
import { page } from "./page.ts";
import { prose } from "./prose.ts";

export const lessons = area("lessons", { ...page, ...prose });
export type LessonWords = typeof lessons.english;
