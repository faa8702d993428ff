// The shape of a translation, derived from the English. Types only, so a pack carries no English.

type Exports<File> = File[keyof File];

/** One line for each file in en/. The lessons have their own type, since they load apart. */
type EnglishArea =
  | Exports<typeof import("./en/choose.ts")>
  | Exports<typeof import("./en/core.ts")>
  | Exports<typeof import("./en/read.ts")>
  | Exports<typeof import("./en/site.ts")>
  | Exports<typeof import("./en/text.ts")>;

/** A function that gives one fixed sentence is typed as that very sentence, unless widened. */
type Reworded<Messages> = {
  [Key in keyof Messages]: Messages[Key] extends (...values: infer Values) => string
    ? (...values: Values) => string
    : Messages[Key];
};

/** Every area's messages, under the area's name. */
export type Pack = { [Area in EnglishArea as Area["name"]]: Reworded<Area["english"]> };

/** What many of the reader's errors and notices have in common. */
export type Place = Omit<Parameters<Pack["readProblems"]["not-a-number"]>[0], "code">;
export type Cases = Omit<Parameters<Pack["readProblems"]["empty-rows"]>[0], "code">;

type Whole<Language extends Pack & Record<Exclude<keyof Language, keyof Pack>, never>> = Language;

/** Fails the type check if a language lacks an area, or has one that English does not. */
export type Translations = [
  Whole<typeof import("./ja/index.ts")>,
  Whole<typeof import("./zh/index.ts")>,
];
