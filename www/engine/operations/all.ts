export * from "./documents.ts";
export * from "./fit.ts";
export * from "./inspect.ts";
export * from "./read.ts";
export * from "./sample.ts";
export * from "./select.ts";
export * from "./step.ts";
export * from "./text.ts";
