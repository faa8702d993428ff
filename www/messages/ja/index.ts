// The site's pack, without the lessons, which load on their own. Model-written, from messages/en.
export * from "./choose.ts";
export * from "./embed.ts";
export * from "./examples.ts";
export * from "./export.ts";
export * from "./file-work.ts";
export * from "./fold-in.ts";
export * from "./keep.ts";
export * from "./reading.ts";
export * from "./select-problems.ts";
export * from "./share.ts";
export * from "./share-problems.ts";
export * from "./site.ts";
export * from "./step-site.ts";
export * from "./text.ts";
export * from "./text-problems.ts";
export * from "./topics.ts";
