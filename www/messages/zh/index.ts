// The whole language but for the lessons, which load on their own.
export * from "./choose.ts";
export * from "./core.ts";
export * from "./read.ts";
export * from "./site.ts";
export * from "./text.ts";
