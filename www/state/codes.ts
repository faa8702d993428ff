// The codes of the errors that only the page can have.
import type { openProblems } from "../messages/en/core.ts";
import type { fileProblems, shareProblems } from "../messages/en/site.ts";

type Areas = typeof openProblems | typeof fileProblems | typeof shareProblems;
type KeysOf<Area> = Area extends { english: infer Messages } ? keyof Messages : never;

declare module "../engine/error.ts" {
  interface Codes {
    page: KeysOf<Areas>;
  }
}
