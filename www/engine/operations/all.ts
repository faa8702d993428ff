export * from "./core.ts";
export * from "./documents.ts";
export * from "./inspect.ts";
export * from "./sample.ts";
export * from "./select.ts";
export * from "./text.ts";
